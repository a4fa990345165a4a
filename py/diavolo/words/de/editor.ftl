open = Eigene Karten eingeben
open_detail = Tipps für eine Partie mit echten Karten oder von einer anderen Website.
title = Eigene Karten eingeben
about = Übertrage eine Partie mit echten Karten oder von einer anderen Website, und du bekommst Tipps dafür. Du gibst nur die Karten ein, die du siehst.
saved = Deine eingegebenen Tische
which_game = Welches Spiel spielst du?
not_saved_here = Dieser Tisch ist nur auf dem Gerät gespeichert, auf dem er eingegeben wurde. Mit „Teilen“ bekommst du dort einen Link, der überall funktioniert

title_cards = { $game }: Karten eingeben
type_or_paste = Tippe auf den Rang, dann auf die Farbe. Oder schreib Karten wie 7H 10S, oder füge eine ganze Partie ein.
enter_text = Eingeben
remove = Karte entfernen
start = Losspielen
row =
    { $kind ->
       *[t] Spalte { $number }
        [f] Zielstapel
        [s] Fertige Folgen
        [c] Freifelder
        [w] Ablage
        [stock] Talon
    }
row_detail =
    { $kind ->
        [f] Jeweils die oberste Karte
        [s] Jeweils der König
        [w] Alle Karten, die unterste zuerst
        [stock] Übrige Karten: { $count }
       *[c] Jeweils eine Karte
    }
face_down = { $count } verdeckt
fewer_face_down = Eine verdeckte Karte weniger
more_face_down = Eine verdeckte Karte mehr
pass = Durchgang
pass_detail = Das wievielte Mal durch den Talon
pass_number = Durchgang { $number }
slot_card = { $place }: { $card }
slot_blank = Karte { AT($place) } eingeben
slot_add = Karte { AT($place) } hinzufügen
placed = { CAPITAL($card) }: { $place }.

too_often = { CAPITAL(NAME($card, article: "the")) } liegt { $count }-mal auf dem Tisch, kommt in diesem Spiel aber nur { $limit }-mal vor
not_in_game = In diesem Spiel gibt es { NAME($card, article: "no", case: "acc") }
needs_card = { CAPITAL($place) } braucht noch eine offene Karte
too_many_cards =
    { $count ->
        [one] Auf dem Tisch liegt { $count } Karte zu viel
       *[other] Auf dem Tisch liegen { $count } Karten zu viel
    }
cards_missing =
    { $count ->
        [one] { $count } Karte fehlt. Trag sie in einer Spalte oder auf einem Zielstapel ein
       *[other] { $count } Karten fehlen. Trag sie in den Spalten oder auf den Zielstapeln ein
    }

which_turned = Welche Karte wurde { AT($place) } aufgedeckt?
which_drawn = Welche Karte hast du gezogen?
which_of_drawn = Welche Karten hast du gezogen? Nenne Karte { $number } von { $count }, die oberste zuletzt.
which_dealt = Welche Karte wurde { TO($place) } gegeben?
given = Bisher
type_card = Tippe auf den Rang, dann auf die Farbe. Oder schreib die Karte, etwa 7H oder 10S.
cards_wanted =
    { $count ->
        [one] Nenne { $count } Karte, etwa 7H
       *[other] Nenne bis zu { $count } Karten, etwa 7H 10S
    }
other_is_wrong = Eine frühere Karte ist falsch

table_label = Eigene Karten
playing = Das sind deine eingegebenen Karten. „Tipp“ zeigt dir einen Plan.
edit = Ändern
change_card = Falsche Karte
needs_every_card =
    Um das zu beantworten oder dir einen Sieg zu zeigen, braucht der Computer alle Karten, und { $count ->
        [one] { $count } ist noch unbekannt.
       *[other] { $count } sind noch unbekannt.
    } „Tipp“ geht auch so.
next_move =
    Als Nächstes: { $move }. { $count ->
        [one] Noch { $count } Zug bis zum Sieg.
       *[other] Noch { $count } Züge bis zum Sieg.
    }
losing_run = Mit dieser Folge verlierst du, denn ihre Karten brauchst du auf den Zielstapeln.
send_anyway = Trotzdem nach oben
link_about = Mit diesem Link kann jeder deinen Tisch öffnen, so wie er jetzt liegt.
won = Gewonnen!
not_counted = Eingegebene Tische zählen nicht für deine Statistik.
another = Neu eingeben
