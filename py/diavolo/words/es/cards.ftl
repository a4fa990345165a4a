## $article is the (el), a (un), of (del), to (al), no (ningún), another (otro) or none. Without it
## a card is bare, as its own label must be, while a place or a plural has its definite article.
## ENDING($card) is the o or a of a word that agrees with it.

letters = A J Q K
rank =
    { $rank ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
       *[other] { $rank }
    }
ranks =
    { $rank ->
        [1] ases
        [11] jotas
        [12] reinas
        [13] reyes
       *[other] { $rank }
    }
ending =
    { $rank ->
        [11] a
        [12] a
       *[other] o
    }
suit =
    { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
stem =
    { $colour ->
        [red] roj
       *[black] negr
    }
colour = { stem }o
masculine =
    { $article ->
       *[the] el
        [a] un
        [of] del
        [to] al
        [no] ningún
        [another] otro
    }
feminine =
    { $article ->
       *[the] la
        [a] una
        [of] de la
        [to] a la
        [no] ninguna
        [another] otra
    }
article =
    { $rank ->
        [11] { feminine }
        [12] { feminine }
       *[other] { masculine }
    }
with_article =
    { $article ->
        [the] { article } { rank }
        [a] { article } { rank }
        [of] { article } { rank }
        [to] { article } { rank }
        [no] { article } { rank }
        [another] { article } { rank }
       *[none] { rank }
    }
any_suit = { with_article }
    .ending = { ending }
a_rank =
    { $rank ->
        [11] una
        [12] una
       *[other] un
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
           *[the] l{ ending }s { ranks }
        } { stem }{ ending }s
place_name =
    { $kind ->
       *[t] columna { $number }
        [f] base { $number }
        [s] base de escaleras { $number }
        [c] celda { $number }
        [w] descarte
        [stock] mazo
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
and = { $first } y { $last }
