## $article is the (o), a (um), of (do), in (no), to (ao), no (nenhum), another (outro) or none.
## Without it a card is bare, as its own label must be, while a place or a plural has its definite
## article. ENDING($card) is the o or a of a word that agrees with it.

letters = A J Q K
rank =
    { $rank ->
        [1] ás
        [11] valete
        [12] dama
        [13] rei
       *[other] { $rank }
    }
ranks =
    { $rank ->
        [1] ases
        [11] valetes
        [12] damas
        [13] reis
       *[other] { $rank }
    }
ending =
    { $rank ->
        [12] a
       *[other] o
    }
suit =
    { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
stem =
    { $colour ->
        [red] vermelh
       *[black] pret
    }
colour =
    { stem }{ $gender ->
        [f] a
       *[m] o
    }
masculine =
    { $article ->
       *[the] o
        [a] um
        [of] do
        [in] no
        [to] ao
        [no] nenhum
        [another] outro
    }
feminine =
    { $article ->
       *[the] a
        [a] uma
        [of] da
        [in] na
        [to] à
        [no] nenhuma
        [another] outra
    }
article =
    { $rank ->
        [12] { feminine }
       *[other] { masculine }
    }
with_article =
    { $article ->
        [the] { article } { rank }
        [a] { article } { rank }
        [of] { article } { rank }
        [in] { article } { rank }
        [to] { article } { rank }
        [no] { article } { rank }
        [another] { article } { rank }
       *[none] { rank }
    }
any_suit = { with_article }
    .ending = { ending }
a_rank =
    { $rank ->
        [12] uma
       *[other] um
    } { rank }
card = { with_article } de { suit }
    .kind = { kind }
    .colour = { colour }
    .ending = { ending }
kind = { with_article } { stem }{ ending }
    .kind = { kind }
    .colour = { colour }
    .ending = { ending }
    .plural =
        { $article ->
            [none] { ranks }
           *[the] { ending }s { ranks }
        } { stem }{ ending }s
place_name =
    { $kind ->
       *[t] coluna { $number }
        [f] fundação { $number }
        [s] fundação de sequência { $number }
        [c] célula { $number }
        [w] descarte
        [stock] monte
    }
place_article =
    { $kind ->
        [w] { masculine }
        [stock] { masculine }
       *[other] { feminine }
    }
place =
    { $article ->
        [none] { place_name }
       *[other] { place_article } { place_name }
    }
comma = { $first }, { $last }
and = { $first } e { $last }
