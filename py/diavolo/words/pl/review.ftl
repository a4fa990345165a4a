mistake = { $played } Lepiej było { $better }.
praise = Dobry wybór: { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Pech: dobrano { NAME($card, case: "acc") }
       *[no] Pech: { AT($place) } odkryto { NAME($card, case: "acc") }
    }, a najbardziej { GENDER($wanted) ->
        [m] pomógłby
       *[f] pomogłaby
    } { $wanted }. Nie dało się tego przewidzieć.

drew = Dobrano kartę.
    .tempting = To lepsze niż dobranie karty.
drew_past = Dobrano kartę, zamiast zagrać { NAME($card, case: "acc") }.
redealt = Odwrócono stos odrzuconych.
    .tempting = To lepsze niż odwrócenie stosu odrzuconych.
sent_up = Odłożono na bazę { NAME($card, case: "acc") } { FROM($source) }.
    .tempting = To lepsze niż odłożenie na bazę { NAME($card, case: "gen") } { FROM($source) }.
moved = Przeniesiono { NAME($card, case: "acc") } { FROM($source) }.
    .tempting = To lepsze niż przeniesienie { NAME($card, case: "gen") } { FROM($source) }.
took_back = Cofnięto { NAME($card, case: "acc") } z bazy { TO($target) }.
sent_run =
    { $losing ->
        [yes] Odłożono trzeci sekwens z królem tej samej barwy.
       *[no] Odłożono sekwens { FROM($source) }.
    }
    .tempting = To lepsze niż odłożenie sekwensu { FROM($source) }.

which =
    { $same ->
        [yes]
            { GENDER($card) ->
                [m] go
               *[f] ją
            }
       *[no] { NAME($card, case: "acc") } { FROM($source) }
    }
go =
    { $up ->
        [yes] odłożyć { which } na bazę
       *[no] przenieść { which } { TO($target) }
    }
turn =
    { go }, by odkryć { $count ->
        [1] ostatnią kartę
       *[other] jedną z { $count } kart
    } pod spodem
empty = { go }, by opróżnić kolumnę
play_waste = { go }, by mieć o kartę mniej do zagrania
uncover = { go }, by odsłonić { NAME($other, case: "acc") }
make_place = { go }, by zrobić miejsce dla { NAME($other, case: "gen") }
use_place = { go }, póki jest tam miejsce
build_up = { go }, by potem odłożyć { NAME($other, case: "acc") }
up_to_keep_place = { go }, by zachować { NAME($place, case: "acc") } dla { rival }
up_for =
    { $follows ->
        [yes] { go }, by potem odłożyć { NAME($other, case: "acc") } { FROM($other_source) }
       *[no] { go }, by zrobić miejsce dla { NAME($other, case: "gen") } { FROM($other_source) }
    }
unbury = { go }, a potem odłożyć na bazę { NAME($other, case: "acc") } spod spodu
take_back_for = cofnąć { NAME($card, case: "acc") } z bazy { TO($target) }, dla { NAME($other, case: "gen") } { FROM($other_source) }
finish_run =
    { $back ->
        [yes] cofnąć { NAME($card, case: "acc") } z bazy { TO($target) }
       *[no] { go }
    }, by dokończyć i odłożyć sekwens
send_run =
    odłożyć sekwens { FROM($source) }, by { $turns ->
        [yes] odkryć kartę
       *[no] opróżnić kolumnę
    }
rival =
    { $is_same_kind ->
        [yes]
            { GENDER($other) ->
                [m] innego
               *[f] innej
            } { NAME($other, case: "gen") }
       *[no] { NAME($other, case: "gen") }
    }
wait =
    { $redeal ->
        [yes] odwrócić stos odrzuconych
       *[no] dobrać kartę
    }
wait_to_keep_place = { wait } i zachować { NAME($place, case: "acc") } dla { rival }
wait_to_keep_card = { wait } i zostawić { NAME($card, case: "acc") } jako miejsce dla { NAME($other, case: "gen") }
wait_to_keep_top = { wait }, by wciąż móc cofnąć { NAME($card, case: "acc") } dla { NAME($other, case: "gen") }
wait_to_keep_run = { wait }, bo do wygranej trzeba dwóch sekwensów z czerwonym królem i dwóch z czarnym

