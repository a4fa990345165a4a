seen = Cartas vistas
this_pass = Esta pasada
stock = Mazo
next_pass = Próxima pasada
buried = Enterradas
none_seen = Las cartas que robas se alinean aquí, en el orden en que volverán a salir.
column =
    { $of ->
        [red] rojo
        [black] negro
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = Arriba
    .sign = ▲
in_runs = En escaleras
    .sign = ■
on_table = Tablero
    .sign = ●
in_stock = Mazo, descarte
    .sign = ○
unseen = Sin ver
    .sign = ?
counter_cells = Una carta en una celda cuenta como «Tablero».
