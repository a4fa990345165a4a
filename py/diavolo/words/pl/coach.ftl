## RATHER and IT give an infinitive, to follow “zamiast”.

hint = { $action }: { $reason }.
hint_rather = { $action }, zamiast { RATHER($other) }: { $reason }.
hint_either_or = { $action }, zamiast { IT($other) }: { $reason }.
hint_and_keep = { $action }, a { KEEP($other) }: { $reason }.
after_change = { $change } { $hint }

won = Partia jest wygrana: nie ma już czego zagrać.
nothing_useful = Nie widzę tu przydatnego ruchu, choć może jakiś jest.

## Pronouns for $card.

it_accusative =
    { GENDER($card) ->
        [m] go
       *[f] ją
    }
which_accusative =
    { GENDER($card) ->
        [m] którego
       *[f] którą
    }
which_genitive =
    { GENDER($card) ->
        [m] którego
       *[f] której
    }

## Actions.

draw = Dobierz kartę
deal_row = Rozdaj rząd kart
redeal = Odwróć stos odrzuconych
send_up =
    { $card_is_ambiguous ->
        [yes] Odłóż { NAME($card, case: "acc") } { FROM($source) } na bazę
       *[no] Odłóż { NAME($card, case: "acc") } na bazę
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] odkładać { NAME($card, case: "acc") } { FROM($source) } na bazę
           *[no] odkładać { NAME($card, case: "acc") } na bazę
        }
    .it = odkładać { it_accusative } na bazę
    .keep = { NAME($card, case: "acc") } na razie zostaw w kolumnie
move_card =
    { $card_is_ambiguous ->
        [yes] Przenieś { NAME($card, case: "acc") } { FROM($source) } do { NAME($target, case: "gen") }
       *[no] Przenieś { NAME($card, case: "acc") } do { NAME($target, case: "gen") }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] przenosić { NAME($card, case: "acc") } { FROM($source) }
           *[no] przenosić { NAME($card, case: "acc") }
        }
put_down = Połóż { NAME($card, case: "acc") } w { NAME($target, case: "loc") }
    .it = kłaść { it_accusative } w { NAME($target, case: "loc") }
take_back = Cofnij { NAME($card, case: "acc") } z bazy do { NAME($target, case: "gen") }
send_run = Odłóż pełny sekwens { FROM($source) }
    .rather = odkładać sekwens { FROM($source) }

## The steps of a plan. WAY and CARD give the genitive, as does LATER, which holds even after some
## draws. Polish has no articles, so $unique changes nothing.

card_genitive = { NAME($card, case: "gen") }
some_card =
    { $unique ->
       *[other] { $card }
    }
    .gen =
        { $unique ->
           *[other] { card_genitive }
        }
    .acc =
        { $unique ->
           *[other] { NAME($card, case: "acc") }
        }
from_waste = { some_card } ze stosu odrzuconych
    .way = { card_genitive } ze stosu odrzuconych
    .later = { some_card.gen }
from_stock = { some_card } z talii
    .way = { some_card.gen } z talii
    .later = { some_card.gen }
from_pile = { $card } { FROM($place) }
    .way = { card_genitive } { FROM($place) }
    .later = { from_pile.way }
    .card = { card_genitive }
from_tableau = { some_card } z którejś kolumny
    .way = { some_card.gen } z którejś kolumny
finished_run = pełny sekwens
    .way = pełnego sekwensu
    .card = { finished_run.way }

## Aims. WAY follows “zagranie”.

to_turn = { $step }, by odkryć kartę w { NAME($place, case: "loc") }
    .way = { CARD($step) } { FROM($place) } i odkrycie tam karty
to_empty_pile = { $step }, by opróżnić kolumnę
    .way = { WAY($step) } i opróżnienie kolumny

## Reasons: what a move does at once.

certain_finish = żadna karta nie jest zakryta ani nie została w talii, więc wygrana jest pewna
turns =
    { $count ->
        [1] to odkryje ostatnią zakrytą kartę w { NAME($place, case: "loc") }
       *[other] to odkryje jedną z { $count } zakrytych kart w { NAME($place, case: "loc") }
    }
