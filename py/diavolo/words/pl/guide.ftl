title = { $game }: jak grać
solitaire = Pasjans
goal_foundations =
    Przenieś wszystkie { cards } na { $foundations ->
        [one] bazę
        [few] { $foundations } bazy
       *[many] { $foundations } baz
    }, układając każdą { $colour_or_suit } od asa do króla.
goal_sequences =
    Ułóż wszystkie { cards } w { $runs ->
        [one] sekwens
        [few] { $runs } sekwensy
       *[many] { $runs } sekwensów
    }, każdy od króla do asa, { $order }.
goal_both =
    Zbierz ze stołu wszystkie { cards }. Odłóż { $climbing } z nich na bazy, od asa do króla, układając każdą bazę { $colour_or_suit }. Z pozostałych { $others } trzeba ułożyć { $runs ->
        [one] sekwens
        [few] { $runs } sekwensy
       *[many] { $runs } sekwensów
    } od króla do asa, { $order }.

builds_alternate = W kolumnach kartę kładzie się na kartę o jeden wyższą i przeciwnej barwy.
builds_suit = W kolumnach kartę kładzie się na kartę o jeden wyższą w tym samym kolorze.
builds_any = W kolumnach kartę kładzie się na dowolną kartę o jeden wyższą.
start_builds_alternate = na przemian czerwone i czarne.
start_builds_suit = w tym samym kolorze.
start_builds_any = tylko według wartości.
kings_only_yes = Pustą kolumnę może zająć tylko król.
kings_only_no = Pustą kolumnę może zająć każda karta.
runs_alternate = Karty ułożone malejąco, na przemian czerwone i czarne, tworzą sekwens.
runs_suit = Karty ułożone malejąco w jednym kolorze tworzą sekwens.
runs_any = Karty ułożone malejąco tworzą sekwens bez względu na kolor.
in_runs_alternate = w naprzemiennych barwach
in_runs_suit = w jednym kolorze
in_runs_any = w dowolnych kolorach
carries_run = Możesz przenieść cały sekwens albo tylko jego koniec.
carries_any = Każdą odkrytą kartę można przenieść, choćby leżała głęboko. Idą z nią wszystkie karty, które na niej leżą, po kolei czy nie.
carries_single =
    Karty przenosi się pojedynczo, ale możesz przenieść sekwens naraz, jeśli jest miejsce, by zrobić to karta po karcie. { $cells ->
        [0] Jedna dodatkowa pusta kolumna pozwala przenieść dwie karty, a każda następna podwaja tę liczbę.
       *[other] Policz puste komórki i dodaj jeden: tyle kart możesz przenieść. Każda dodatkowa pusta kolumna podwaja tę liczbę.
    }
by_colour_yes = Baza barwna zaczyna się od asa i rośnie w jego barwie, czerwonej lub czarnej: kolor nie ma znaczenia. Bazy tworzą pary, a każda para mieści jeden stos czerwony i jeden czarny.
by_colour_no = Pustą bazę może rozpocząć dowolny as; potem rośnie ona w jego kolorze.
in_by_colour_yes = w jednej barwie
in_by_colour_no = w jednym kolorze
take_back_yes = Wierzchnią kartę bazy można cofnąć do kolumny.
take_back_no = Karta odłożona na bazę nigdy nie wraca.
runs_leave_yes = Sekwens schodzi sam, ale w ustawieniach możesz sprawić, by czekał, aż go odłożysz.
runs_leave_no = Sekwens czeka, aż go odłożysz.
deals_rows_yes =
    { stock_cards }, czyli { $deals ->
        [one] 1 rząd
        [few] { $deals } rzędy
       *[many] { $deals } rzędów
    }. Naciśnięcie rozdaje po jednej odkrytej karcie do każdej kolumny, od lewej do prawej. Talię przechodzi się tylko raz.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = Możesz rozdawać, kiedy chcesz, a puste kolumny też dostają kartę.
deals_to_spaces_no = Talia nie rozda kart, dopóki jakaś kolumna jest pusta, więc najpierw zapełnij wszystkie.
score_klondike = Każda karta odłożona na bazę daje 10 punktów.
score_diavolo = Każda karta odłożona na bazę daje 10 punktów. Ruch z kolumny do kolumny kosztuje 1 punkt, chyba że odkrywa kartę.
score_spider = Zaczynasz z 500 punktami, płacisz 1 za każdy ruch lub rząd i dostajesz 100 za każdy odłożony pełny sekwens.
score_vegas = Dolary są tylko na niby. Płacisz { $cards } $ za rozdanie i dostajesz 5 $ za każdą kartę odłożoną na bazę.
shuffle_standard = Ten sam numer rozdania zawsze daje te same karty, więc znajomi mogą zagrać to samo rozdanie.
shuffle_microsoft = Karty są tasowane jak w grze FreeCell Microsoftu. Na stole FreeCell znane stamtąd numery rozdań dają tu te same karty.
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
start_carries_any = Przenoś dowolną odkrytą kartę
    .text = ze wszystkimi, które na niej leżą, po kolei czy nie.
