seen = Widziane karty
this_pass = To przejście
stock = Talia
next_pass = Następne przejście
buried = Przykryte
none_seen = Dobrane karty ustawią się tu w kolejności, w jakiej wrócą.
column =
    { $of ->
        [red] czerwone
        [black] czarne
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = Bazy
    .sign = ▲
in_runs = Sekwensy
    .sign = ■
on_table = Stół
    .sign = ●
in_stock = Talia, stos
    .sign = ○
unseen = Nieznane
    .sign = ?
counter_cells = Karta w komórce liczy się jako „Stół”.
