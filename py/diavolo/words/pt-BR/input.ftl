quoted = “{ $text }”
as_given = { $text }
huge_number = um número tão grande
bad_card = { $text } não é uma carta; escreva um valor e um naipe, como 7H ou TS
bad_move = { $text } não é uma jogada; escreva d, r ou dois lugares, como w-t3
unknown_game = Não há nenhum jogo chamado { $text }; os jogos são { $games }
bad_deal = { $text } não é um número de mão; as mãos vão de 1 a { $last }
not_object =
    { $what ->
       *[record] Um registro
        [pile] Uma coluna
        [position] Uma posição
    } deve ser um objeto JSON, e não { $text }
not_list = “{ $key }” deve ser uma lista, e não { $text }
missing = A posição não tem “{ $key }”
no_start = Um registro precisa de um número em “deal” ou de uma posição em “position”
two_games = O registro indica um jogo, e a posição, outro
two_starts = O registro indica a mão { $deal }, mas a posição não é o início dessa mão; informe só uma das duas
too_many_moves = Um registro pode ter no máximo { NUMBER($limit, useGrouping: "true") } jogadas, e este tem { NUMBER($count, useGrouping: "true") }
no_such_move = A partida não tem a jogada { $number }
move_failed = Jogada { $number }: { $cause }
move_illegal = A jogada { $number } ({ $move }) não é válida: { $cause }
pile_count = { $game } tem { $wanted } pilhas em “{ $key }”, e esta posição tem { $count }
wrong_pack =
    O baralho está errado: { $faults }; em { $game } cada carta aparece { $count ->
        [1] uma vez
       *[other] { $count } vezes
    }
wrong_suits = O baralho está errado: { $faults }; { $game } só tem { $suits }, e cada carta aparece { $count } vezes
card_count =
    { $count ->
        [0] falta { $card }
        [1] { $card } aparece uma vez
       *[other] { $card } aparece { $count } vezes
    }
more_faults =
    { $count ->
        [1] a conta de mais 1 carta não bate
       *[other] a conta de mais { $count } cartas não bate
    }
unturned = { CAPITAL($place) } tem uma carta fechada por cima
disordered = { CAPITAL($place) } está fora de ordem: { $card } não pode ficar sobre { $top }
bad_foundation = { CAPITAL($place) } está fora de ordem em { $card }: { $cause }
bad_sequence = { CAPITAL($place) } deve estar vazia ou ter uma sequência completa, começando pelo rei
no_waste = { $game } não tem descarte
no_stock = { $game } não tem monte
full_cell = { CAPITAL($place) } tem mais de uma carta
all_face_up = { CAPITAL($place) } tem uma carta fechada, e no { $game } todas as cartas ficam abertas
bad_redeals =
    Em { $game }, “redeals_left” deve ser { $limit ->
        [null] null
        [0] 0
       *[other] de 0 a { $limit }
    }, e não { $text }
unknown_language = Não há nenhum idioma chamado “{ $text }”; os idiomas são { $languages }
