bad_number = Es gibt kein Rätsel { $text }: Die Nummern reichen von 1 bis { $last }
bad_day = { $text } ist kein Datum wie 2027-01-31

theme_keep_down = Lass sie unten
idea_keep_down = Eine Karte, die nach oben kann, ist unten vielleicht mehr wert.
theme_take_back = Hol sie zurück
idea_take_back = Eine Karte auf einem Zielstapel ist noch im Spiel.
theme_which_king = Welcher König?
idea_which_king = Um zu gewinnen, leg nur zwei Folgen mit roten Königen nach oben und zwei mit schwarzen.
theme_stock_order = Die Reihenfolge im Talon
idea_stock_order = Lies im letzten Durchgang den ganzen Talon, bevor du spielst.
theme_save_place = Halte den Platz frei
idea_save_place = Wollen zwei Karten denselben Platz, frag dich, welche warten kann.
theme_keep_run = Behalte die Folge
idea_keep_run = Leg eine fertige Folge nicht voreilig nach oben. Vielleicht brauchst du ihre Karten noch.

keep_down = Lass { NAME($kept, article: "the", case: "acc") } in den Spalten, damit { NAME($guest, article: "the") } darauf Platz findet. Legst du { PRONOUN($kept) } nach oben, steckt { NAME($card, article: "the") } fest.
take_back = Hol { NAME($host, article: "the", case: "acc") } zurück, damit { NAME($guest, article: "the") } darauf Platz findet. Ziehst du zuerst, steckt { NAME($card, article: "the") } fest.
which_king = Leg die Folge mit { NAME($free, article: "the", case: "dat") } nach oben. Behalte die mit { NAME($kept, article: "the", case: "dat") }, denn du brauchst ihre Karten, um { NAME($card, article: "the", case: "acc") } zu spielen.
third_king = Zwei Folgen mit { PLURAL($kept, case: "dat") } sind schon oben. Nimm diese auseinander, um Platz für { NAME($card, article: "the", case: "acc") } zu schaffen.
stock_order = Spiel { NAME($rival, article: "the", case: "acc") } noch nicht. { CAPITAL(NAME($card, article: "the")) } braucht diesen Platz, denn { NAME($helper, article: "the") } kommt zu spät, um zu helfen.
save_place = { CAPITAL(NAME($card, article: "the")) } braucht den Platz auf { NAME($host, article: "the", case: "dat") }, und { NAME($rival, article: "the") } kann auf einen anderen warten.
keep_run = Du brauchst die Karten dieser Folge, um Platz für { NAME($card, article: "the", case: "acc") } zu schaffen. Legst du die Folge zuerst nach oben, steckt diese Karte fest.

is_stuck =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "the")) } steckt fest
       *[no] Eine Karte bleibt immer stecken, hier { NAME($card, article: "the") }
    }
stuck = { is_stuck }: Die Karte kann nicht nach oben, und zum Anlegen ist { NAME($parent, article: "no") } mehr frei, denn { $copies }.
no_space = { is_stuck }: Die Karte kann nicht nach oben, und keine Spalte lässt sich für sie leeren.
third_run = Du kannst nicht mehr gewinnen, denn drei Folgen mit { PLURAL($king, case: "dat") } sind oben. Nur { NAME($king, article: "a") } ist übrig, und die Zielstapel brauchen zwei.

buried =
    { $count ->
        [one] 1 liegt unter ihr begraben
       *[other] { $count } liegen unter ihr begraben
    }
coming =
    { $count ->
        [one] 1 liegt im Talon und passt auf keine Spalte
       *[other] { $count } liegen im Talon und passen auf keine Spalte
    }
covered =
    { $count ->
        [one] 1 lässt sich nie mehr freilegen
       *[other] { $count } lassen sich nie mehr freilegen
    }
up =
    { $count ->
        [one] 1 kann nicht mehr von den Zielstapeln zurück
       *[other] { $count } können nicht mehr von den Zielstapeln zurück
    }
gone =
    { $count ->
        [one] 1 liegt oben in einer fertigen Folge
       *[other] { $count } liegen oben in fertigen Folgen
    }

heading = Rätsel { $number }: { $theme }
traps = Erste Züge, die verlieren: { $moves }
