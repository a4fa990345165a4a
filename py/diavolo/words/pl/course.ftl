learn = Nauka
learn_detail = Kurs i zagadki
next_step = Następny krok: { $step }
stages_done = Kurs: ukończono { $count } z { $of }
stage =
    { $done ->
        [yes] Etap { $number }, ukończony
       *[no] Etap { $number }
    }
lesson = Zasady
lesson_detail = lekcja na 3 minuty
own_mistakes = Twoje błędy
mistakes_due = { $count } do powtórzenia
more_drills = więcej ćwiczeń
all_solved = końcówki do rozwiązania
practice = Ćwicz dalej
drills = Ćwiczenia
puzzles_detail = Końcówki do rozwiązania
solved = Zrobione: { $count } z { $of }
drills_about = Każde ćwiczenie to jedna decyzja ze środka partii. Widoczne karty podpowiedzą ci, co jest najlepsze.
mistakes_waiting =
    { $count ->
        [0] Błędy z twoich partii wracają w kolejnych dniach jako ćwiczenia, aż je poprawisz.
        [one] Jeden błąd z twoich partii będzie wracać, aż go poprawisz.
        [few] { $count } błędy z twoich partii będą wracać, aż je poprawisz.
       *[many] { $count } błędów z twoich partii będzie wracać, aż je poprawisz.
    }

keep_down = Zostaw kartę
    .rule = Zostaw kartę w kolumnie, póki jest jedynym miejscem dla karty, która dopiero się pojawi. Odłóż ją tylko wtedy, gdy to umożliwi ruch.
take_back = Cofnij kartę z bazy
    .rule = Zanim dobierzesz, spójrz na bazy. Cofnij kartę, jeśli pozwoli to zagrać kartę ze stosu odrzuconych albo całą kolumnę.
dig_deep = Kop głęboko
    .rule = Gdy masz wybór, graj z kolumny, w której jest najwięcej zakrytych kart. Kartę ze stosu odrzuconych zagraj na końcu.
third_run = Licz króle
    .rule = Odłóż dwa sekwensy z czerwonym królem i dwa z czarnym, nigdy trzeciego. Do ostatniego przejścia nie oddawaj ostatniej pustej kolumny dobranemu królowi, którego barwa ma więcej sekwensów.
plan_pass = Zaplanuj końcówkę
    .rule =
        W ostatnim przejściu sprawdź { $count ->
            [one] następną kartę
            [few] { $count } następne karty
           *[many] { $count } następnych kart
        } w talii. Wybierz ruch, który pozwoli zagrać najwięcej kart.
missed_move = Niczego nie przeocz
    .rule = Zanim dobierzesz, sprawdź kartę ze stosu odrzuconych i każdą kolumnę.
make_way = Zrób miejsce
    .rule = Zanim dobierzesz, sprawdź, czy odłożenie karty albo przeniesienie części sekwensu uwolni inną kartę.
keep_place = Zachowaj miejsce
    .rule = Zanim zajmiesz miejsce, pomyśl, jaka inna karta na nie czeka.

example = Przykład
drill_of = Ćwiczenie { $number } z { $count }
whole_deal = Całe rozdanie
show_how = Pokaż jak
guided =
    Kuszący ruch: { $tempting }.
    Jest lepszy. { $reason }
your_turn = Twoja kolej
next_drill = Następne
next = Dalej
play_deal = Zagraj partię
skip_deal = Pomiń partię
skip_deal_detail = Całe rozdanie na koniec etapu „{ $stage }”
about_deal = Wypróbuj tu nowy nawyk. { $rule }
stage_won = To koniec tego etapu kursu.
next_stage = Następny etap

drill = Ćwiczenie { $number }
task = Znajdź najlepszy ruch. Może to być dobranie karty.
task_last_pass = To ostatnie przejście. Znajdź najlepszy ruch.
coming_cards = Następne karty w talii to { $cards }.
go_on = Dobrze. Teraz zrób ruch, któremu to służyło.
right = Tak jest!
found = { FOUND($reason) }
worth = Przeciętny gracz wygrywa wtedy { $best }% partii, a nie { $tempting }%.
press = Naciśnij „{ $button }”, by iść dalej.
tempting = To kusi, ale zmniejsza szansę przeciętnego gracza z { $best }% do { $tempting }%
wrong = Jest lepszy ruch. Spróbuj jeszcze raz
idle = Ten ruch jest dozwolony, ale ważniejsza jest tu inna decyzja

own_label = Twoja partia
own_title = Rozdanie { $deal }, ruch { $number }
same_again = To ten sam ruch co wtedy. Jest lepszy
mended = To ćwiczenie już nie wróci.
comes_back = To ćwiczenie wróci innego dnia.

better_play = Warto { $better }.
    .found = Właśnie tak: warto było { $better }.
plain_reason = Najlepszy ruch: { $move }.
third_run_stays = Dwa sekwensy z { NAME($king, case: "ins") } są już odłożone, więc karty { FROM($source) } są potrzebne na bazach.
    .found = { third_run_stays }
run_may_go =
    Odłóż sekwens { FROM($source) }: { $count ->
        [0] nie odłożono jeszcze żadnego
       *[other] odłożono dopiero jeden
    } z { NAME($king, case: "ins") }.
    .found = Ten sekwens można było odłożyć: do wygranej trzeba dwóch z { NAME($king, case: "ins") }.
space_for_other_king = Sekwensów z { NAME($king, case: "ins") } jest już więcej, więc zachowaj ostatnią pustą kolumnę dla { NAME($other, case: "gen") }.
    .found = Sekwensów z { NAME($king, case: "ins") } jest już więcej, więc słusznie nie dostały ostatniej pustej kolumny.
place_for_coming_card =
    { CAPITAL($card) } pojawi się { $count ->
        [one] przy następnym dobraniu
        [few] za { $count } dobrania
       *[many] za { $count } dobrań
    }, po raz ostatni. { $has_place ->
        [yes] Zachowaj miejsce dla tej karty.
       *[no] Zrób teraz miejsce dla tej karty.
    }
    .found = { CAPITAL($card) } pojawia się po raz ostatni, a miejsce już czeka.

bad_drill = Nie ma ćwiczenia { $text }: mają numery od 1 do { $last }
bad_stage = W kursie nie ma etapu { $text }
heading = Ćwiczenie { $number }: { $theme }
ways = Najlepiej: { $best }. Kusi: { $tempting }.
