seen = Cartes vues
this_pass = Ce tour
stock = Pioche
next_pass = Tour suivant
buried = Enfouies
none_seen = Les cartes que vous piochez s’alignent ici, dans l’ordre où elles reviendront.
column =
    { $of ->
        [red] rouge
        [black] noir
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = Montées
    .sign = ▲
in_runs = Suites
    .sign = ■
on_table = Tableau
    .sign = ●
in_stock = Pioche, défausse
    .sign = ○
unseen = Non vues
    .sign = ?
counter_cells = Une carte en cellule est comptée dans « Tableau ».
