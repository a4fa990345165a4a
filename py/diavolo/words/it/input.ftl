quoted = «{ $text }»
as_given = { $text }
huge_number = un numero così grande
bad_card = { $text } non è una carta; scrivi valore e seme, come 7H o TS
bad_move = { $text } non è una mossa; scrivi d, r o due posti, come w-t3
unknown_game = Nessun gioco si chiama { $text }; i giochi sono { $games }
bad_deal = { $text } non è un numero di smazzata; le smazzate vanno da 1 a { $last }
not_object =
    { $what ->
       *[record] Una registrazione
        [pile] Una colonna
        [position] Una posizione
    } deve essere un oggetto JSON, non { $text }
not_list = «{ $key }» deve essere una lista, non { $text }
missing = Nella posizione manca «{ $key }»
no_start = A una registrazione serve un numero «deal» o una «position»
two_games = La registrazione indica un gioco e la sua posizione un altro
two_starts = La registrazione indica la smazzata { $deal }, ma la sua posizione non ne è l’inizio; indica solo una delle due
too_many_moves = Una registrazione può contenere al massimo { NUMBER($limit, useGrouping: "true") } mosse, e questa ne ha { NUMBER($count, useGrouping: "true") }
no_such_move = La partita non ha una mossa { $number }
move_failed = Mossa { $number }: { $cause }
move_illegal = La mossa { $number } ({ $move }) non è consentita: { $cause }

pile_count = { $game } ha { $wanted } pile in «{ $key }», e questa posizione ne ha { $count }
wrong_pack =
    Il mazzo è sbagliato: { $faults }; in { $game } ogni carta compare { $count ->
        [one] una volta
       *[other] { $count } volte
    }
wrong_suits = Il mazzo è sbagliato: { $faults }; { $game } ha solo { $suits }, e ogni carta compare { $count } volte
card_count =
    { $count ->
        [0] manca { $card }
        [one] { $card } compare una volta
       *[other] { $card } compare { $count } volte
    }
more_faults =
    { $count ->
        [one] il conto non torna per un’altra carta
       *[other] il conto non torna per altre { $count } carte
    }
unturned = { CAPITAL(NAME($place, article: "il")) } ha in cima una carta coperta
disordered = { CAPITAL(NAME($place, article: "il")) } non è in ordine: { $card } non può stare su { $top }
bad_foundation = { CAPITAL(NAME($place, article: "il")) } non è in ordine alla carta { $card }: { $cause }
bad_sequence = { CAPITAL(NAME($place, article: "il")) } deve essere vuota o contenere una scala intera, a partire dal re
no_waste = { $game } non ha scarti
no_stock = { $game } non ha un mazzo da cui pescare
full_cell = { CAPITAL(NAME($place, article: "nel")) } c’è più di una carta
all_face_up = { CAPITAL(NAME($place, article: "nel")) } c’è una carta coperta, ma in { $game } tutte le carte sono scoperte
bad_redeals =
    In { $game } «redeals_left» deve essere { $limit ->
        [null] null
        [0] 0
       *[other] tra 0 e { $limit }
    }, non { $text }

unknown_language = Nessuna lingua si chiama «{ $text }»; le lingue sono { $languages }