turns_deeper = { $place } kryje { cards_accusative }, a { $other } tylko { $fewer }
cards_accusative =
    { $count ->
        [one] jedną kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
empties = to opróżni { NAME($place, case: "acc") }
empties_for_king = to opróżni { NAME($place, case: "acc") } dla króla
uncovers = to odsłoni { NAME($card, case: "acc") }
joins_piles =
    { $runs ->
        [yes] to połączy dwie kolumny, a do wygranej trzeba długich sekwensów
       *[no] to połączy dwie kolumny w jedną
    }
run_counts = to jeden z { $count } sekwensów potrzebnych do wygranej
clears_way_up = to pozwoli odłożyć na bazę { NAME($card, case: "acc") }
builds_run = to krok do pełnego sekwensu
last_card = to ostatnia karta z talii i stosu odrzuconych
clears_waste = żeby wygrać, trzeba opróżnić stos odrzuconych
last_pass = to ostatnie przejście, więc to ostatnia okazja

## What it does for the plan.

makes_way = to przygotuje zagranie { WAY($aim) }
taking_back_makes_way = cofnięcie { $count } kart umożliwi zagranie { WAY($aim) }
sending_up_makes_way = odłożenie { $count } kart na bazy umożliwi zagranie { WAY($aim) }
next_can_follow = potem będzie tam można odłożyć { some_card.acc }, gdy się pojawi
makes_place = to zrobi miejsce dla { LATER($step) }
follows_up = to otworzy bazę dla { LATER($step) }
uncovers_next = to odsłoni { NAME($card, case: "acc") } do zagrania
shifts_draws = wtedy przy dobieraniu dojdziesz do { card_genitive }

## Up or down.

needs_place =
    { $count ->
        [1] pojawi się jeszcze { $card_kind } i może potrzebować tego miejsca
       *[other] { PLURAL($card_kind) } mogą potrzebować miejsca na tej karcie
    }
kept_for_run = w kolumnie ta karta może jeszcze wejść do sekwensu
not_needed_up = żadna inna karta nie czeka na tę kartę na bazie
ace = as rozpoczyna bazę
none_to_come =
    { GENDER($card_kind) ->
        [m] nie pojawi się już żaden { $card_kind }
       *[f] nie pojawi się już żadna { $card_kind }
    }
next_kind =
    { GENDER($card_kind) ->
        [m] następny { $card_kind }
       *[f] następna { $card_kind }
    }
has_place = { next_kind } ma już miejsce w { NAME($place, case: "loc") }
goes_up_too = { next_kind } może pójść na bazę, więc nie potrzebuje miejsca
leaves_free = w { NAME($place, case: "loc") } zostanie miejsce na inną kartę
lower_cards_go_up = nie trzeba będzie nic kłaść na tej karcie
can_come_back = w razie potrzeby tę kartę można cofnąć

## What is wrong with the move that a draw passes over.

takes_only_place = zachowaj { NAME($place, case: "acc") } dla { NAME($card_kind, case: "gen") } spośród zakrytych kart
takes_only_space = zachowaj pustą kolumnę dla zakrytego króla
no_king_ready = nie ma jeszcze króla, który zająłby { NAME($place, case: "acc") }
space_already = nie trzeba opróżniać { NAME($place, case: "gen") }, bo { $space } jest pusta
covers_card_going_up = tamten ruch przykryłby { NAME($card, case: "acc") }, { which_accusative } można odłożyć na bazę
covers_only_free =
    { GENDER($card_kind) ->
        [m] tamten ruch przykryłby { NAME($card_kind, case: "acc") } potrzebnego na bazie
       *[f] tamten ruch przykryłby { NAME($card_kind, case: "acc") } potrzebną na bazie
    }
none_waiting = nie ma pod ręką { NAME($card_kind, case: "gen") } do położenia na tej karcie
none_follows = nie ma pod ręką { NAME($card_kind, case: "gen") } do odłożenia po tej karcie
takes_only_foundation = ta baza bardziej przyda się dla { NAME($card_kind, case: "gen") } spośród zakrytych kart
few_go_up =
    na bazy mogą pójść tylko { GENDER($card_kind) ->
        [m] dwa
       *[f] dwie
    } { PLURAL($card_kind) }, a { $count ->
        [one] pojawi się
        [few] pojawią się
       *[many] pojawi się
    } jeszcze { $count }
run_needs =
    sekwens wciąż potrzebuje { NAME($card_kind, case: "gen") }, a w kolumnach nie ma { GENDER($card_kind) ->
        [m] innego
       *[f] innej
    }
runs_supplied = masz dość { PLURAL($card_kind, case: "gen") } do sekwensów, więc ta karta powinna pójść na bazę
run_takes = baza może potrzebować { NAME($card_kind, case: "gen") } z tego sekwensu

## Why that move can wait.

comes_round = tamta karta niczego nie odkryje, a jeszcze wróci
can_wait = tamten ruch po dobraniu nadal będzie możliwy
turns_nothing = tamten ruch nie odkrywa karty
shown_to_lose = tamten ruch przegrywa partię
see_stock_first = przejść jest bez limitu, więc najpierw zobacz całą talię

## Why to draw, with no move to pass over.

unseen =
    { $count ->
        [one] w talii została jedna nieznana karta
        [few] w talii zostały { $count } nieznane karty
       *[many] w talii zostało { $count } nieznanych kart
    }
nowhere_to_go = { $card } ze stosu odrzuconych nigdzie nie pasuje
no_move_turns = żaden ruch nie odkryje teraz karty
nothing_worth_playing = na razie nie widzę nic wartego zagrania
in_draws =
    { $draws ->
        [one] przy następnym dobraniu
        [few] za { $draws } dobrania
       *[many] za { $draws } dobrań
    }
coming = { in_draws } pojawi się { $card }, { which_accusative } da się zagrać
coming_with_room = { in_draws } pojawi się { $card }, dla { which_genitive } można zrobić miejsce
coming_to_turn = { in_draws } pojawi się { $card } i pomoże odkryć kartę w { NAME($place, case: "loc") }
next_pass = w następnym przejściu da się zagrać { NAME($card, case: "acc") }
next_pass_with_room = w następnym przejściu można zrobić miejsce dla { NAME($card, case: "gen") }
next_pass_to_turn = w następnym przejściu { $card } pomoże odkryć kartę w { NAME($place, case: "loc") }

## Plans of several moves.

to_place = { $leading_moves }, by zrobić miejsce dla { NAME($card, case: "gen") }{ $gain }.
to_send_up = { $leading_moves }, by móc odłożyć na bazę { NAME($card, case: "acc") }{ $gain }.
to_send_run = { $leading_moves }, by ułożyć i odłożyć pełny sekwens{ $gain }.
to_free = { $leading_moves }, by uwolnić { NAME($card, case: "acc") }{ $gain }.
draw_and_send_up = { $leading_moves } i odłóż tę kartę na bazę: { $reason }.
draw_and_place = { $leading_moves } i połóż tę kartę w { NAME($target, case: "loc") }: { $reason }.
draw_to_turn = { $leading_moves }: potem w { $count } ruchach odkryjesz kartę w { NAME($place, case: "loc") }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: po tej karcie odłożysz na bazę { NAME($card, case: "acc") } i odkryjesz kartę w { NAME($place, case: "loc") }.
       *[no] { $leading_moves }: na tej karcie położysz { NAME($card, case: "acc") } i odkryjesz kartę w { NAME($place, case: "loc") }.
    }
