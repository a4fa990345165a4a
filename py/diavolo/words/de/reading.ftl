too_large = Eine Aufzeichnung darf höchstens 1 MB ({ NUMBER($limit, useGrouping: "true") } Bytes) groß sein, und diese ist größer
not_json = Das ist kein JSON: Fehler in Zeile { $line }, Spalte { $column } ({ $reason })
too_deep = Dieses JSON ist für eine Aufzeichnung zu tief verschachtelt
long_number = Dieses JSON enthält eine Zahl mit Tausenden von Ziffern
on_line = Zeile { $line }: { $cause }
unknown_form = { $text } ist weder JSON noch ein Link zu einer Partie, ein ausgegebener Tisch oder eine FreeCell-Auslage
not_one_game =
    { $count ->
        [0] Dieser Text enthält keine Partie
       *[other] Dieser Text enthält mehr als eine Partie; gib sie einzeln an
    }
not_a_row = { $text } ist keine Zeile eines Tisches; schreib einen Platz und dann seine Karten, etwa t3 [2C 5D] 9S
place_twice = Für { NAME($place, case: "acc") } gibt es schon eine Zeile
never_face_down = { CAPITAL(AT($place)) } liegt nie eine Karte verdeckt
bad_brackets = Verdeckte Karten stehen in einem einzigen Paar eckiger Klammern, vor den offenen Karten
no_game_row = Der Text nennt das Spiel nicht; beginne ihn mit einer Zeile wie „game diavolo“
board_lines = Eine FreeCell-Auslage hat { $wanted } Zeilen mit Karten, eine je Spalte, und diese hat { $count }; schreib für eine leere Spalte nur einen Doppelpunkt
board_rows = Diese Zeilen sehen wie die Reihen einer FreeCell-Partie aus; schreibe für jede Spalte eine Zeile, die unterste Karte zuerst
bad_foundation = { $text } ist kein Zielstapel; schreib die Farbe, einen Bindestrich und den obersten Rang, etwa H-5
link_without_deal = Dieser Link nennt keine Partie; einen passenden Link bekommst du mit „Teilen“ im Menü des Spiels
damaged_table = Der Tisch in diesem Link ist beschädigt oder unvollständig

unknown_face_up = { CAPITAL(AT($place)) } liegt eine unbekannte Karte offen; nur eine verdeckte Karte darf „?“ sein
card_total = { $game } hat { $wanted } Karten, und dieser Tisch hat { $count }
turns_unknown_card = { $move } deckt { AT($place) } eine unbekannte Karte auf; gib diese Karte statt ihres „?“ an
needs_every_card =
    Der Solver muss alle Karten kennen, und { $count ->
        [one] { $count } Karte ist noch unbekannt
       *[other] { $count } Karten sind noch unbekannt
    }
