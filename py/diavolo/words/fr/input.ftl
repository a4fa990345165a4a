quoted = « { $text } »
as_given = { $text }
huge_number = un nombre aussi grand
bad_card = { $text } n’est pas une carte ; écrivez une valeur et une enseigne, comme 7H ou TS
bad_move = { $text } n’est pas un coup ; écrivez d, r, ou deux emplacements, comme w-t3
unknown_game = Aucun jeu ne s’appelle { $text } ; les jeux sont { $games }
bad_deal = { $text } n’est pas un numéro de donne ; les donnes vont de 1 à { $last }
not_object =
    { $what ->
       *[record] Un enregistrement
        [pile] Une colonne
        [position] Une position
    } doit être un objet JSON, et non { $text }
not_list = « { $key } » doit être une liste, et non { $text }
missing = Il manque « { $key } » dans la position
no_start = Un enregistrement doit avoir un numéro « deal » ou une « position »
two_games = L’enregistrement indique un jeu, et sa position un autre
two_starts = L’enregistrement indique la donne { $deal }, mais sa position n’en est pas le début ; ne donnez que l’une des deux
too_many_moves = Un enregistrement contient au plus { NUMBER($limit, useGrouping: "true") } coups, et celui-ci en a { NUMBER($count, useGrouping: "true") }
no_such_move = La partie n’a pas de coup { $number }
move_failed = Coup { $number } : { $cause }
move_illegal = Le coup { $number } ({ $move }) est interdit : { $cause }

pile_count = Le { $game } a { $wanted } piles dans « { $key } », et cette position en a { $count }
wrong_pack =
    Le paquet est incorrect : { $faults } ; au { $game }, chaque carte figure { $count ->
        [one] une fois
       *[other] { $count } fois
    }
wrong_suits = Le paquet est incorrect : { $faults } ; le { $game } n’utilise que { $suits }, et chaque carte figure { $count } fois
card_count =
    { $count ->
        [0] il manque { $card }
        [one] { $card } figure une fois
       *[other] { $card } figure { $count } fois
    }
more_faults =
    { $count ->
        [one] le compte est faux pour { $count } autre carte
       *[other] le compte est faux pour { $count } autres cartes
    }
unturned = La { $place } a une carte cachée sur le dessus
disordered = La { $place } n’est pas en ordre : { $card } ne peut pas être sur { $top }
bad_foundation = La { $place } n’est pas en ordre à la carte { $card } : { $cause }
bad_sequence = La { $place } doit être vide ou contenir une suite entière, roi en tête
no_waste = Le { $game } n’a pas de défausse
no_stock = Le { $game } n’a pas de pioche
full_cell = La { $place } contient plus d’une carte
all_face_up = La { $place } a une carte cachée, alors qu’au { $game } toutes les cartes sont visibles
bad_redeals =
    Au { $game }, « redeals_left » doit valoir { $limit ->
        [null] null
        [0] 0
       *[other] de 0 à { $limit }
    }, et non { $text }

unknown_language = Aucune langue ne s’appelle « { $text } » ; les langues sont { $languages }