habit_missed_move = Pomijasz karty, które da się zagrać. Zanim dobierzesz, sprawdź kartę ze stosu odrzuconych i każdą kolumnę.
habit_take_back = Zostawiasz na bazach karty, które mogłyby pomóc. Cofnij którąś, by zrobić miejsce.
habit_make_way = Nie zauważasz ruchów, które wymagają dwóch kroków. Sprawdź, czy odłożenie karty albo przeniesienie części sekwensu uwolni inną kartę.
habit_keep_down = Za wcześnie odkładasz karty na bazy. Zostaw kartę w kolumnie, jeśli trzeba będzie na niej położyć kartę, która dopiero się pojawi.
habit_keep_place = Zajmujesz miejsca potrzebne innym kartom. Zanim to zrobisz, pomyśl, co jeszcze na nie czeka.
habit_dig_deep = Najpierw odkrywasz karty w krótkich kolumnach. Gdy masz wybór, zacznij od kolumny, w której jest najwięcej zakrytych kart.
habit_third_run = Odkładasz trzy sekwensy z królami tej samej barwy. Do wygranej trzeba dwóch królów czerwonych i dwóch czarnych.

accuracy = Dokładność: { $accuracy } na 100
cost_most =
    Najdroższy błąd: { $habit ->
        [take_back] niecofanie kart z baz
        [make_way] pomijanie ruchów z dwóch kroków
        [keep_down] zbyt wczesne odkładanie kart
        [keep_place] zajmowanie miejsc potrzebnych innym kartom
        [dig_deep] zaczynanie od krótkich kolumn
        [third_run] trzeci sekwens z królem tej samej barwy
       *[missed_move] pomijanie kart, które dało się zagrać
    }.
early_deals =
    { $count ->
        [1] Raz
       *[other] { $count } razy
    } rozdano rząd za wcześnie.
unfinished = Niedokończona partia ma niższą ocenę.
won =
    Wygrana w { $count ->
        [1] 1 ruchu
       *[other] { $count } ruchach
    }.
lost_by_move = Ruch { $number } przesądził o przegranej.
winnable_until = Po ruchu { $number } dało się jeszcze wygrać. Nie wiadomo, czy ruch { $next } to zmienił.
still_winnable = Partię da się jeszcze wygrać.
conclusion = Koniec analizy
watch = Obejrzyj
practise = Ćwicz
done = Gotowe
retry = Powtórz

find_better = Twój ruch: { $played }. Znajdź lepszy i wykonaj go.
find_better_than_stock =
    { $did ->
        [redeal] Odwrócono stos odrzuconych.
        [deal] Rozdano rząd.
       *[draw] Dobrano kartę.
    } Znajdź lepszy ruch i wykonaj go.
show_answer = Pokaż ruch
checking = Sprawdzam twój ruch…
same_move = To ten sam ruch co w partii. Spróbuj innego.
not_best = Jest lepszy ruch. Spróbuj jeszcze raz.
loses_too = To też przegrywa. Spróbuj innego ruchu.
cannot_tell = Nie wiem, czy ten ruch wygrywa. Spróbuj innego.
go_on = A co zagrasz potem?
found = Brawo!
already_lost = Ale partia była już przegrana.
lost_unseen = Partia jest już przegrana, choć nie widać tego po znanych dotąd kartach.
repeated_title = Ruch { $number }: jeden z { $count } podobnych błędów

percent = { $percent }%
legend_chance = Szansa wygranej
legend_winnable = Do wygrania
legend_lost = Przegrana
legend_mistake = Błąd
legend_turning_point = Zgubny ruch
legend_luck = Pech
legend_best = Najlepszy ruch
legend_early_deal = Wczesny rząd

past_label = Dawna partia: rozdanie { $deal }
past_opened = Dawna partia: { $game }, rozdanie { $deal }.
past_costs = Analiza zagląda w zakryte karty tego rozdania. Jeśli później je wygrasz, nie wliczy się to do odsetka wygranych.
past_costs_open = Analiza szuka rozwiązania tego rozdania. Jeśli później je wygrasz, nie wliczy się to do odsetka wygranych.
past_is_fixed = To dawna partia, więc jej ruchów nie można zmienić.
past_missing = Ruchy tej partii nie są zapisane na tym urządzeniu.

no_chances = Dla gry { $game } szansa na wygraną nie jest pokazywana: żadne oszacowanie nie było dość dokładne.
summary =
    Szansa przeciętnego gracza: { $first }% na początku, { $last }% po { $count ->
        [one] 1 ruchu
        [few] { $count } ruchach
       *[many] { $count } ruchach
    }.
lost_at = Ruch { $number } ({ $move }), −{ $points }: { $reason }
gained_at = Ruch { $number } ({ $move }), +{ $points }: { $reason }
repeated_at = Ruch { $number } ({ $move }) i podobne, razem { $count }, −{ $points }: { $reason }
no_mistakes = Żaden twój ruch nie był dużym błędem.
