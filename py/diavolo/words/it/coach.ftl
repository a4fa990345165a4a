hint = { $action }: { $reason }.
hint_rather = { $action } invece di { RATHER($other) }: { $reason }.
hint_either_or = { $action }, non { IT($other) }: { $reason }.
hint_and_keep = { $action } e { KEEP($other) }: { $reason }.
after_change = { $change } { $hint }

won = La partita è vinta: non c’è più nulla da giocare.
nothing_useful = Da qui non vedo mosse utili, ma potrebbero essercene.

draw = Pesca una carta
deal_row = Distribuisci una fila
redeal = Rigira gli scarti
send_up =
    { $card_is_ambiguous ->
        [yes] Manda { NAME($card, article: "il") } { NAME($source, article: "del") } in base
       *[no] Manda { NAME($card, article: "il") } in base
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] far salire { NAME($card, article: "il") } { NAME($source, article: "del") }
           *[no] far salire { NAME($card, article: "il") }
        }
    .it = in base
    .keep = per ora tieni giù { NAME($card, article: "il") }
move_card =
    { $card_is_ambiguous ->
        [yes] Sposta { NAME($card, article: "il") } { NAME($source, article: "dal") } { NAME($target, article: "al") }
       *[no] Sposta { NAME($card, article: "il") } { NAME($target, article: "nel") }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] spostare { NAME($card, article: "il") } { NAME($source, article: "dal") }
           *[no] spostare { NAME($card, article: "il") }
        }
put_down = Metti { NAME($card, article: "il") } { NAME($target, article: "nel") }
    .it = { NAME($target, article: "nel") }
take_back = Riporta { NAME($card, article: "il") } { NAME($target, article: "nel") }
send_run = Manda in base la scala completa { NAME($source, article: "del") }
    .rather = far salire la scala { NAME($source, article: "del") }

some_card =
    { $unique ->
        [yes] { NAME($card, article: "il") }
       *[no] { NAME($card, article: "un") }
    }
from_waste = { some_card } degli scarti
    .way = puoi giocare { NAME($card, article: "il") } degli scarti
    .later = { from_stock.later }
from_stock = { some_card } del mazzo
    .way = puoi giocare { from_stock }
    .later =
        { $unique ->
            [yes] più tardi { some_card }
           *[no] { some_card } in arrivo
        }
from_pile = { NAME($card, article: "il") } { NAME($place, article: "del") }
    .way = liberi { from_pile }
    .later = { from_pile }
    .card = { NAME($card, article: "il") }
from_tableau = { some_card } delle colonne
    .way = può salire { some_card }
finished_run = una scala completa
    .way = puoi completare una scala
    .card = { finished_run }

to_turn = { $step }, per scoprire una carta { NAME($place, article: "nel") }
    .way = liberi { CARD($step) } e scopri una carta { NAME($place, article: "nel") }
to_empty_pile = { $step }, per svuotare una colonna
    .way = liberi { $step }, per svuotarla

certain_finish = non restano carte da scoprire o da pescare, quindi la vittoria è certa
turns =
    { $count ->
        [one] scopri l’ultima carta coperta { NAME($place, article: "del") }
       *[other] scopri una delle { $count } carte coperte { NAME($place, article: "del") }
    }
turns_deeper = { NAME($place, article: "il") } ha { $count } carte coperte, { NAME($other, article: "il") } solo { $fewer }
empties = così svuoti { NAME($place, article: "il") }
empties_for_king = così svuoti { NAME($place, article: "il") } per un re
uncovers = così liberi { NAME($card, article: "il") }
joins_piles =
    { $runs ->
        [yes] unisci due colonne, e per vincere servono scale lunghe
       *[no] così unisci due colonne in una sola scala
    }
run_counts = è una delle { $count } scale che servono per vincere
clears_way_up = così può salire { NAME($card, article: "il") }
builds_run = così ti avvicini a una scala completa
last_card = è l’ultima carta rimasta tra mazzo e scarti
clears_waste = per vincere devi svuotare gli scarti
last_pass = è l’ultimo giro, ora o mai più

