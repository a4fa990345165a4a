hint = { $action }: { $reason }.
hint_rather = { $action } en vez de { RATHER($other) }: { $reason }.
hint_either_or = { $action }, no { IT($other) }: { $reason }.
hint_and_keep = { $action } y { KEEP($other) }: { $reason }.
after_change = { $change } { $hint }
won = La partida está ganada: no queda nada por jugar.
nothing_useful = No veo ninguna jugada útil, aunque puede que la haya.
draw = Roba una carta
deal_row = Reparte una fila
redeal = Repón el mazo
send_up =
    { $card_is_ambiguous ->
        [yes] Sube { NAME($card, article: "the") } { NAME($source, article: "of") }
       *[no] Sube { NAME($card, article: "the") }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] subir { NAME($card, article: "the") } { NAME($source, article: "of") }
           *[no] subir { NAME($card, article: "the") }
        }
    .it = { pronoun } subas
    .keep = no subas aún { NAME($card, article: "the") }
move_card =
    { $card_is_ambiguous ->
        [yes] Mueve { NAME($card, article: "the") } { NAME($source, article: "of") } { NAME($target, article: "to") }
       *[no] Mueve { NAME($card, article: "the") } { NAME($target, article: "to") }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] mover { NAME($card, article: "the") } { NAME($source, article: "of") }
           *[no] mover { NAME($card, article: "the") }
        }
put_down = Pon { NAME($card, article: "the") } en { $target }
    .it = { pronoun } pongas en { $target }
take_back = Baja { NAME($card, article: "the") } { NAME($target, article: "to") }
send_run = Sube la escalera completa { NAME($source, article: "of") }
    .rather = subir la escalera { NAME($source, article: "of") }
some_card =
    { $unique ->
        [yes] { NAME($card, article: "the") }
       *[no] { NAME($card, article: "a") }
    }
from_waste = { some_card } del descarte
    .way = permite jugar { NAME($card, article: "the") } del descarte
    .later = { from_stock.later }
from_stock = { some_card } del mazo
    .way = permite jugar { from_stock }
    .later =
        { $unique ->
            [yes] { some_card } cuando salga
           *[no] { some_card } que está por salir
        }
from_pile = { NAME($card, article: "the") } { NAME($place, article: "of") }
    .way = libera { from_pile }
    .later = { from_pile }
    .card = { NAME($card, article: "the") }
from_tableau = { some_card } de las columnas
    .way = permite subir { some_card }
finished_run = una escalera completa
    .way = permite completar una escalera
    .card = { finished_run }
to_turn = { $step }, para destapar una carta en { $place }
    .way = libera { CARD($step) } para destapar una carta en { $place }
to_empty_pile = { $step }, para vaciar una columna
    .way = libera { $step }, para vaciarla
certain_finish = no quedan cartas ocultas ni por robar, así que la victoria es segura
turns =
    { $count ->
        [one] destapas la última carta oculta { NAME($place, article: "of") }
       *[other] destapas una de las { $count } ocultas { NAME($place, article: "of") }
    }
turns_deeper = { $place } oculta { $count } cartas, y { $other }, solo { $fewer }
empties = así vacías { $place }
empties_for_king = así vacías { $place } para un rey
uncovers = así dejas libre { NAME($card, article: "the") }
joins_piles =
    { $runs ->
        [yes] así unes dos columnas, y para ganar hacen falta escaleras largas
       *[no] así unes dos columnas en una sola escalera
    }
