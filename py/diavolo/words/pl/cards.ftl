## The nouns. $case is nom (the default), gen, acc, ins or loc. GENDER($card) is m or f.
## PLURAL($kind) has the cases nom and gen, which are all that a count calls for.

# .ending is that of an adjective which agrees with the rank.
rank =
    { $case ->
       *[nom]
            { $rank ->
                [1] as
                [2] dwójka
                [3] trójka
                [4] czwórka
                [5] piątka
                [6] szóstka
                [7] siódemka
                [8] ósemka
                [9] dziewiątka
                [10] dziesiątka
                [11] walet
                [12] dama
               *[13] król
            }
        [gen]
            { $rank ->
                [1] asa
                [2] dwójki
                [3] trójki
                [4] czwórki
                [5] piątki
                [6] szóstki
                [7] siódemki
                [8] ósemki
                [9] dziewiątki
                [10] dziesiątki
                [11] waleta
                [12] damy
               *[13] króla
            }
        [acc]
            { $rank ->
                [1] asa
                [2] dwójkę
                [3] trójkę
                [4] czwórkę
                [5] piątkę
                [6] szóstkę
                [7] siódemkę
                [8] ósemkę
                [9] dziewiątkę
                [10] dziesiątkę
                [11] waleta
                [12] damę
               *[13] króla
            }
        [ins]
            { $rank ->
                [1] asem
                [2] dwójką
                [3] trójką
                [4] czwórką
                [5] piątką
                [6] szóstką
                [7] siódemką
                [8] ósemką
                [9] dziewiątką
                [10] dziesiątką
                [11] waletem
                [12] damą
               *[13] królem
            }
        [loc]
            { $rank ->
                [1] asie
                [2] dwójce
                [3] trójce
                [4] czwórce
                [5] piątce
                [6] szóstce
                [7] siódemce
                [8] ósemce
                [9] dziewiątce
                [10] dziesiątce
                [11] walecie
                [12] damie
               *[13] królu
            }
    }
    .plural =
        { $case ->
           *[nom]
                { $rank ->
                    [1] asy
                    [2] dwójki
                    [3] trójki
                    [4] czwórki
                    [5] piątki
                    [6] szóstki
                    [7] siódemki
                    [8] ósemki
                    [9] dziewiątki
                    [10] dziesiątki
                    [11] walety
                    [12] damy
                   *[13] króle
                }
            [gen]
                { $rank ->
                    [1] asów
                    [2] dwójek
                    [3] trójek
                    [4] czwórek
                    [5] piątek
                    [6] szóstek
                    [7] siódemek
                    [8] ósemek
                    [9] dziewiątek
                    [10] dziesiątek
                    [11] waletów
                    [12] dam
                   *[13] królów
                }
        }
    .gender =
        { $rank ->
            [1] m
            [11] m
            [13] m
           *[other] f
        }
    .ending =
        { $rank ->
            [1] { masculine }
            [11] { masculine }
            [13] { masculine }
           *[other] { feminine }
        }
masculine =
    { $case ->
       *[nom] y
        [gen] ego
        [acc] ego
        [ins] ym
        [loc] ym
    }
feminine =
    { $case ->
       *[nom] a
        [gen] ej
        [acc] ą
        [ins] ą
        [loc] ej
    }
suit =
    { $suit ->
        [C] trefl
        [D] karo
        [H] kier
       *[S] pik
    }
stem =
    { $colour ->
        [red] czerwon
       *[black] czarn
    }
colour = { stem }y
any_suit = { rank }
card = { rank } { suit }
    .kind = { kind }
    .colour = { colour }
    .gender = { rank.gender }
kind = { stem }{ rank.ending } { rank }
    .kind = { kind }
    .colour = { colour }
    .gender = { rank.gender }
    .plural =
        { $case ->
           *[nom] { stem }e { rank.plural }
            [gen] { stem }ych { rank.plural }
        }
# FROM, TO and AT give a place with its preposition.
place =
    { $kind ->
       *[t]
            { $case ->
               *[nom] kolumna { $number }
                [gen] kolumny { $number }
                [acc] kolumnę { $number }
                [ins] kolumną { $number }
                [loc] kolumnie { $number }
            }
        [f]
            { $case ->
               *[nom] baza { $number }
                [gen] bazy { $number }
                [acc] bazę { $number }
                [ins] bazą { $number }
                [loc] bazie { $number }
            }
        [s]
            { $case ->
               *[nom] baza sekwensów { $number }
                [gen] bazy sekwensów { $number }
                [acc] bazę sekwensów { $number }
                [ins] bazą sekwensów { $number }
                [loc] bazie sekwensów { $number }
            }
        [c]
            { $case ->
               *[nom] komórka { $number }
                [gen] komórki { $number }
                [acc] komórkę { $number }
                [ins] komórką { $number }
                [loc] komórce { $number }
            }
        [w]
            { $case ->
               *[nom] stos odrzuconych
                [gen] stosu odrzuconych
                [acc] stos odrzuconych
                [ins] stosem odrzuconych
                [loc] stosie odrzuconych
            }
        [stock]
            { $case ->
               *[nom] talia
                [gen] talii
                [acc] talię
                [ins] talią
                [loc] talii
            }
    }
    .from =
        { $kind ->
           *[t] z kolumny { $number }
            [f] z bazy { $number }
            [s] z bazy sekwensów { $number }
            [c] z komórki { $number }
            [w] ze stosu odrzuconych
            [stock] z talii
        }
    .to =
        { $kind ->
           *[t] do kolumny { $number }
            [f] na bazę { $number }
            [s] na bazę sekwensów { $number }
            [c] do komórki { $number }
            [w] na stos odrzuconych
            [stock] na talię
        }
    .at =
        { $kind ->
           *[t] w kolumnie { $number }
            [f] na bazie { $number }
            [s] na bazie sekwensów { $number }
            [c] w komórce { $number }
            [w] na stosie odrzuconych
            [stock] w talii
        }
    .gender =
        { $kind ->
            [w] m
           *[other] f
        }
comma = { $first }, { $last }
and = { $first } i { $last }
letters = A W D K
a_rank = { rank }
