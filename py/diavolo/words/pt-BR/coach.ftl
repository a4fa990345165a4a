hint = { $action }: { $reason }.
hint_rather = { $action } em vez de { RATHER($other) }: { $reason }.
hint_either_or = { $action } em vez de { IT($other) }: { $reason }.
hint_and_keep = { $action } e { KEEP($other) }: { $reason }.
after_change = { $change } { $hint }
won = A partida está ganha: não há mais nada para jogar.
nothing_useful = Não vejo nenhuma jogada útil, mas pode ser que exista.
pronoun =
    { ENDING($card) ->
        [a] la
       *[o] lo
    }
draw = Compre uma carta
deal_row = Distribua uma fileira
redeal = Reponha o monte
send_up =
    { $card_is_ambiguous ->
        [yes] Suba { NAME($card, article: "the") } { NAME($source, article: "of") }
       *[no] Suba { NAME($card, article: "the") }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] subir { NAME($card, article: "the") } { NAME($source, article: "of") }
           *[no] subir { NAME($card, article: "the") }
        }
    .it = mandá-{ pronoun } para cima
    .keep = não suba { NAME($card, article: "the") } ainda
move_card =
    { $card_is_ambiguous ->
        [yes] Mova { NAME($card, article: "the") } { NAME($source, article: "of") } para { $target }
       *[no] Mova { NAME($card, article: "the") } para { $target }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] mover { NAME($card, article: "the") } { NAME($source, article: "of") }
           *[no] mover { NAME($card, article: "the") }
        }
put_down = Ponha { NAME($card, article: "the") } { NAME($target, article: "in") }
    .it = colocá-{ pronoun } { NAME($target, article: "in") }
take_back = Desça { NAME($card, article: "the") } para { $target }
send_run = Suba a sequência completa { NAME($source, article: "of") }
    .rather = subir a sequência { NAME($source, article: "of") }
some_card =
    { $unique ->
        [yes] { NAME($card, article: "the") }
       *[no] { NAME($card, article: "a") }
    }
from_waste = { some_card } do descarte
    .way = permite jogar { NAME($card, article: "the") } do descarte
    .later = { from_stock.later }
from_stock = { some_card } do monte
    .way = permite jogar { from_stock }
    .later =
        { $unique ->
            [yes] { some_card }, quando sair
           *[no] { some_card } que ainda vai sair
        }
from_pile = { NAME($card, article: "the") } { NAME($place, article: "of") }
    .way = libera { from_pile }
    .later = { from_pile }
    .card = { NAME($card, article: "the") }
from_tableau = { some_card } das colunas
    .way = permite subir { some_card }
finished_run = uma sequência completa
    .way = permite completar uma sequência
    .card = { finished_run }
to_turn = { $step }, para abrir uma carta { NAME($place, article: "in") }
    .way = libera { CARD($step) } para abrir uma carta { NAME($place, article: "in") }
to_empty_pile = { $step }, para esvaziar uma coluna
    .way = libera { $step }, para esvaziá-la
certain_finish = não há carta fechada nem para comprar, então a vitória é certa
turns =
    { $count ->
        [1] isso abre a última carta fechada { NAME($place, article: "of") }
       *[other] isso abre uma das { $count } cartas fechadas { NAME($place, article: "of") }
    }
turns_deeper = { $place } tem { $count } cartas para abrir, e { $other } só { $fewer }
empties = isso esvazia { $place }
empties_for_king = isso esvazia { $place } para um rei
uncovers = isso libera { NAME($card, article: "the") }
joins_piles =
    { $runs ->
        [yes] isso junta duas colunas, e a vitória pede sequências longas
       *[no] isso junta duas colunas em uma só sequência
    }
