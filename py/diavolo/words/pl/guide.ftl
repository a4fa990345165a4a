title = { $game }: jak grać
solitaire = Pasjans
goal_runs = Zbierz ze stołu dwie talie. Połowa kart trafia, od asa do króla, na cztery bazy barwne. Z drugiej połowy trzeba ułożyć cztery sekwensy od króla do asa, z kart na przemian czerwonych i czarnych.
goal_suits =
    Przenieś wszystkie { cards } na { $foundations ->
        [one] bazę
        [few] { $foundations } bazy
       *[many] { $foundations } baz
    }, układając każdą w jednym kolorze od asa do króla.
goal_only_runs =
    Ułóż wszystkie { cards } w { $runs ->
        [one] sekwens
        [few] { $runs } sekwensy
       *[many] { $runs } sekwensów
    }, każdy od króla do asa w jednym kolorze.
cards =
    { $cards ->
        [one] 1 karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }
passes =
    { $passes ->
        [one] 1 przejście
        [few] { $passes } przejścia
       *[many] { $passes } przejść
    }
at_a_time =
    { $draw ->
        [one] po jednej karcie
        [few] po { $draw } karty
       *[many] po { $draw } kart
    }

start_down = Układaj malejąco,
    .text = na przemian czerwone i czarne. Pustą kolumnę zajmuje tylko król.
start_any = Układaj malejąco
    .text = według wartości. Pustą kolumnę może zająć każda karta lub sekwens.
start_one_suit = Trzymaj się koloru,
    .text = gdy możesz: karta pasuje na każdy kolor, ale razem przenosi się tylko sekwens w jednym kolorze.
start_leaves = Ułóż sekwens
    .text = od króla do asa, a zejdzie ze stołu.
start_filled_rows = Rozdaj rząd
    .text = z talii, gdy utkniesz. Najpierw w każdej kolumnie musi leżeć karta.
start_pairs = Układaj rosnąco
    .text = od asów, według barw. Każda para pól A mieści jeden stos czerwony i jeden czarny.
start_suits = Układaj rosnąco
    .text = od asów, według kolorów, na polach A.
start_runs = Odłóż sekwens
    .text = na pole { LETTER(13) }→{ LETTER(1) }, gdy sięga od króla do asa.
start_rows = Rozdaj rząd
    .text = z talii, gdy utkniesz.
start_draw = Dobieraj
    .text =
        { $passes ->
            [endless] z talii { at_a_time }, przechodząc ją dowolnie wiele razy.
           *[other] z talii. Masz { passes }.
        }
start_choice = Nie spiesz się z odkładaniem.
    .text =
        { $take_back ->
            [yes] Zostaw kartę w kolumnie, jeśli trzeba na niej położyć inną. Możesz ją też cofnąć z bazy.
           *[no] Zostaw kartę w kolumnie, jeśli trzeba na niej położyć inną. Z bazy nie da się jej cofnąć.
        }

table = Stół
table_label =
    Nowe rozdanie: talia i { $foundations ->
        [one] pusta baza
        [few] { $foundations } puste bazy
       *[many] { $foundations } pustych baz
    } nad { $piles } kolumnami, każda z odkrytą wierzchnią kartą.
colours = Bazy barwne
    .text = Dwie pary, układane rosnąco od asów.
suits = Bazy
    .text =
        { $foundations ->
            [one] 1 stos układany
            [few] { $foundations } stosy układane
           *[many] { $foundations } stosów układanych
        } rosnąco od asów.
sequences = Bazy sekwensów
    .text = Po jednym polu na każdy pełny sekwens.
waste = Stos odrzuconych
    .text = Karty dobrane z talii. Wierzchnia może trafić do kolumny albo na bazę.
tableau = Kolumny
    .text = Jest ich { $piles } i to w nich toczy się gra. Zakryta karta odwraca się, gdy tylko ją odsłonisz.
