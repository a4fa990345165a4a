## $article è il, un, al, sul, dal, del, nessun o altro; senza, resta il solo nome.
## ENDING dà la desinenza di ciò che concorda: «bloccat{ ENDING($card) }». COLOUR è al femminile.

letters = A J Q K
rank =
    { $rank ->
        [1] asso
        [11] fante
        [12] donna
        [13] re
       *[other] { $rank }
    }
suit =
    { $suit ->
        [C] fiori
        [D] quadri
        [H] cuori
       *[S] picche
    }
stem =
    { $colour ->
        [red] ross
       *[black] ner
    }
colour = { stem }o
ending =
    { $rank ->
        [12] a
       *[other] o
    }
# Ciò che segue «al», «sul», «dal» e «del».
joint =
    { $rank ->
        [1] l’
        [8] l’
        [12] la{ " " }
       *[other] { " " }
    }
a_rank =
    { $rank ->
        [12] una
       *[other] un
    } { rank }
any_suit =
    { $article ->
        [il]
            { $rank ->
                [1] l’
                [8] l’
                [12] la{ " " }
               *[other] il{ " " }
            }{ rank }
        [un] { a_rank }
        [al] al{ joint }{ rank }
        [sul] sul{ joint }{ rank }
        [dal] dal{ joint }{ rank }
        [del] del{ joint }{ rank }
        [nessun] ness{ a_rank }
        [altro]
            { $rank ->
                [12] un’altra
               *[other] un altro
            } { rank }
       *[none] { rank }
    }
    .ending = { ending }
card = { any_suit } di { suit }
    .kind = { kind }
    .colour = { kind.colour }
    .ending = { ending }
kind = { any_suit } { stem }{ ending }
    .kind = { kind }
    .colour = { stem }a
    .ending = { ending }
    .plural =
        { $article ->
            [i]
                { $rank ->
                    [1] gli
                    [8] gli
                    [12] le
                   *[other] i
                } { several }
           *[none] { several }
        }
several =
    { $rank ->
        [1] assi { stem }i
        [11] fanti { stem }i
        [12] donne { stem }e
       *[other] { rank } { stem }i
    }

## Per un posto, $article è il, al, dal, del o nel.

place =
    { $kind ->
       *[t] { pile } { $number }
        [f] { foundation } { $number }
        [s] { foundation } per scale { $number }
        [c] { cell } { $number }
        [w]
            { $article ->
                [il] gli scarti
                [al] agli scarti
                [dal] dagli scarti
                [del] degli scarti
                [nel] negli scarti
               *[none] scarti
            }
        [stock]
            { $article ->
                [il] il mazzo
                [al] al mazzo
                [dal] dal mazzo
                [del] del mazzo
                [nel] nel mazzo
               *[none] mazzo
            }
    }
    .ending =
        { $kind ->
            [w] i
            [stock] o
           *[other] a
        }
pile =
    { $article ->
        [il] la colonna
        [al] alla colonna
        [dal] dalla colonna
        [del] della colonna
        [nel] nella colonna
       *[none] colonna
    }
cell =
    { $article ->
        [il] la cella
        [al] alla cella
        [dal] dalla cella
        [del] della cella
        [nel] nella cella
       *[none] cella
    }
foundation =
    { $article ->
        [il] la base
        [al] alla base
        [dal] dalla base
        [del] della base
        [nel] sulla base
       *[none] base
    }

comma = { $first }, { $last }
and = { $first } e { $last }
