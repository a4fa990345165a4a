bad_number = Es gibt kein Rätsel { $text }: Die Nummern reichen von 1 bis { $last }
bad_day = { $text } ist kein Datum wie 2027-01-31

theme_keep_down = Lass sie unten
idea_keep_down = Eine Karte, die nach oben kann, ist unten vielleicht mehr wert.
theme_take_back = Hol sie zurück
idea_take_back = Eine Karte auf einem Zielstapel ist noch im Spiel.
theme_which_king = Welcher König?
idea_which_king = Ob eine fertige Folge gehen darf, hängt davon ab, ob ihr König rot oder schwarz ist.
theme_stock_order = Die Reihenfolge im Talon
idea_stock_order = Lies im letzten Durchgang den ganzen Talon, bevor du spielst.
theme_save_place = Halte den Platz frei
idea_save_place = Wollen zwei Karten denselben Platz, frag dich, welche warten kann.
theme_keep_run = Behalte die Folge
idea_keep_run = Eine fertige Folge besteht aus dreizehn Karten, die du vielleicht noch brauchst.

keep_down = Unten bietet { NAME($kept, article: "the") } Platz für { NAME($guest, article: "the", case: "acc") }. Legst du { PRONOUN($kept) } nach oben, steckt { NAME($card, article: "the") } fest.
take_back = Zurückgeholt bietet { NAME($host, article: "the") } Platz für { NAME($guest, article: "the", case: "acc") }. Ziehst du zuerst, steckt { NAME($card, article: "the") } fest.
which_king = Die Folge mit { NAME($free, article: "the", case: "dat") } darf gehen, aber die mit { NAME($kept, article: "the", case: "dat") } hat Karten, die den Weg für { NAME($card, article: "the", case: "acc") } frei machen.
third_king = Zwei Folgen mit { PLURAL($kept, case: "dat") } sind schon oben, diese wird also zerlegt: Sie macht den Weg für { NAME($card, article: "the", case: "acc") } frei.
stock_order = { CAPITAL(NAME($card, article: "the")) } kommt, bevor { NAME($helper, article: "the") } helfen kann, und steckt fest, wenn { NAME($rival, article: "the") } nicht wartet.
save_place = { CAPITAL(NAME($card, article: "the")) } braucht den Platz auf { NAME($host, article: "the", case: "dat") }, und { NAME($rival, article: "the") } kann auf einen anderen warten.
keep_run = Die Karten der Folge machen den Weg für { NAME($card, article: "the", case: "acc") } frei. Geht die Folge zuerst nach oben, steckt diese Karte fest.

is_stuck =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "the")) } steckt fest
       *[no] Eine Karte bleibt immer stecken, hier { NAME($card, article: "the") }
    }
stuck = { is_stuck }: Nach oben geht es nicht, und { NAME($parent, article: "no") } ist frei. Die vier Exemplare: { $copies }.
no_space = { is_stuck }: Nach oben geht es nicht, und keine Spalte lässt sich dafür leeren.
third_run = Drei Folgen mit { PLURAL($king, case: "dat") } sind oben. Damit bleibt nur { NAME($king, article: "a") } für zwei Farbstapel.

buried =
    { $count ->
        [one] 1 liegt darunter
       *[other] { $count } liegen darunter
    }
coming =
    { $count ->
        [one] 1 im Talon findet keine Spalte
       *[other] { $count } im Talon finden keine Spalte
    }
covered =
    { $count ->
        [one] 1 ist für immer zugedeckt
       *[other] { $count } sind für immer zugedeckt
    }
up =
    { $count ->
        [one] 1 kann nicht mehr nach unten
       *[other] { $count } können nicht mehr nach unten
    }
gone =
    { $count ->
        [one] 1 ist mit einer Folge gegangen
       *[other] { $count } sind mit Folgen gegangen
    }

heading = Rätsel { $number }: { $theme }
traps = Erste Züge, die verlieren: { $moves }
