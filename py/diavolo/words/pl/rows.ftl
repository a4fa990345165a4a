gains =
    { $count ->
        [1] { $gain }
       *[other] w { $count } ruchach { AFTERWARDS($gain) }
    }
borrows = w { $count } ruchach { AFTERWARDS($gain) } i odzyskasz pustą kolumnę
best_to_deal =
    { $deals ->
        [1] nie widzę nic, co warto zrobić przed ostatnim rzędem
       *[other] nie widzę nic, co warto zrobić wcześniej
    }

turns_card = to odkryje kartę w { NAME($place, case: "loc") }
    .afterwards = odkryjesz kartę w { NAME($place, case: "loc") }
finishes_run = to ukończy sekwens
    .afterwards = ukończysz sekwens w { NAME($place, case: "loc") }
sends_run = ze stołu zejdzie 13 kart
    .afterwards = odłożysz pełny sekwens
sends_card = baza urośnie
    .afterwards = odłożysz { NAME($card, case: "acc") } na bazę
gains_space = to opróżni { NAME($place, case: "acc") }
    .afterwards = opróżnisz { NAME($place, case: "acc") }
joins = ta karta połączy się z { NAME($onto, case: "ins") }
    .afterwards = dołączysz { NAME($card, case: "acc") } do sekwensu
uncovers = to odsłoni { NAME($card, case: "acc") }
    .afterwards = odsłonisz { NAME($card, case: "acc") }
ready_to_deal =
    { $fills ->
        [yes] przed rozdaniem w każdej kolumnie musi leżeć karta
       *[no] to przygotuje kolumny na następny rząd
    }
    .afterwards =
        { $fills ->
            [yes] zapełnisz kolumny i będzie można rozdać
           *[no] przygotujesz kolumny na następny rząd
        }
plays_from_waste = to zdejmie kartę ze stosu odrzuconych
    .afterwards = zagrasz { NAME($card, case: "acc") } ze stosu odrzuconych
frees_cell = to zwolni komórkę
    .afterwards = zyskasz jedną wolną komórkę
ready_to_draw = to przygotuje stół na następną kartę
    .afterwards = przygotujesz stół na następną kartę
wins = wygrana będzie wtedy pewna
    .afterwards = zapewnisz sobie wygraną
loosens = nie widzę jeszcze wyjścia, ale to może pomóc
    .afterwards = uporządkujesz stół, choć nie widzę jeszcze wyjścia
