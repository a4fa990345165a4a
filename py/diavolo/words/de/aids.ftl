seen = Gesehene Karten
this_pass = Dieser Durchgang
stock = Talon
next_pass = Nächster Durchgang
buried = Begraben
none_seen = Hier reihen sich die gezogenen Karten auf, so wie sie wiederkommen.
column =
    { $of ->
        [red] rot
        [black] schwarz
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = Oben
    .sign = ▲
in_runs = In Folgen
    .sign = ■
on_table = Tisch
    .sign = ●
in_stock = Talon, Ablage
    .sign = ○
unseen = Ungesehen
    .sign = ?
counter_cells = Eine Karte auf einem Freifeld zählt zu „Tisch“.