start_carries_single = Przenoś po jednej karcie
    .text = albo cały sekwens, jeśli jest miejsce, by zrobić to karta po karcie.
start_unbroken = Nie przerywaj sekwensów,
    .text = jeśli nie musisz: razem przenosi się tylko karty ułożone { $order }.
start_cells = Odstaw kartę
    .text = do komórki, by dostać się do kart pod nią.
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
            [1] z talii { at_a_time }. Masz tylko jedno przejście.
           *[other] z talii { at_a_time }. Masz { passes }.
        }
start_choice = Nie spiesz się z odkładaniem.
    .text =
        { $take_back ->
            [yes] Zostaw kartę w kolumnie, jeśli trzeba na niej położyć inną. Możesz ją też cofnąć z bazy.
           *[no] Zostaw kartę w kolumnie, jeśli trzeba na niej położyć inną. Z bazy nie da się jej cofnąć.
        }

table = Stół
table_label =
    Nowe rozdanie: { $foundations ->
        [one] pusta baza
        [few] { $foundations } puste bazy
       *[many] { $foundations } pustych baz
    } nad { $piles ->
        [1] jedną kolumną
       *[other] { $piles } kolumnami
    }.
cells = Komórki
    .text =
        { $cells ->
            [one] Jedno miejsce na jedną kartę.
            [few] { $cells } miejsca, każde na jedną kartę.
           *[many] { $cells } miejsc, każde na jedną kartę.
        }
colours = Bazy barwne
    .text =
        { $pairs ->
            [one] Jedna para, układana
            [few] { $pairs } pary, układane
           *[many] { $pairs } par, układanych
        } rosnąco od asów.
suits = Bazy
    .text =
        { $foundations ->
            [one] Jeden stos, układany rosnąco od asa.
            [few] { $foundations } stosy, układane rosnąco od asów.
           *[many] { $foundations } stosów, układanych rosnąco od asów.
        }
sequences = Bazy sekwensów
    .text = Po jednym polu na każdy pełny sekwens.
waste = Stos odrzuconych
    .text = Karty dobrane z talii. Zagrać można tylko wierzchnią.
tableau = Kolumny
piles =
    { $piles ->
        [one] Jedna kolumna, w której
        [few] { $piles } kolumny, w których
       *[many] { $piles } kolumn, w których
    } toczy się gra.
face_down_some = Zakryta karta odwraca się, gdy tylko ją odsłonisz.
face_down_none = Wszystkie karty są tu odkryte.
stock = Talia
stock_cards = { cards }
stock_draws =
    { $draw ->
        [1] { stock_cards }; dobierasz po jednej.
       *[other] { stock_cards }; dobierasz po { $draw }, a na końcu tyle, ile zostało.
    }
stock_passes =
    { $passes ->
        [endless] Gdy się skończy, naciśnij ją, by odwrócić stos odrzuconych, bez tasowania i dowolnie wiele razy.
        [1] Talię przechodzi się tylko raz.
       *[other] Gdy się skończy, naciśnij ją, by odwrócić stos odrzuconych, bez tasowania. Masz w sumie { passes }.
    }

building = Układanie malejąco
carrying = Przenoszenie kilku kart
breaking = Przerwane sekwensy
    .text = Możesz położyć kartę tam, gdzie nie przedłuża sekwensu, i często trzeba to robić. Wtedy jednak kart nie przenosi się razem: te pod spodem są przyciemnione i czekają, aż ją zdejmiesz.
using_cells = Komórki
    .text = Komórka mieści jedną dowolną kartę, dopóki nie zagrasz jej do kolumny albo na bazę. Zwalniaj komórki jak najszybciej: to twoje pole manewru.
spaces = Puste kolumny
    .text = Puste kolumny to twoje pole manewru: odstawiaj tam karty, gdy porządkujesz kolumnę, a potem staraj się znów zwolnić miejsce.
dealing = Rozdawanie rzędu
rows_land = Nowe karty spadają na twoje sekwensy, czy pasują, czy nie, więc najpierw zrób porządek.
drawing = Dobieranie { at_a_time }
draw_top = Widzisz wszystkie dobrane karty, ale musisz zagrać wierzchnią, by dostać się do następnej.
draw_shifts = Każda karta wzięta ze stosu odrzuconych przesuwa dalsze, więc w następnym przejściu na wierzchu będą inne.
climbing = Układanie rosnąco
sending = Pełne sekwensy
finished_run = Gdy sekwens { $order } sięga od króla do asa, wszystkie 13 kart trafia na bazę sekwensów i nigdy nie wraca.
choice = Baza czy sekwens?
choice_colours =
    W grze { $cards ->
        [one] jest { $cards } czerwona szóstka
        [few] są { $cards } czerwone szóstki
       *[many] jest { $cards } czerwonych szóstek
    } i tyle samo kart każdej innej wartości i barwy. Trzeba odłożyć { $up } z nich na bazy, a { $in_runs } ułożyć w sekwensach. Ty decydujesz, która gdzie trafi, i na tym polega ta gra.
