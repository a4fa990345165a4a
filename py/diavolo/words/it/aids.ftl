seen = Carte viste
this_pass = Questo giro
stock = Mazzo
next_pass = Prossimo giro
buried = Sepolte
none_seen = Le carte che peschi si allineano qui, nell’ordine in cui torneranno.
column =
    { $of ->
        [red] rosso
        [black] nero
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = In base
    .sign = ▲
in_runs = In scala
    .sign = ■
on_table = Tavolo
    .sign = ●
in_stock = Mazzo, scarti
    .sign = ○
unseen = Non viste
    .sign = ?
counter_cells = Una carta in una cella conta come «Tavolo».
