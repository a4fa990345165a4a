## $article vaut le, un, au, du, aucun ou autre ; sans lui, le nom reste seul.
## GENDER vaut m ou f, et PRONOUN donne « le » ou « la ». COLOUR est au féminin.

letters = A V D R
rank =
    { $rank ->
        [1] as
        [11] valet
        [12] dame
        [13] roi
       *[other] { $rank }
    }
suit =
    { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
colour =
    { $colour ->
        [red] rouge
       *[black] noir
    }
feminine =
    { $colour ->
        [red] rouge
       *[black] noire
    }
adjective =
    { $rank ->
        [12] { feminine }
       *[other] { colour }
    }
a_rank =
    { $rank ->
        [12] une
       *[other] un
    } { rank }
any_suit =
    { $article ->
        [le]
            { $rank ->
                [1] l’{ rank }
                [12] la { rank }
               *[other] le { rank }
            }
        [un] { a_rank }
        [au]
            { $rank ->
                [1] à l’{ rank }
                [12] à la { rank }
               *[other] au { rank }
            }
        [du]
            { $rank ->
                [1] de l’{ rank }
                [12] de la { rank }
               *[other] du { rank }
            }
        [aucun] auc{ a_rank }
        [autre]
            { $rank ->
                [12] une
               *[other] un
            } autre { rank }
       *[none] { rank }
    }
    .gender =
        { $rank ->
            [12] f
           *[other] m
        }
    .pronoun =
        { $rank ->
            [12] la
           *[other] le
        }
card = { any_suit } de { suit }
    .kind = { kind }
    .colour = { feminine }
    .gender = { any_suit.gender }
    .pronoun = { any_suit.pronoun }
kind = { any_suit } { adjective }
    .kind = { kind }
    .colour = { feminine }
    .gender = { any_suit.gender }
    .pronoun = { any_suit.pronoun }
    .plural =
        { $rank ->
            [11] valets
            [12] dames
            [13] rois
           *[other] { rank }
        } { adjective }s

## Tous les emplacements sont féminins : la phrase écrit elle-même « la ».

place =
    { $kind ->
       *[t] colonne { $number }
        [f] fondation { $number }
        [s] fondation pour suite { $number }
        [c] cellule { $number }
        [w] défausse
        [stock] pioche
    }

comma = { $first }, { $last }
and = { $first } et { $last }