choice_suits =
    W grze { $cards ->
        [one] jest { $cards } karta
        [few] są { $cards } karty
       *[many] jest { $cards } kart
    } każdej wartości. Trzeba odłożyć { $up } z nich na bazy, a { $in_runs } ułożyć w sekwensach, więc pomyśl, zanim którąś odłożysz.
trap =
    { $runs ->
        [2] Pułapka trzeciego sekwensu
       *[other] O jeden sekwens za dużo
    }
    .text =
        Do wygranej trzeba { $runs ->
            [1] jednego sekwensu z czerwonym królem i jednego z czarnym
           *[other] { $runs } sekwensów z czerwonym królem i { $runs } z czarnym
        }. Wolno odłożyć jeszcze jeden tej samej barwy, ale zabiera on karty potrzebne na bazach i partia jest przegrana. Gra najpierw cię ostrzeże.
scoring = Punktacja
points_turned = Odkrycie zakrytej karty daje 5 punktów.
points_waste = Karta zagrana ze stosu odrzuconych do kolumny daje 5 punktów.
points_back_klondike = Cofnięcie karty z bazy kosztuje 15 punktów.
points_back_diavolo = Cofnięcie karty z bazy kosztuje 10 punktów.
points_redeal_klondike =
    { $draw ->
        [1] Każde odwrócenie stosu odrzuconych kosztuje 100 punktów.
       *[other] Dwa pierwsze odwrócenia stosu odrzuconych są darmowe, a każde następne kosztuje 20 punktów.
    }
points_redeal_diavolo = Każde odwrócenie stosu odrzuconych kosztuje 50 punktów.
deal_numbers = Numery rozdań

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
picture_builds_alternate = Czerwona siódemka pasuje na czarną ósemkę.
picture_builds_suit = Siódemka pasuje na ósemkę w swoim kolorze.
picture_builds_any = Siódemka pasuje na ósemkę.
picture_not_alternate = Barwy muszą iść na przemian.
picture_not_suit = Kolor musi być ten sam.
picture_run = Sekwens przenosi się w całości.
picture_space = Pustą kolumnę może zająć tylko król.
picture_buried = Walet utknął pod czwórką.
picture_carried = Walet zabiera ze sobą czwórkę i dziewiątkę.
picture_by_cell = Pusta komórka pozwala przenieść dwie karty.
picture_by_space = Pusta kolumna pozwala przenieść dwie karty.
picture_no_room = Na trzy karty trzeba więcej miejsca.
picture_off_run = Ósemka przyjmie każdą siódemkę.
picture_broken_run = Te dwie karty to nie sekwens.
picture_cell = Pusta komórka przyjmie każdą kartę.
picture_full_cell = Komórka mieści tylko jedną kartę.
picture_fan = Zagranie piątki uwalnia waleta.
picture_colour = Karo może leżeć na kierze.
picture_other_colour = Czerwony stos zostaje czerwony.
picture_pair = Czarny as dopełnia parę.
picture_pair_taken = Ta para ma już czerwony stos.
picture_ace = As rozpoczyna stos.
picture_suit = Następna karta w kolorze.
picture_other_suit = Stos trzyma się swojego koloru.
picture_finished = Od króla do asa, w całości.
picture_wrong_rank = Karta musi być o jeden niższa.
picture_any_space = To nie musi być król.
picture_either = Na bazę z piątką czy na siódemkę w kolumnie, gdzie przyjmie inną piątkę?
picture_too_many =
    Odłożono już { $count ->
        [one] czerwonego króla
        [few] { $count } czerwone króle
       *[many] { $count } czerwonych królów
    }.

move_label = { CAPITAL($moving) }, ruch na { $target }
either_label = { CAPITAL($moving) }, ruch na { $target } albo na { $other }
run_label = sekwens od { NAME($first, case: "gen") } do { NAME($last, case: "gen") }
fan_label = { $card } na wierzchu stosu odrzuconych
card_label =
    { $kind ->
       *[t] { NAME($card, case: "acc") } w kolumnie
        [f] { NAME($card, case: "acc") } na bazie
        [c] { NAME($card, case: "acc") } w komórce
    }
empty_label =
    { $kind ->
       *[t] pustą kolumnę
        [f] pustą bazę
        [s] bazę sekwensów
        [c] pustą komórkę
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
ask_open = Czy mogę jeszcze wygrać?
    .text = Komputer sprawdza za ciebie dalsze ruchy, więc wygrana liczy się potem jako wygrana z pomocą.
keyboard = Klawiatura
    .text = Każdy ruch ma swój klawisz. Naciśnij { $key }, by zobaczyć listę.
help_key = ?

strategy = Strategia
odds = Szanse
relatives = Reszta rodziny
