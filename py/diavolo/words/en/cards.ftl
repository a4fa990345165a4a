## The nouns. A sentence is handed a card and asks for the form that it needs, as in
## { NAME($card, article: "a") }. Each option arrives here as a variable, and each attribute
## can be asked for in capitals, as in { KIND($card) }. A language invents the ones that it needs.

# What the ace, jack, queen and king carry in this language's packs, from A B D J K Q R V W.
letters = A J Q K
rank =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    }
suit =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
colour =
    { $colour ->
        [red] red
       *[black] black
    }
a_rank =
    { $rank ->
        [1] an
        [8] an
       *[other] a
    } { rank }
# A card of which only $rank matters.
any_suit =
    { $article ->
        [a] { a_rank }
       *[none] { rank }
    }
# One card: $rank, $suit and $colour.
card =
    { $article ->
        [a] { a_rank } of { suit }
        [the] the { rank } of { suit }
       *[none] { rank } of { suit }
    }
    .kind = { kind }
    .colour = { colour }
# A card whose suit doesn't matter: $rank and $colour.
kind =
    { $article ->
        [a] a { colour } { rank }
       *[none] { colour } { rank }
    }
    .kind = { kind }
    .colour = { colour }
    .plural = { colour } { rank }s
# $kind is t, f, s, c, w or stock, as in a move.
place =
    { $kind ->
       *[t] pile { $number }
        [f] foundation { $number }
        [s] run foundation { $number }
        [c] free cell { $number }
        [w]
            { $article ->
                [none] waste
               *[the] the waste
            }
        [stock]
            { $article ->
                [none] stock
               *[the] the stock
            }
    }

## Lists: “a, b and c”.

comma = { $first }, { $last }
and = { $first } and { $last }