run_counts = es una de las { $count } que necesitas para ganar
clears_way_up = así podrá subir { NAME($card, article: "the") }
builds_run = así te acercas a una escalera completa
last_card = es la última carta que queda entre el mazo y el descarte
clears_waste = para ganar hay que vaciar el descarte
last_pass = es la última pasada, y no habrá otra ocasión
makes_way = eso { WAY($aim) }
taking_back_makes_way = bajar { $count } cartas { WAY($aim) }
sending_up_makes_way = subir { $count } cartas { WAY($aim) }
next_can_follow = más adelante podrá subir { some_card }
makes_place = encima puede ir { LATER($step) }
follows_up = después puede subir { LATER($step) }
uncovers_next = después podrás jugar { NAME($card, article: "the") }, que está debajo
shifts_draws = así, al robar, llegarás { NAME($card, article: "to") }
needs_place =
    { $count ->
        [one] aún falta { NAME($card_kind, article: "a") }, que puede ir encima
       *[other] puede hacer falta para colocar { NAME($card_kind, article: "a") }
    }
kept_for_run = ahí puede formar parte de una escalera
not_needed_up = ninguna carta espera para subir después a esa base
ace = así empiezas una base
none_to_come = ya no saldrán más { PLURAL($card_kind, article: "none") } que poner encima
has_place = { PLURAL($card_kind) } ya tienen sitio en { $place }
goes_up_too = no hace falta para { PLURAL($card_kind) }, que también suben
leaves_free = así queda sitio en { $place } para otra carta
lower_cards_go_up = ninguna carta tendrá que ir encima
can_come_back = no hay riesgo, porque puede bajar si hace falta
takes_only_place = guarda { $place } por si destapas { NAME($card_kind, article: "a") }
takes_only_space = guarda la columna vacía por si destapas un rey
no_king_ready = aún no hay un rey listo para ocupar { $place }
space_already = no hace falta vaciar { $place }, pues { $space } ya está vacía
covers_card_going_up = taparía { NAME($card, article: "the") }, que puede subir
covers_only_free = taparía { NAME($card_kind, article: "a") } que hará falta en una base
none_waiting = aún no hay { NAME($card_kind, article: "no") } que poner encima
none_follows = no hay { NAME($card_kind, article: "no") } a punto para subir después
takes_only_foundation = esa base le hará más falta a { NAME($card_kind, article: "a") } que está boca abajo
few_go_up =
    solo pueden subir dos { PLURAL($card_kind, article: "none") }, y { $count ->
        [one] aún saldrá 1 más
       *[other] aún saldrán { $count } más
    }
run_needs = una escalera necesita { NAME($card_kind, article: "a") }, y no hay otr{ ENDING($card_kind) } en las columnas
runs_supplied = tienes bastantes { PLURAL($card_kind, article: "none") } para las escaleras, así que puede subir
run_takes = una base puede necesitar { NAME($card_kind, article: "the") } de esa escalera
comes_round = esa carta no destapa ninguna otra, y volverá a salir
can_wait = esa jugada seguirá ahí después
turns_nothing = esa jugada no destapa nada
shown_to_lose = con la otra jugada se pierde la partida
see_stock_first = mira antes todo el mazo, que puedes reponerlo sin límite
unseen =
    { $count ->
        [one] queda una carta por ver en el mazo
       *[other] quedan { $count } cartas por ver en el mazo
    }
nowhere_to_go = { NAME($card, article: "the") } del descarte no tiene adónde ir
no_move_turns = ahora ninguna jugada destapa una carta
nothing_worth_playing = aún no veo nada que valga la pena jugar
comes =
    { $draws ->
        [one] ahora sale { NAME($card, article: "the") }
       *[other] en { $draws } robos sale { NAME($card, article: "the") }
    }
coming = { comes }, que se podría jugar
coming_with_room = { comes }, y se le puede hacer sitio
coming_to_turn = { comes }, que ayuda a destapar una carta en { $place }
next_pass = { NAME($card, article: "the") } se podría jugar en la próxima pasada
next_pass_with_room = en la próxima pasada se le puede hacer sitio { NAME($card, article: "to") }
next_pass_to_turn = en la próxima pasada, { NAME($card, article: "the") } ayuda a destapar una carta en { $place }
to_place = { $leading_moves } para colocar { NAME($card, article: "the") }{ $gain }.
to_send_up = { $leading_moves } para poder subir { NAME($card, article: "the") }{ $gain }.
to_send_run = { $leading_moves } para subir una escalera completa{ $gain }.
to_free = { $leading_moves } para liberar { NAME($card, article: "the") }{ $gain }.
draw_and_send_up = { $leading_moves } y súbel{ ENDING($leading_moves) }: { $reason }.
draw_and_place = { $leading_moves } y ponl{ ENDING($leading_moves) } en { $target }: { $reason }.
draw_to_turn = { $leading_moves }: después, en { $count } jugadas destapas una carta en { $place }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: después sube { NAME($card, article: "the") } y destapas una carta en { $place }.
       *[no] { $leading_moves }: encima va { NAME($card, article: "the") } y destapas una carta en { $place }.
    }
