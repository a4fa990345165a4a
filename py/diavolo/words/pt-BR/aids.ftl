seen = Cartas vistas
this_pass = Esta passada
stock = Monte
next_pass = Próxima passada
buried = Enterradas
none_seen = As cartas que você compra se alinham aqui, na ordem em que vão sair de novo.
column =
    { $of ->
        [red] verm.
        [black] preto
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = Em cima
    .sign = ▲
in_runs = Em sequên­cias
    .sign = ■
on_table = Colunas
    .sign = ●
in_stock = Monte, descarte
    .sign = ○
unseen = Não vistas
    .sign = ?
counter_cells = Uma carta em uma célula é contada em “Colunas”.