makes_way = così { WAY($aim) }
taking_back_makes_way = riprendendo { $count } carte { WAY($aim) }
sending_up_makes_way = facendo salire { $count } carte { WAY($aim) }
next_can_follow = più tardi potrà salire anche { some_card }
makes_place = { LATER($step) } potrà andarci sopra
follows_up = { LATER($step) } potrà salire a sua volta
uncovers_next = poi puoi giocare { NAME($card, article: "il") } che sta sotto
shifts_draws = così, pescando, arriverai { NAME($card, article: "al") }

needs_place =
    { $count ->
        [one] deve ancora uscire { NAME($card_kind, article: "un") }, che può andarci sopra
       *[other] può servire per appoggiarci { NAME($card_kind, article: "un") }
    }
kept_for_run = lì può entrare in una scala
not_needed_up = nessuna carta aspetta di salirci sopra in base
ace = così apri una base
none_to_come = non arriveranno più { PLURAL($card_kind) } da metterci sopra
has_place = { PLURAL($card_kind, article: "i") } hanno già posto { NAME($place, article: "nel") }
goes_up_too = non serve per { PLURAL($card_kind, article: "i") }, che salgono a loro volta
leaves_free = così resta posto { NAME($place, article: "nel") } per un’altra carta
lower_cards_go_up = non servirà da appoggio a nessuna carta
can_come_back = non rischi nulla, se serve può tornare giù

takes_only_place = tieni { NAME($place, article: "il") } per { NAME($card_kind, article: "un") } copert{ ENDING($card_kind) }
takes_only_space = tieni la colonna vuota per un re coperto
no_king_ready = non c’è ancora un re pronto per { NAME($place, article: "il") }
space_already = inutile svuotare { NAME($place, article: "il") }, { NAME($space, article: "il") } è già vuota
covers_card_going_up = copriresti { NAME($card, article: "il") }, che può salire
covers_only_free = copriresti { NAME($card_kind, article: "un") } che servirà in base
none_waiting = per ora non hai { PLURAL($card_kind) } da metterci sopra
none_follows = { NAME($card_kind, article: "nessun") } è pront{ ENDING($card_kind) } a salire dopo
takes_only_foundation = quella base servirà di più a { NAME($card_kind, article: "un") } ancora copert{ ENDING($card_kind) }
few_go_up =
    salgono solo due { PLURAL($card_kind) }, e ne { $count ->
        [one] arriverà ancora 1
       *[other] arriveranno ancora { $count }
    }
run_needs = a una scala serve { NAME($card_kind, article: "un") }, e nelle colonne è l’unic{ ENDING($card_kind) }
runs_supplied = hai abbastanza { PLURAL($card_kind) } per le scale, quindi può salire
run_takes = { NAME($card_kind, article: "il") } di quella scala può servire in base

comes_round = quella carta non ne scopre altre, e tornerà al prossimo giro
can_wait = quella mossa potrai farla anche dopo
turns_nothing = quella mossa non scopre carte
shown_to_lose = con l’altra mossa perdi la partita
see_stock_first = i giri sono illimitati, guarda prima tutto il mazzo

unseen =
    { $count ->
        [one] nel mazzo resta una carta da vedere
       *[other] nel mazzo restano { $count } carte da vedere
    }
nowhere_to_go = non c’è posto per { NAME($card, article: "il") } degli scarti
no_move_turns = per ora nessuna mossa scopre una carta
nothing_worth_playing = per ora non vedo nulla di utile da giocare
arrives =
    { $draws ->
        [one] sta per uscire { NAME($card, article: "il") }
       *[other] tra { $draws } pescate esce { NAME($card, article: "il") }
    }
coming = { arrives }, che si può giocare
coming_with_room = { arrives }, a cui puoi far posto
coming_to_turn = { arrives }, utile per scoprire una carta { NAME($place, article: "nel") }
next_pass = al prossimo giro potresti giocare { NAME($card, article: "il") }
next_pass_with_room = al prossimo giro puoi far posto { NAME($card, article: "al") }
next_pass_to_turn = al prossimo giro { NAME($card, article: "il") } aiuta a scoprire una carta { NAME($place, article: "nel") }