draw_to_make_way = { $leading_moves } y juégal{ ENDING($leading_moves) } tras { BY($then) }.
draw_past =
    { $redeals ->
        [0]
            { $draws ->
                [one] Roba una vez: { nothing_worth_playing }.
                [2] Roba dos veces: { nothing_worth_playing }.
               *[other] Roba { $draws } veces: { nothing_worth_playing }.
            }
       *[other] Sigue robando y repón el mazo: antes no veo nada que valga la pena jugar.
    }
finish =
    { $count ->
        [one] Haz la última jugada para ganar.
       *[other] Haz las últimas { $count } jugadas: ya se vieron todas las cartas y la victoria es segura.
    }
taking_back =
    { $count ->
        [one] Baja { NAME($card, article: "the") }
       *[other] Baja { $count } cartas
    }
    .by =
        { $count ->
            [one] bajar { NAME($card, article: "the") }
           *[other] bajar { $count } cartas
        }
    .and =
        { $count ->
            [one] baja una carta
           *[other] baja { $count } cartas
        }
sending_up =
    { $count ->
        [one] Sube { NAME($card, article: "the") }
       *[other] Sube { $count } cartas
    }
    .by =
        { $count ->
            [one] subir { NAME($card, article: "the") }
           *[other] subir { $count } cartas
        }
    .and =
        { $count ->
            [one] sube una carta
           *[other] sube { $count } cartas
        }
emptying = Vacía { $place }
    .by = vaciar { $place }
moving_then = Mueve { NAME($card, article: "the") } y { AND($then) }
    .by = mover { NAME($card, article: "the") } y { BY($then) }
putting = Pon { NAME($card, article: "the") } en { $target }
moving =
    { $more ->
        [0] Mueve { NAME($card, article: "the") }
        [one] Mueve { NAME($card, article: "the") } y otra carta
       *[other] Mueve { NAME($card, article: "the") } y { $more } cartas más
    }
    .by =
        { $more ->
            [0] mover { NAME($card, article: "the") }
            [one] mover { NAME($card, article: "the") } y otra carta
           *[other] mover { NAME($card, article: "the") } y { $more } más
        }
drawing =
    { $draws ->
        [one] Roba { NAME($card, article: "the") }
        [2] Roba dos veces hasta sacar { NAME($card, article: "the") }
       *[other] Roba { $draws } veces hasta sacar { NAME($card, article: "the") }
    }
    .ending = { ENDING($card) }
redealing =
    { $redeals ->
        [one] Repón el mazo para llegar { NAME($card, article: "to") }
       *[other] Repón el mazo dos veces para llegar { NAME($card, article: "to") }
    }
    .ending = { ENDING($card) }
turning_in = { " " }y destapar una carta en { $place }
emptying_of = { " " }y vaciar { $place }
uncovering = { " " }y dejar libre { NAME($card, article: "the") } { NAME($place, article: "of") }
off_the_waste =
    { $last_pass ->
        [yes] { " " }del descarte, en esta última pasada
       *[no] { " " }del descarte
    }
new_card = Con { NAME($card, article: "the") }, cambia mi consejo.
second_copy = Ahora hay { KIND($card, article: "another") }.
no_help = Al robar solo salió { NAME($card, article: "the") }.
pronoun =
    { ENDING($card) ->
        [a] la
       *[o] lo
    }
