deal = Rozdanie { $deal }
moves =
    { $count ->
        [one] 1 ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
todays_deal = Rozdanie dnia
score = Wynik { NUMBER($score, useGrouping: "true") }
score_to_beat = Wynik { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] −{ NUMBER($amount, useGrouping: "true") } $
       *[no] { NUMBER($amount, useGrouping: "true") } $
    }
dollars_to_beat = { $dollars } (cel { $beat })
running_total = Saldo { $dollars }
dollars_line = { $deal }: mój wynik to { $dollars }. Pobijesz to? { $link }
beaten_in_play = { $outcome }!
against_dollars =
    { $way ->
        [beaten] Wynik { $beat } pobity
        [tied] Wynik { $beat } wyrównany
       *[short] Do wyniku { $beat } zabrakło { $by }
    }
today =
    { $unplayed ->
        [yes] Dziś: jeszcze nierozegrane
       *[no] Dziś
    }
seated = { $game }, rozdanie { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Odwróć
mark_spent = Pusta
empty =
    { GENDER($place) ->
        [m] pusty
       *[f] pusta
    }
face_up =
    { $up ->
        [one] 1 odkryta
        [few] { $up } odkryte
       *[many] { $up } odkrytych
    }
top = { $place }: { $card }.
no_top = { $place }: { empty }.
pile_empty = { CAPITAL($place) }, { empty }
pile_hidden =
    { CAPITAL($place) }, { $down ->
        [one] 1 zakryta
        [few] { $down } zakryte
       *[many] { $down } zakrytych
    }, { face_up }
pile_open = { CAPITAL($place) }, { face_up }
pile_stacked =
    { CAPITAL($place) }, { $up ->
        [one] 1 karta
        [few] { $up } karty
       *[many] { $up } kart
    }
pile_mixed =
    { $pile }, { $count ->
        [one] przenieść można tylko wierzchnią kartę
        [few] razem można przenieść { $count } wierzchnie karty
       *[many] razem można przenieść { $count } wierzchnich kart
    }
has_run = { $pile }, z pełnym sekwensem gotowym do odłożenia
takes_run = { pile_empty }, przyjmuje pełny sekwens od króla do asa
takes_ace = { pile_empty }, przyjmuje { NAME($ace, case: "acc") }
takes_any_ace = { pile_empty }, przyjmuje dowolnego asa
stock = Talia, { $state }
stock_draw = Dobierz z talii, { $state }
stock_deal = Rozdaj rząd z talii, { $state }
stock_redeal = Odwróć stos odrzuconych, { $state }
stock_spent = talia jest pusta i nie ma już przejść
cards_left =
    { $count ->
        [one] została 1 karta
        [few] zostały { $count } karty
       *[many] zostało { $count } kart
    }
passes_left =
    jeszcze { $count ->
        [one] 1 przejście
        [few] { $count } przejścia
       *[many] { $count } przejść
    }
last_pass = ostatnie przejście
only_pass = jedno przejście
cards_and_passes = { cards_left }, { $passes }
rows_left =
    { $count ->
        [one] ostatni rząd
        [few] jeszcze { $count } rzędy
       *[many] jeszcze { $count } rzędów
    }
run =
    { $card } i jeszcze { $count ->
        [one] 1 karta
        [few] { $count } karty
       *[many] { $count } kart
    }
finished_run = pełny sekwens z { NAME($card, case: "ins") }
onto = { $card } { AT($place) }
    .to = na { NAME($card, case: "acc") } { AT($place) }
move = { $cards } { FROM($source) } { TO($target) }
move_in_full = { $card } { FROM($source) } { TO($target) }
to_draw = dobranie z talii
to_deal = rozdanie rzędu
to_redeal = odwrócenie stosu odrzuconych
turned = { CAPITAL($move) }. Odkryto { NAME($card, case: "acc") }.
uncovered = { CAPITAL($move) }. Odsłonięto { NAME($card, case: "acc") }.
emptied = { CAPITAL($move) }. { CAPITAL($place) } jest { empty }.
drew = Dobrano { NAME($cards, case: "acc") }. { CAPITAL($stock) }.
dealt_row = Rozdano, od lewej do prawej: { NAME($cards, case: "acc") }. { CAPITAL($stock) }.
redealt = Odwrócono stos odrzuconych: { $stock }.
more_moves = I jeszcze { moves }.
did_undo = Cofnięto: { $step }.
did_redo = Ponowiono: { $step }.
did_redo_move = Ponowiono: { $told }
step_back = powrót do ruchu { $number }
step_restart = rozpoczęcie od nowa
nothing_to_undo = Nie ma czego cofnąć
nothing_to_redo = Nie ma czego ponowić
nothing_to_restart = To jest początek rozdania
undo_that = Cofnij to
holding = W ręku: { $cards }. Można przenieść { TO($places) }.
choices = Można przenieść { TO($places) }.
let_go = Z powrotem na miejscu.
refused = { $why }.
either_or = Ta karta może pójść na bazę albo do kolumny. Dotknij podświetlonego miejsca.
hint_move =
    { $count ->
        [1] Ruch
       *[other] Ruchy
    }: { $moves }.
draws =
    { $count ->
        [one] dobranie
        [few] { $count } dobrania
       *[many] { $count } dobrań
    }
pause_to_redeal = To była ostatnia karta. Odczekaj chwilę i naciśnij znowu, by odwrócić stos odrzuconych.
pause_to_deal = Po jednym rzędzie. Odczekaj chwilę i naciśnij znowu, by rozdać następny.
none_chosen = Najpierw wybierz kartę. Na klawiaturze naciśnij W (stos odrzuconych) lub numer kolumny
no_pile_chosen = Najpierw wybierz kartę. Na klawiaturze naciśnij numer kolumny
on_the_felt = Upuść kartę na kolumnę lub bazę. { CAPITAL(NAME($card, case: "acc")) } można przenieść { TO($place) }
space_takes = Pustą kolumnę może zająć każda karta lub sekwens
cell_takes = Komórka przyjmie jedną dowolną kartę
waste_takes = Na stos odrzuconych trafiają tylko karty dobrane z talii
foundation_takes = Tę bazę może rozpocząć tylko { $ace }
card_has_moved = Ta karta właśnie się przeniosła
not_up = Żadna baza nie przyjmie teraz { NAME($card, case: "gen") }
nowhere = { CAPITAL($card) } nigdzie teraz nie pasuje. Tę kartę można położyć na { NAME($needs, case: "acc") }
nowhere_no_cell = Komórki są zajęte, a { NAME($card, case: "acc") } można położyć tylko na { NAME($needs, case: "acc") }
ace_nowhere = Nie ma wolnej bazy dla { NAME($card, case: "gen") }. W kolumnach można go położyć tylko na { NAME($needs, case: "acc") }
king_nowhere = Ten król potrzebuje pustej kolumny
king_settled = Ten król ma już własną kolumnę
finish = Dokończ partię
finish_not_certain = Wygrana nie jest jeszcze pewna: są karty, które trzeba odkryć albo gdzieś położyć
won = Wygrana!
won_text = Diabeł uchyla kapelusza.
won_spoken = Wygrana w { $moves } ruchach!
shared = Partia z linku wygrana
shared_text = Ta partia zaczęła się od ruchów z linku, więc nie wlicza się do odsetka wygranych.
shared_spoken = Ta partia z linku jest wygrana w { $moves } ruchach.
with_help = z pomocą
won_today = Dzisiejsze rozdanie jest wygrane.
hints =
    { $count ->
        [one] 1 podpowiedź
        [few] { $count } podpowiedzi
       *[many] { $count } podpowiedzi
    }
without_undo = Bez cofania
without_hints = Bez podpowiedzi
first_win = Twoja pierwsza wygrana
best_score = Nowy najlepszy wynik
best_time = Nowy najlepszy czas
best_moves = Najmniej ruchów jak dotąd
wins_in_a_row =
    { $count ->
        [one] 1 wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    } z rzędu
days_in_a_row =
    { $count ->
        [one] Pierwszy dzień serii
        [few] { $count } dni z rzędu
       *[many] { $count } dni z rzędu
    }
graded =
    { $grade ->
        [easy] Łatwe
        [medium] Średnio trudne
       *[hard] Trudne
    } rozdanie
against =
    { $way ->
        [beaten] Wynik { NUMBER($beat, useGrouping: "true") } pobity
        [tied] Wynik { NUMBER($beat, useGrouping: "true") } wyrównany
       *[short] Do wyniku { NUMBER($beat, useGrouping: "true") } zabrakło { NUMBER($by, useGrouping: "true") } pkt
    }
deal_again = Następne rozdanie
choose = Możesz przenieść cały sekwens albo tylko tę kartę. Dotknij podświetlonego miejsca.
just_now = przed chwilą
minutes_ago =
    { $count ->
        [one] minutę
        [few] { $count } minuty
       *[many] { $count } minut
    } temu
hours_ago =
    { $count ->
        [one] godzinę
        [few] { $count } godziny
       *[many] { $count } godzin
    } temu
days_ago =
    { $count ->
        [one] dzień
        [few] { $count } dni
       *[many] { $count } dni
    } temu
shared_label = Partia z linku
play_again = Zagraj ponownie
play_from_start = Graj od początku
won_replay = To rozdanie było już wygrane, więc ta wygrana jest zapisana jako powtórka.
first_win_stands = Ta partia była już raz wygrana. To jest wynik tamtej pierwszej wygranej.
won_shown = W tym rozdaniu użyto opcji „Pokaż”, więc ta wygrana nie wlicza się do serii.
won_late = Ta wygrana jest za późna, by podtrzymać serię. Rozdanie liczy się, gdy zaczniesz je w jego dniu i wygrasz w ciągu 24 godzin.
won_in_time = Ta wygrana zalicza dzień, w którym zaczęto rozdanie.
early_refused = Nie udało się wykonać ruchu zrobionego podczas wczytywania gry. { $reason }
early_dropped = Ruchy zrobione podczas wczytywania gry nie zostały wykonane, bo zmieniła się zapisana partia lub ustawienia. Sprawdź karty.

tip_start_no_stock = Przeciągnij kartę albo jej dotknij, by poszła na najlepsze miejsce. Wszystkie karty są już na stole.
tip_open_space = Pustą kolumnę może zająć każda karta, więc warto mieć taką w zapasie.
tip_cells = Każda komórka przechowa jedną kartę, aż będzie potrzebna. Gdy możesz, zostawiaj komórki puste.
tip_carry_single = Karty przenosi się pojedynczo. Sekwens przeniesiesz naraz, tylko gdy masz dość pustych kolumn.
tip_carry_any = Każdą odkrytą kartę można przenieść ze wszystkimi, które na niej leżą, po kolei czy nie.
tip_dollars = Każda karta kosztuje dolara na niby, a daje 5 $, gdy trafi na bazę.
tip_only_pass = Talię przechodzisz tylko raz. Pominięta karta może przepaść na dobre.