draw_to_make_way = { $leading_moves } i zagraj tę kartę po { BY($then) }.
times =
    { $draws ->
        [1] raz
       *[other] { $draws } razy
    }
draw_past =
    { $redeals ->
        [0] Dobierz { times }: { nothing_worth_playing }.
       *[other] Dobieraj dalej i odwróć stos odrzuconych: { nothing_worth_playing }.
    }
finish =
    { $count ->
        [one] Wykonaj ostatni ruch, by wygrać.
        [few] Wykonaj ostatnie { $count } ruchy: znasz już każdą kartę, a wygrana jest pewna.
       *[many] Wykonaj ostatnie { $count } ruchów: znasz już każdą kartę, a wygrana jest pewna.
    }

## Means. BY gives the locative, to follow “po”.

those_accusative =
    { $count ->
        [1] { NAME($card, case: "acc") }
       *[other] { cards_accusative }
    }
those_genitive =
    { $count ->
        [1] { card_genitive }
       *[other] { $count } kart
    }
taking_back = Cofnij z bazy { those_accusative }
    .and = cofnij z bazy { cards_accusative }
    .by = cofnięciu z bazy { those_genitive }
sending_up = Odłóż na bazę { those_accusative }
    .and = odłóż na bazę { cards_accusative }
    .by = odłożeniu na bazę { those_genitive }
emptying = Opróżnij { NAME($place, case: "acc") }
    .by = opróżnieniu { NAME($place, case: "gen") }
putting = Połóż { NAME($card, case: "acc") } w { NAME($target, case: "loc") }
moving_then = Przenieś { NAME($card, case: "acc") } i { AND($then) }
    .by = przeniesieniu { card_genitive } i { BY($then) }
moving =
    { $more ->
        [0] Przenieś { NAME($card, case: "acc") }
        [one] Przenieś { NAME($card, case: "acc") } i jeszcze jedną kartę
        [few] Przenieś { NAME($card, case: "acc") } i jeszcze { $more } karty
       *[many] Przenieś { NAME($card, case: "acc") } i jeszcze { $more } kart
    }
    .by =
        { $more ->
            [0] przeniesieniu { card_genitive }
            [1] przeniesieniu { card_genitive } i jeszcze jednej karty
           *[other] przeniesieniu { card_genitive } i jeszcze { $more } kart
        }
drawing =
    { $draws ->
        [1] Dobierz { NAME($card, case: "acc") }
       *[other] Dobierz { times } aż do { card_genitive }
    }
redealing =
    { $redeals ->
        [1] Odwróć stos odrzuconych, dobieraj aż do { card_genitive }
       *[other] Dwa razy odwróć stos odrzuconych, dobieraj aż do { card_genitive }
    }

## Gains. Each goes on from the end of its sentence.

turning_in = { " " }i odkryć kartę w { NAME($place, case: "loc") }
emptying_of = { " " }i opróżnić { NAME($place, case: "acc") }
uncovering = { " " }i odsłonić { NAME($card, case: "acc") } w { NAME($place, case: "loc") }
off_the_waste =
    { $last_pass ->
        [yes] { " " }ze stosu odrzuconych w tym ostatnim przejściu
       *[no] { " " }ze stosu odrzuconych
    }

## What has changed since a hint that passed this move over.

new_card = { CAPITAL($card) } zmienia moją radę.
second_copy =
    { GENDER($card) ->
        [m] Jest już drugi { KIND($card) }.
       *[f] Jest już druga { KIND($card) }.
    }
no_help = Dobieranie przyniosło tylko { NAME($card, case: "acc") }.