to_place = { $leading_moves } per far posto { NAME($card, article: "al") }{ $gain }.
to_send_up = { $leading_moves } per far salire { NAME($card, article: "il") }{ $gain }.
to_send_run = { $leading_moves } per mandare in base una scala completa{ $gain }.
to_free = { $leading_moves } per liberare { NAME($card, article: "il") }{ $gain }.
draw_and_send_up = { $leading_moves } e mandal{ ENDING($leading_moves) } in base: { $reason }.
draw_and_place = { $leading_moves } e mettil{ ENDING($leading_moves) } { NAME($target, article: "nel") }: { $reason }.
draw_to_turn = { $leading_moves }: poi, in { $count } mosse scopri una carta { NAME($place, article: "nel") }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: poi sale { NAME($card, article: "il") } e scopri una carta { NAME($place, article: "nel") }.
       *[no] { $leading_moves }: sopra va { NAME($card, article: "il") } e scopri una carta { NAME($place, article: "nel") }.
    }
draw_to_make_way = { $leading_moves } e giocal{ ENDING($leading_moves) } dopo { BY($then) }.
draw_past =
    { $redeals ->
        [0]
            { $draws ->
                [one] Pesca una volta
                [2] Pesca due volte
               *[other] Pesca { $draws } volte
            }: { nothing_worth_playing }.
       *[other] Pesca fino in fondo e rigira gli scarti: prima non vedo nulla di utile da giocare.
    }
finish =
    { $count ->
        [one] Fai l’ultima mossa e vinci.
       *[other] Gioca le ultime { $count } mosse: hai visto tutte le carte e la vittoria è certa.
    }

taking_back =
    { $count ->
        [one] Riprendi { NAME($card, article: "il") }
       *[other] Riprendi { $count } carte
    }
    .by =
        { $count ->
            [one] aver ripreso { NAME($card, article: "il") }
           *[other] aver ripreso { $count } carte
        }
    .and =
        { $count ->
            [one] riprendi una carta
           *[other] riprendi { $count } carte
        }
sending_up =
    { $count ->
        [one] Manda { NAME($card, article: "il") } in base
       *[other] Manda { $count } carte in base
    }
    .by =
        { $count ->
            [one] aver fatto salire { NAME($card, article: "il") }
           *[other] aver fatto salire { $count } carte
        }
    .and =
        { $count ->
            [one] manda in base una carta
           *[other] manda in base { $count } carte
        }
emptying = Svuota { NAME($place, article: "il") }
    .by = aver svuotato { NAME($place, article: "il") }
moving_then = Sposta { NAME($card, article: "il") } e { AND($then) }
    .by = aver spostato { NAME($card, article: "il") } e { BY($then) }
putting = Metti { NAME($card, article: "il") } { NAME($target, article: "nel") }
moving =
    { $more ->
        [0] Sposta { NAME($card, article: "il") }
        [one] Sposta { NAME($card, article: "il") } e un’altra carta
       *[other] Sposta { NAME($card, article: "il") } e altre { $more } carte
    }
    .by =
        { $more ->
            [0] aver spostato { NAME($card, article: "il") }
            [one] aver spostato { NAME($card, article: "il") } e un’altra carta
           *[other] aver spostato { NAME($card, article: "il") } e altre { $more } carte
        }
drawing =
    { $draws ->
        [one] Pesca { NAME($card, article: "il") }
        [2] Pesca due volte fino { NAME($card, article: "al") }
       *[other] Pesca { $draws } volte fino { NAME($card, article: "al") }
    }
    .ending = { ENDING($card) }
redealing =
    { $redeals ->
        [one] Rigira gli scarti e pesca fino { NAME($card, article: "al") }
       *[other] Rigira gli scarti due volte e pesca fino { NAME($card, article: "al") }
    }
    .ending = { ENDING($card) }

turning_in = { " " }e scoprire una carta { NAME($place, article: "nel") }
emptying_of = { " " }e svuotare { NAME($place, article: "il") }
uncovering = { " " }e arrivare { NAME($card, article: "al") } { NAME($place, article: "del") }
off_the_waste =
    { $last_pass ->
        [yes] { " " }degli scarti: è l’ultimo giro
       *[no] { " " }degli scarti
    }

new_card = Con { NAME($card, article: "il") }, il mio consiglio cambia.
second_copy = Ora c’è { KIND($card, article: "altro") }.
no_help = Pescando hai trovato solo { NAME($card, article: "il") }.