run_counts = é uma das { $count } sequências necessárias para ganhar
clears_way_up = isso abre caminho para { NAME($card, article: "the") } subir
builds_run = isso ajuda a completar uma sequência
last_card = é a última carta que resta entre o monte e o descarte
clears_waste = para ganhar é preciso esvaziar o descarte
last_pass = é a última passada, e não haverá outra chance
makes_way = isso { WAY($aim) }
taking_back_makes_way = descer { $count } cartas { WAY($aim) }
sending_up_makes_way = subir { $count } cartas { WAY($aim) }
next_can_follow = mais tarde { some_card } poderá subir
makes_place = por cima pode ir { LATER($step) }
follows_up = depois pode subir { LATER($step) }
uncovers_next = depois dá para jogar { NAME($card, article: "the") }, que está embaixo
shifts_draws = assim suas compras vão chegar { NAME($card, article: "to") }
needs_place =
    { $count ->
        [1] ainda falta sair { NAME($card_kind, article: "a") }, que pode ir em cima
       *[other] pode servir de apoio para { NAME($card_kind, article: "a") }
    }
kept_for_run = ali a carta pode fazer parte de uma sequência
not_needed_up = nenhuma carta espera por essa na fundação
ace = isso começa uma fundação
none_to_come = não virão mais { PLURAL($card_kind, article: "none") } para pôr por cima
has_place = { PLURAL($card_kind) } já têm lugar { NAME($place, article: "in") }
goes_up_too = não faz falta para { PLURAL($card_kind) }, que também sobem
leaves_free = assim sobra lugar { NAME($place, article: "in") } para outra carta
lower_cards_go_up = nenhuma carta vai precisar dessa como apoio
can_come_back = não há risco, pois a carta pode descer se for preciso
takes_only_place = guarde { $place } para { NAME($card_kind, article: "a") } ainda fechad{ ENDING($card_kind) }
takes_only_space = guarde a coluna vazia para um rei ainda fechado
no_king_ready = ainda não há rei pronto para ocupar { $place }
space_already = não precisa esvaziar { $place }, pois { $space } já está vazia
covers_card_going_up = isso cobriria { NAME($card, article: "the") }, que pode subir
covers_only_free = isso cobriria { NAME($card_kind, article: "a") } que fará falta numa fundação
none_waiting = ainda não há { NAME($card_kind, article: "none") } para pôr por cima
none_follows = não há { NAME($card_kind, article: "none") } pront{ ENDING($card_kind) } para subir depois
takes_only_foundation = { NAME($card_kind, article: "a") } ainda fechad{ ENDING($card_kind) } vai precisar mais dessa fundação
few_go_up =
    só { ENDING($card_kind) ->
        [a] duas
       *[o] dois
    } { PLURAL($card_kind, article: "none") } podem subir, e { $count ->
        [1] ainda vem mais 1
       *[other] ainda vêm mais { $count }
    }
run_needs = uma sequência precisa de { NAME($card_kind, article: "a") }, e não há outr{ ENDING($card_kind) } nas colunas
runs_supplied = já há { PLURAL($card_kind, article: "none") } suficientes para as sequências, então essa carta deve subir
run_takes = uma fundação pode precisar { NAME($card_kind, article: "of") } dessa sequência
comes_round = essa carta não abre nenhuma outra, e vai sair de novo
can_wait = essa jogada ainda estará lá depois
turns_nothing = essa jogada não abre nenhuma carta
shown_to_lose = a outra jogada perde a partida
see_stock_first = veja o monte todo antes, pois dá para repô-lo sem limite
unseen =
    { $count ->
        [1] falta ver uma carta do monte
       *[other] falta ver { $count } cartas do monte
    }
nowhere_to_go = { NAME($card, article: "the") } do descarte não tem para onde ir
no_move_turns = nenhuma jogada abre uma carta agora
nothing_worth_playing = ainda não vejo nada que valha a pena jogar
comes =
    { $draws ->
        [1] a próxima compra traz { NAME($card, article: "the") }
       *[other] em { $draws } compras sai { NAME($card, article: "the") }
    }
