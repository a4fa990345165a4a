## The nouns. $case is nom (the default), acc or dat. $article is the, a, no (kein), zu (zum or zur,
## with the dative) or none. $also is one more adjective. PRONOUN($card) is in the accusative.
## PLURAL($kind) has the cases nom, dat and weak, which follows “keine”.

letters = A B D K
rank =
    { $rank ->
        [1] Ass
        [11]
            { $case ->
               *[nom] Bube
                [acc] Buben
                [dat] Buben
            }
        [12] Dame
        [13] König
       *[other] { $rank }
    }
    .plural =
        { $rank ->
            [1] Asse
            [2] Zweien
            [3] Dreien
            [4] Vieren
            [5] Fünfen
            [6] Sechsen
            [7] Siebenen
            [8] Achten
            [9] Neunen
            [10] Zehnen
            [11] Buben
            [12] Damen
           *[13] Könige
        }
    .pronoun =
        { $rank ->
            [1] es
            [11] ihn
            [13] ihn
           *[other] sie
        }
suit =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
colour =
    { $colour ->
        [red] rot
       *[black] schwarz
    }
definite =
    { $rank ->
        [1]
            { $case ->
               *[nom] das
                [acc] das
                [dat] dem
            }
        [11] { definite.masculine }
        [13] { definite.masculine }
       *[other]
            { $case ->
               *[nom] die
                [acc] die
                [dat] der
            }
    }
    .masculine =
        { $case ->
           *[nom] der
            [acc] den
            [dat] dem
        }
indefinite =
    { $rank ->
        [1]
            { $case ->
               *[nom] ein
                [acc] ein
                [dat] einem
            }
        [11] { indefinite.masculine }
        [13] { indefinite.masculine }
       *[other]
            { $case ->
               *[nom] eine
                [acc] eine
                [dat] einer
            }
    }
    .masculine =
        { $case ->
           *[nom] ein
            [acc] einen
            [dat] einem
        }
determiner =
    { $article ->
        [the] { definite }{ " " }
        [a] { indefinite }{ " " }
        [no] k{ indefinite }{ " " }
        [zu]
            { $rank ->
                [1] zum
                [11] zum
                [13] zum
               *[other] zur
            }{ " " }
       *[none] { "" }
    }
# An adjective's. The dative always has an article.
ending =
    { $case ->
       *[nom]
            { $article ->
                [the] e
               *[other]
                    { $rank ->
                        [1] es
                        [11] er
                        [13] er
                       *[other] e
                    }
            }
        [acc]
            { $rank ->
                [1]
                    { $article ->
                        [the] e
                       *[other] es
                    }
                [11] en
                [13] en
               *[other] e
            }
        [dat] en
    }
opening =
    { determiner }{ $also ->
        [second] zweit{ ending }{ " " }
        [hidden] verdeckt{ ending }{ " " }
        [further] weiter{ ending }{ " " }
       *[none] { "" }
    }
a_rank = { indefinite } { rank }
any_suit = { opening }{ rank }
    .pronoun = { rank.pronoun }
card = { opening }{ suit }-{ rank }
    .kind = { kind }
    .colour = { colour }
    .pronoun = { rank.pronoun }
kind = { opening }{ colour }{ ending } { rank }
    .kind = { kind }
    .colour = { colour }
    .pronoun = { rank.pronoun }
    .plural =
        { $case ->
           *[nom] { colour }e { rank.plural }
            [weak] { colour }en { rank.plural }
            [dat]
                { colour }en { $rank ->
                    [1] Assen
                    [13] Königen
                   *[other] { rank.plural }
                }
        }
# FROM, TO and AT give a place with its preposition.
place =
    { $kind ->
       *[t] Spalte { $number }
        [f] Zielstapel { $number }
        [s] Folgenstapel { $number }
        [c] Freifeld { $number }
        [w]
            { $article ->
                [none] Ablage
               *[the] die Ablage
            }
        [stock]
            { $article ->
                [none] Talon
               *[the]
                    { $case ->
                       *[nom] der Talon
                        [acc] den Talon
                    }
            }
    }
    .from =
        { $kind ->
           *[t] aus Spalte { $number }
            [f] von Zielstapel { $number }
            [s] von Folgenstapel { $number }
            [c] von Freifeld { $number }
            [w] von der Ablage
            [stock] vom Talon
        }
    .to =
        { $kind ->
           *[t] auf Spalte { $number }
            [f] auf Zielstapel { $number }
            [s] auf Folgenstapel { $number }
            [c] auf Freifeld { $number }
            [w] auf die Ablage
            [stock] auf den Talon
        }
    .at =
        { $kind ->
           *[t] in Spalte { $number }
            [f] auf Zielstapel { $number }
            [s] auf Folgenstapel { $number }
            [c] auf Freifeld { $number }
            [w] auf der Ablage
            [stock] im Talon
        }
comma = { $first }, { $last }
and = { $first } und { $last }