stock = Talia
    .text =
        { $deals_rows ->
            [yes] { cards }. Naciśnięcie rozdaje po jednej odkrytej karcie do każdej kolumny, od lewej do prawej, także do pustych. Talię przechodzi się tylko raz.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Talia
    .text =
        { cards }, czyli { $deals ->
            [one] 1 rząd
            [few] { $deals } rzędy
           *[many] { $deals } rzędów
        }. Naciśnięcie rozdaje po jednej odkrytej karcie do każdej kolumny. Talię przechodzi się tylko raz.
stock_draws =
    { $draw ->
        [1] { cards }; dobierasz po jednej.
       *[other] { cards }; dobierasz po { $draw }, a na końcu tyle, ile zostało.
    }
stock_passes =
    { $passes ->
        [endless] Gdy się skończy, naciśnij ją, by odwrócić stos odrzuconych, bez tasowania i dowolnie wiele razy.
       *[other] Gdy się skończy, naciśnij ją, by odwrócić stos odrzuconych, bez tasowania. Masz w sumie { passes }.
    }

building = Układanie malejąco
    .text = W kolumnach kartę kładzie się na kartę o jeden wyższą i przeciwnej barwy. Tak ułożone karty tworzą sekwens; możesz przenieść cały albo tylko jego koniec. Pustą kolumnę może zająć tylko król, sam lub na czele sekwensu.
building_any = Układanie malejąco
    .text = Kartę kładzie się na dowolną kartę o jeden wyższą. Karty ułożone malejąco w jednym kolorze tworzą sekwens; możesz przenieść cały albo tylko jego koniec. Na asa nic się nie kładzie, a króla można przenieść tylko do pustej kolumny.
mixing = Mieszanie kolorów
    .text = Możesz kłaść karty na inny kolor i często trzeba to robić. Wtedy jednak nie przenosi się ich razem: te pod sekwensem są przyciemnione i czekają, aż go zdejmiesz.
spaces = Puste kolumny
    .text = Pustą kolumnę może zająć każda karta, sekwens lub jego koniec. To twoje pole manewru: odstawiaj tam karty, gdy porządkujesz kolumnę, a potem staraj się znów zwolnić miejsce.
dealing_filled = Rozdawanie rzędu
    .text = Nowe karty spadają na twoje sekwensy, czy pasują, czy nie, więc najpierw zrób porządek. Talia nie rozda kart, dopóki jakaś kolumna jest pusta: połóż tam cokolwiek, w razie potrzeby dzieląc sekwens.
leaving = Pełne sekwensy
    .text = Gdy sekwens w jednym kolorze sięga od króla do asa, schodzi ze stołu na dobre. W ustawieniach możesz sprawić, by czekał, aż go odłożysz. Zaczynasz z 500 punktami, płacisz 1 za każdy ruch lub rząd i dostajesz 100 za każdy sekwens.
dealing = Rozdawanie rzędu
    .text = Możesz rozdawać, kiedy chcesz, ale nowe karty spadają na twoje sekwensy, czy pasują, czy nie. Przenieść można tylko sekwens z końca kolumny, więc reszta czeka, aż się do niej dokopiesz.
drawing = Dobieranie { at_a_time }
    .text = Widzisz wszystkie dobrane karty, ale musisz zagrać wierzchnią, by dostać się do następnej. Każda karta wzięta ze stosu odrzuconych przesuwa dalsze, więc w następnym przejściu na wierzchu będą inne.
pairs = Układanie rosnąco, w parach
    .text = Baza barwna zaczyna się od asa i rośnie w jego barwie, czerwonej lub czarnej: kolor nie ma znaczenia. Cztery bazy tworzą dwie pary, a każda para mieści jeden stos czerwony i jeden czarny. { take_back }
climbing = Układanie rosnąco
    .text = Pustą bazę może rozpocząć dowolny as; potem rośnie ona w jego kolorze. { take_back }
runs = Pełne sekwensy
    .text = Gdy sekwens sięga od króla do asa, odłóż wszystkie 13 kart na bazę sekwensów. Sekwens czeka, aż to zrobisz, i nigdy nie wraca.
choice = Baza czy sekwens?
    .text = Są cztery czerwone szóstki i tak samo po cztery karty każdej wartości i barwy. Dwie muszą skończyć na bazach, a dwie w sekwensach. Ty decydujesz, która gdzie trafi, i na tym polega ta gra.
trap = Pułapka trzeciego sekwensu
    .text = Do wygranej trzeba dwóch sekwensów z czerwonym królem i dwóch z czarnym. Wolno odłożyć trzeci tej samej barwy, ale zabiera on karty potrzebne na bazach i partia jest przegrana. Gra najpierw cię ostrzeże.
take_back =
    { $take_back ->
        [yes] Wierzchnią kartę bazy można cofnąć do kolumny.
       *[no] Karta odłożona na bazę nigdy nie wraca.
    }

verdict =
    { $verdict ->
       *[yes] Tak.
        [no] Nie.
        [beware] Uwaga.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_down = Czerwona siódemka pasuje na czarną ósemkę.
picture_same_colour = Barwy muszą iść na przemian.
picture_run = Sekwens przenosi się w całości.
picture_space = Pustą kolumnę może zająć tylko król.
picture_ordered_end = Czwórka i trójka leżą po kolei.
picture_buried = Dziewiątka utknęła pod czwórką.
picture_fan = Zagranie piątki uwalnia waleta.
picture_colour = Karo może leżeć na kierze.
picture_other_colour = Czerwony stos zostaje czerwony.
picture_pair = Czarny as dopełnia parę.
picture_pair_taken = Ta para ma już czerwony stos.
picture_ace = As rozpoczyna stos.
picture_suit = Następna karta w kolorze.
picture_other_suit = Sama barwa nie wystarczy.
picture_finished = Od króla do asa, w całości.
picture_rank = Siódemka pasuje na ósemkę.
picture_wrong_rank = Karta musi być o jeden niższa.
picture_suit_run = Sekwens przenosi się w całości.
picture_any_suit = Pasuje na każdy kolor.
picture_mixed_run = Dwóch kolorów nie przenosi się razem.
picture_any_space = To nie musi być król.
picture_covered = Dziewiątka utknęła pod czwórką.
picture_suit_finished = Od króla do asa, w jednym kolorze.
picture_either = Na bazę z czerwoną piątką czy na czarną siódemkę, gdzie przyjmie czarną piątkę?
picture_third = Dwa czerwone króle są już odłożone.

move_label = { CAPITAL($moving) }, ruch na { $target }
either_label = { CAPITAL($moving) }, ruch na { $target } albo na { $other }
run_label = sekwens od { NAME($first, case: "gen") } do { NAME($last, case: "gen") }
fan_label = { $card } na wierzchu stosu odrzuconych
card_label =
    { $kind ->
       *[t] { NAME($card, case: "acc") } w kolumnie
        [f] { NAME($card, case: "acc") } na bazie
    }
empty_label =
    { $kind ->
       *[t] pustą kolumnę
        [f] pustą bazę
        [s] bazę sekwensów
    }
beside_label = { $target }, obok { NAME($cards, case: "gen") }

controls = Sterowanie
drag = Przeciągnięcie
    .text = Przenieś kartę lub sekwens na podświetlone miejsce.
tap = Kliknięcie lub dotknięcie
    .text = Karta idzie na najlepsze miejsce. Gdy naprawdę jest wybór, miejsca się podświetlają: wybierz jedno.
tap_suit = Kliknięcie lub dotknięcie
    .text = Karta lub sekwens idzie na swój kolor, w drugiej kolejności na inny, a w ostatniej do pustej kolumny.
double_click = Dwuklik lub prawy przycisk
    .text = Karta idzie na bazę.
crowded = Ciasna kolumna
    .text = Przytrzymaj, by ją rozsunąć.
hint = Porada
    .text = Pokazuje dobry ruch, biorąc pod uwagę tylko karty, które już znasz.
ask = Czy mogę jeszcze wygrać?
    .text = Komputer zagląda w zakryte karty, więc wygrana liczy się potem jako wygrana z pomocą.
keyboard = Klawiatura
    .text = Każdy ruch ma swój klawisz. Naciśnij { $key }, by zobaczyć listę.
help_key = ?

strategy = Strategia
odds = Szanse
relatives = Reszta rodziny
