quoted = „{ $text }“
as_given = { $text }
huge_number = eine so große Zahl
bad_card = { $text } ist keine Karte; schreib Rang und Farbe, etwa 7H oder TS
bad_move = { $text } ist kein Zug; schreib d, r oder zwei Plätze wie w-t3
unknown_game = Es gibt kein Spiel namens { $text }; zur Wahl stehen { $games }
bad_deal = { $text } ist keine Partienummer; die Nummern reichen von 1 bis { $last }
not_object =
    { $what ->
       *[record] Eine Aufzeichnung
        [pile] Eine Spalte
        [position] Eine Stellung
    } muss ein JSON-Objekt sein, nicht { $text }
not_list = „{ $key }“ muss eine Liste sein, nicht { $text }
missing = In der Stellung fehlt „{ $key }“
no_start = Eine Aufzeichnung braucht eine Nummer in „deal“ oder eine „position“
two_games = Die Aufzeichnung nennt ein anderes Spiel als ihre Stellung
two_starts = Die Aufzeichnung nennt Partie { $deal }, aber ihre Stellung ist nicht deren Anfang; gib nur eins von beiden an
too_many_moves = Eine Aufzeichnung darf höchstens { NUMBER($limit, useGrouping: "true") } Züge enthalten, und diese hat { NUMBER($count, useGrouping: "true") }
no_such_move = Die Partie hat keinen Zug { $number }
move_failed = Zug { $number }: { $cause }
move_illegal = Zug { $number } ({ $move }) ist nicht erlaubt: { $cause }

pile_count = { $game } hat { $wanted } Stapel in „{ $key }“, diese Stellung aber { $count }
wrong_pack =
    Die Karten stimmen nicht: { $faults }; { $game } hat jede Karte { $count ->
        [one] einmal
       *[other] { $count }-mal
    }
wrong_suits = Die Karten stimmen nicht: { $faults }; { $game } hat nur { $suits }, jede Karte { $count }-mal
card_count =
    { $count ->
        [0] { $card } fehlt
        [one] { $card } ist einmal da
       *[other] { $card } ist { $count }-mal da
    }
more_faults = bei { $count } weiteren Karten stimmt die Anzahl nicht
unturned = { CAPITAL(AT($place)) } liegt eine verdeckte Karte obenauf
disordered = { CAPITAL($place) } ist falsch geordnet: { $card } darf nicht auf { $top } liegen
bad_foundation = { CAPITAL($place) } ist bei { $card } falsch geordnet: { $cause }
bad_sequence = { CAPITAL($place) } muss leer sein oder eine ganze Folge enthalten, mit dem König zuerst
no_waste = { $game } hat keine Ablage
no_stock = { $game } hat keinen Talon
full_cell = { CAPITAL(AT($place)) } liegt mehr als eine Karte
all_face_up = { CAPITAL(AT($place)) } liegt eine verdeckte Karte, aber bei { $game } werden alle Karten offen gegeben
bad_redeals =
    „redeals_left“ muss in { $game } { $limit ->
        [null] null
        [0] 0
       *[other] 0 bis { $limit }
    } sein, nicht { $text }

unknown_language = Es gibt keine Sprache namens „{ $text }“; zur Wahl stehen { $languages }
