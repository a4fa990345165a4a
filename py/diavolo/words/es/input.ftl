quoted = «{ $text }»
as_given = { $text }
huge_number = un número tan grande
bad_card = { $text } no es una carta; escribe un valor y un palo, como 7H o TS
bad_move = { $text } no es una jugada; escribe d, r o dos sitios, como w-t3
unknown_game = No hay ningún juego llamado { $text }; los juegos son { $games }
bad_deal = { $text } no es un número de reparto; los repartos van del 1 al { $last }
not_object =
    { $what ->
       *[record] Un registro
        [pile] Una columna
        [position] Una posición
    } debe ser un objeto JSON, no { $text }
not_list = «{ $key }» debe ser una lista, no { $text }
missing = A la posición le falta «{ $key }»
no_start = Un registro necesita un número en «deal» o una posición en «position»
two_games = El registro indica un juego, y su posición, otro
two_starts = El registro indica el reparto { $deal }, pero su posición no es el inicio de ese reparto; indica solo uno de los dos
too_many_moves = Un registro admite { NUMBER($limit, useGrouping: "true") } jugadas como máximo, y este tiene { NUMBER($count, useGrouping: "true") }
no_such_move = La partida no tiene jugada { $number }
move_failed = Jugada { $number }: { $cause }
move_illegal = La jugada { $number } ({ $move }) no es válida: { $cause }
pile_count = { $game } tiene { $wanted } montones en «{ $key }», y esta posición tiene { $count }
wrong_pack =
    La baraja está mal: { $faults }; en { $game } cada carta aparece { $count ->
        [one] una vez
       *[other] { $count } veces
    }
wrong_suits = La baraja está mal: { $faults }; { $game } solo tiene { $suits }, y cada carta aparece { $count } veces
card_count =
    { $count ->
        [0] falta { $card }
        [one] { $card } aparece una vez
       *[other] { $card } aparece { $count } veces
    }
more_faults =
    { $count ->
        [one] no cuadra 1 carta más
       *[other] no cuadran { $count } cartas más
    }
unturned = { CAPITAL($place) } tiene encima una carta boca abajo
disordered = Hay un error de orden en { $place }: { $card } no puede ir sobre { $top }
bad_foundation = Hay un error de orden en { $place }, en { $card }: { $cause }
bad_sequence = { CAPITAL($place) } debe estar vacía o tener una escalera completa, empezando por el rey
no_waste = { $game } no tiene descarte
no_stock = { $game } no tiene mazo
full_cell = En { $place } hay más de una carta
all_face_up = En { $place } hay una carta boca abajo, y en { $game } todas se reparten boca arriba
bad_redeals =
    En { $game }, «redeals_left» debe ser { $limit ->
        [null] null
        [0] 0
       *[other] de 0 a { $limit }
    }, no { $text }
unknown_language = No hay ningún idioma llamado «{ $text }»; los idiomas son { $languages }