coming = { comes }, que daria para jogar
coming_with_room = { comes }, e dá para arranjar lugar
coming_to_turn = { comes }, que ajuda a abrir uma carta { NAME($place, article: "in") }
next_pass = daria para jogar { NAME($card, article: "the") } na próxima passada
next_pass_with_room = na próxima passada dá para arranjar lugar para { NAME($card, article: "the") }
next_pass_to_turn = na próxima passada, { NAME($card, article: "the") } ajuda a abrir uma carta { NAME($place, article: "in") }
to_place = { $leading_moves } para encaixar { NAME($card, article: "the") }{ $gain }.
to_send_up = { $leading_moves } para poder subir { NAME($card, article: "the") }{ $gain }.
to_send_run = { $leading_moves } para subir uma sequência completa{ $gain }.
to_free = { $leading_moves } para liberar { NAME($card, article: "the") }{ $gain }.
draw_and_send_up = { $leading_moves } e mande-{ ENDING($leading_moves) } para cima: { $reason }.
draw_and_place = { $leading_moves } e coloque-{ ENDING($leading_moves) } { NAME($target, article: "in") }: { $reason }.
draw_to_turn = { $leading_moves }: depois, em { $count } jogadas você abre uma carta { NAME($place, article: "in") }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: depois sobe { NAME($card, article: "the") }, abrindo uma carta { NAME($place, article: "in") }.
       *[no] { $leading_moves }: por cima vai { NAME($card, article: "the") }, abrindo uma carta { NAME($place, article: "in") }.
    }
draw_to_make_way = { $leading_moves } e jogue-{ ENDING($leading_moves) } depois de { BY($then) }.
draw_past =
    { $redeals ->
        [0]
            { $draws ->
                [1] Compre uma vez: { nothing_worth_playing }.
                [2] Compre duas vezes: { nothing_worth_playing }.
               *[other] Compre { $draws } vezes: { nothing_worth_playing }.
            }
       *[other] Siga comprando e reponha o monte: antes disso não vejo nada que valha a pena jogar.
    }
finish =
    { $count ->
        [1] Faça a última jogada para ganhar.
       *[other] Faça as últimas { $count } jogadas: todas as cartas já foram vistas, e a vitória é certa.
    }
taking_back =
    { $count ->
        [1] Desça { NAME($card, article: "the") }
       *[other] Desça { $count } cartas
    }
    .by =
        { $count ->
            [1] descer { NAME($card, article: "the") }
           *[other] descer { $count } cartas
        }
    .and =
        { $count ->
            [1] desça uma carta
           *[other] desça { $count } cartas
        }
sending_up =
    { $count ->
        [1] Suba { NAME($card, article: "the") }
       *[other] Suba { $count } cartas
    }
    .by =
        { $count ->
            [1] subir { NAME($card, article: "the") }
           *[other] subir { $count } cartas
        }
    .and =
        { $count ->
            [1] suba uma carta
           *[other] suba { $count } cartas
        }
emptying = Esvazie { $place }
    .by = esvaziar { $place }
moving_then = Mova { NAME($card, article: "the") } e { AND($then) }
    .by = mover { NAME($card, article: "the") } e { BY($then) }
putting = Ponha { NAME($card, article: "the") } { NAME($target, article: "in") }
moving =
    { $more ->
        [0] Mova { NAME($card, article: "the") }
        [1] Mova { NAME($card, article: "the") } e mais uma carta
       *[other] Mova { NAME($card, article: "the") } e mais { $more } cartas
    }
    .by =
        { $more ->
            [0] mover { NAME($card, article: "the") }
            [1] mover { NAME($card, article: "the") } e mais uma
           *[other] mover { NAME($card, article: "the") } e mais { $more }
        }
drawing =
    { $draws ->
        [1] Compre { NAME($card, article: "the") }
        [2] Compre duas vezes para chegar { NAME($card, article: "to") }
       *[other] Compre { $draws } vezes para chegar { NAME($card, article: "to") }
    }
    .ending = { ENDING($card) }
redealing =
    { $redeals ->
        [1] Reponha o monte para chegar { NAME($card, article: "to") }
       *[other] Reponha o monte duas vezes para chegar { NAME($card, article: "to") }
    }
    .ending = { ENDING($card) }
turning_in = { " " }e abrir uma carta { NAME($place, article: "in") }
emptying_of = { " " }e esvaziar { $place }
uncovering = { " " }e deixar livre { NAME($card, article: "the") } { NAME($place, article: "of") }
off_the_waste =
    { $last_pass ->
        [yes] { " " }do descarte, nesta última passada
       *[no] { " " }do descarte
    }
new_card = Com { NAME($card, article: "the") }, minha dica mudou.
second_copy = Agora há { KIND($card, article: "another") }.
no_help = A compra só trouxe { NAME($card, article: "the") }.
