title_menu = Menu
title_settings = Ustawienia
title_keys = Skróty klawiszowe
title_guide = Jak grać
title_games = Wybierz grę
title_new = Wybierz rozdanie
title_reset = Wyzerować statystyki?
title_share = Udostępnij
title_pause = Pauza
title_feedback = Opinia
title_data = Eksport i import
title_losing-run = Ten sekwens przegra partię
machine_made = Tłumaczenia z angielskiego są maszynowe. Jeśli jakieś słowo jest błędne, wyślij poprawkę przez opcję „Opinia” w menu.
language_unreached = Nie udało się pobrać tego języka. Sprawdź połączenie.
games = Wybierz grę
games_detail = Inny rodzaj pasjansa
today = Dziś
today_detail = Rozdania dnia i zagadka
today_detail_no_puzzle = Codziennie nowe rozdanie
lesson = Nauka w 3 minuty
puzzles = Zagadki
new = Wybierz rozdanie
new_detail = Łatwe, trudne lub własne karty
new_detail_ungraded = Do wygrania lub własne karty
statistics = Statystyki
settings = Ustawienia
waste = Stos odrzuconych
counter = Licznik kart
share = Udostępnij
pause = Pauza
paused = Zegar stoi, a karty są ukryte, dopóki nie wrócisz do gry.
end_pause = Graj dalej
help = Poproś o pomoc
guide = Jak grać
keys = Skróty klawiszowe
data = Eksport i import
feedback = Opinia
about = Informacje
exit_full_screen = Zamknij pełny ekran
version = Wersja { $version }.
key = Klawisz
key_does = Działanie
games_kept = Każda gra ma własne zapisy i statystyki.
winnable = Rozdanie do wygrania
winnable_detail = Na pewno ma rozwiązanie
random = Losowe rozdanie
random_detail = Może nie mieć rozwiązania
kind_kept = Od teraz „Nowa partia” da taki rodzaj rozdania, jaki tu wybierzesz.
graded = Wybierz poziom trudności. Każde z tych rozdań da się wygrać
ungraded = Albo rozdanie o dowolnej trudności
grade =
    { $grade ->
        [easy] Łatwe
        [medium] Średnie
       *[hard] Trudne
    }
deal_number = Numer rozdania
deal_it = Rozdaj
unfinished = Niedokończone partie
resume_deal = Wznów rozdanie { $deal }
begun = zaczęta { $when }
last_played = ostatnio grana { $when }
puzzle = Zagadka
todays_puzzle = Zagadka dnia
other_dailies = Rozdania dnia wszystkich gier
puzzles_about = Każda zagadka to końcówka partii, w której widać wszystkie karty. Oczywisty ruch przegrywa, więc poszukaj tego, który wygrywa.
puzzles_solved = Rozwiązane: { $count } z { $of }
by_idea = Według motywu
all_puzzles = Wszystkie zagadki
puzzle_range = { $first }–{ $last }
solved = Rozwiązane
puzzle_rating = Twój ranking to { $rating }
no_puzzle_rating = Spróbuj, by poznać swój ranking
course = Kurs
stages_done =
    { $count ->
        [0] Zacznij tutaj
       *[other] Ukończone etapy: { $count } z { $of }
    }
dailies_about =
    { $proven ->
        [yes] Wszyscy dostają te same rozdania i każde da się wygrać.
       *[no] Wszyscy dostają te same rozdania.
    } Seria to liczba kolejnych dni, w których wygrywasz jedno z nich. Masz na to 24 godziny od pierwszego ruchu. Jeśli wygrasz rozdanie z minionego dnia, kalendarz zaznaczy ten dzień kółkiem, ale seria się nie zmieni.
day_streak =
    { $count ->
        [0] Wygraj dowolne z dzisiejszych rozdań, by zacząć serię.
       *[other]
            Seria: { $count ->
                [one] 1 dzień
                [few] { $count } dni
               *[many] { $count } dni
            }. { $won ->
                [yes] Do jutra!
               *[no] Wygraj dziś, by ją podtrzymać.
            }
    }
standing =
    { $standing ->
        [won] Wygrane
        [late] Wygrane po czasie
        [shown] Wygrane z opcją „Pokaż”
        [begun] Zaczęte
       *[unplayed] Do zagrania
    }
days_deal = Rozdanie z { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, wygrana
        [late] { day }, wygrana po czasie
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Poprzedni miesiąc
later_month = Następny miesiąc
all_games = Wszystkie gry
game = Gra
percent = { $percent }%
rate_over_time = Odsetek wygranych w czasie, z { $count } ostatnich partii: od { $first }% do { $last }%
best_score = Najlepszy wynik
running_total = Saldo
time_played = Czas gry
by_grade = Wyniki według trudności
grade_heading = Rozdania
accuracy_about = Dokładność ma skalę od 0 do 100. Ocenia twoje decyzje, a pomija szczęście.
accuracy_of_one = Twoja dokładność w ostatniej partii wyniosła { $accuracy }.
accuracy_trend =
    { $count ->
        [1] Twoja dokładność w ostatniej partii
       *[other] Twoja średnia dokładność w { $count } ostatnich partiach
    } wyniosła { $accuracy }, { $way ->
        [up] więcej niż wcześniej ({ $before })
        [down] mniej niż wcześniej ({ $before })
       *[level] tyle samo co wcześniej
    }.
games_ago =
    { $count ->
        [one] 1 partię
        [few] { $count } partie
       *[many] { $count } partii
    } wcześniej
latest_game = Ostatnia partia
practise_habit = Poćwicz to
habit = Nawyk, nad którym warto popracować
habit_count =
    { $count ->
        [1] To był twój największy błąd w niedawnej partii.
       *[other] To był twój największy błąd w { $count } z ostatnich partii.
    }
reset = Wyzeruj statystyki…
reset_about =
    { $puzzles ->
        [yes] To usunie wyniki, rekordy i oceny dokładności wszystkich gier. Zapisane partie, kurs, zagadki i kalendarz zostaną. Aby zachować kopię, najpierw naciśnij „Eksportuj do pliku”.
       *[no] To usunie wyniki i rekordy wszystkich gier. Zapisane partie i kalendarz zostaną. Aby zachować kopię, najpierw naciśnij „Eksportuj do pliku”.
    }
keep_statistics = Zachowaj
reset_now = Usuń
reset_done = Statystyki wyzerowane.
played = Rozegrane
won = Wygrane
win_rate = Odsetek wygranych
streak = Seria
best_streak = Najdłuższa seria
won_without_undo = Wygrane bez cofania
best_time = Najlepszy czas
fewest_moves = Najmniej ruchów
won_with_help = Wygrane z pomocą
nothing_yet = –
no_results = Tu pojawią się twoje wyniki. Partia liczy się od pierwszego ruchu.
recent_results = Ostatnie wyniki
recent_deals = Ostatnie rozdania
outcome =
    { $outcome ->
        [won] Wygrana
        [helped] Wygrana z pomocą
        [lost] Bez wygranej
        [replay] Powtórka
        [shared] Partia z linku
       *[playing] W toku
    }
legend = { outcome }: { $count }
how_counted =
    Każde rozdanie liczy się raz, od pierwszego ruchu. Powtórki i partie z linków nie zmieniają odsetka wygranych ani serii. { $dollars ->
        [yes] Do salda i najlepszego wyniku liczą się też partie bez wygranej.
       *[no] Najlepsze wyniki i czasy pochodzą tylko z wygranych bez podpowiedzi.
    }
result = Twój wynik, bez twoich ruchów
copy_result = Kopiuj wynik
share_with = Udostępnij…
result_deal = { $game }, rozdanie { $deal }
result_day = { $game }, rozdanie z { day }
result_line =
    Wygrana! { $deal }: { NUMBER($score, useGrouping: "true") } pkt w czasie { $time }, { $helped ->
        [yes] z pomocą
       *[no]
            { $hints ->
                [0] bez podpowiedzi
                [one] z 1 podpowiedzią
                [few] z { $hints } podpowiedziami
               *[many] z { $hints } podpowiedziami
            }
    }. Pobijesz to? { $link }
embed = Osadź tę grę
embed_about = Wklej ten wiersz na swoją stronę. Gra jest darmowa i nikogo nie śledzi.
embed_line = Wiersz do wklejenia
copy_embed_line = Kopiuj wiersz
embed_example = Zobacz przykład
deal_link = To rozdanie, od początku
copy_deal_link = Kopiuj link do rozdania
game_link = Ta partia, z twoimi ruchami
copy_game_link = Kopiuj link do partii
too_long_to_share = Limit ruchów w linku to { NUMBER($limit, useGrouping: "true") }, a ta partia ma ich więcej.
copied = Skopiowano.
copy_failed = Tekst jest zaznaczony: skopiuj go stamtąd.
report = Zgłoszenie
copy_report = Kopiuj zgłoszenie
report_text =
    Co się stało:


    Wersja: { $version } ({ $release })
    Przeglądarka: { $browser }
    Partia: { $link }
open_contact = Kopiuj i napisz
feedback_contact = Wklej to zgłoszenie do wiadomości. Gra sama niczego nie wysyła.
feedback_alone = Skopiuj to zgłoszenie i wyślij je osobie, która prowadzi tę stronę. Stąd nic nie jest wysyłane.
data_kept = Twoje partie, statystyki i ustawienia są tylko w tej przeglądarce. Aby przenieść je do innej, wyeksportuj je tutaj, a tam zaimportuj plik.
export = Eksportuj do pliku
exported = Plik zaraz trafi do pobranych.
import = Importuj plik
import_adds = Import dodaje partie i wyniki do tych, które już tu są.
imported_nothing = Wszystkie partie i wyniki z tego pliku już tu były.
imported =
    Zaimportowano { $games ->
        [one] 1 zapisaną partię
        [few] { $games } zapisane partie
       *[many] { $games } zapisanych partii
    } i { $results ->
        [one] 1 wynik
        [few] { $results } wyniki
       *[many] { $results } wyników
    }, których tu nie było.
kept_aside =
    { $count ->
        [one] Nie da się otworzyć 1 zapisu. Nie został usunięty i trafi do eksportu.
        [few] Nie da się otworzyć { $count } zapisów. Nie zostały usunięte i trafią do eksportu.
       *[many] Nie da się otworzyć { $count } zapisów. Nie zostały usunięte i trafią do eksportu.
    }
bad_file = Nic nie zmieniono. { $cause }.
file_too_large = Plik ma ponad { $limit } MB
file_not_json = To niewłaściwy rodzaj pliku albo brakuje jego części
file_not_ours = Plik nie jest eksportem z tej gry
file_newer = Plik wymaga nowszej wersji tej strony
no_room = W pamięci tej przeglądarki nie ma miejsca na całą zawartość pliku
importing = Sprawdzanie pliku: { $percent }%
import_stopped = Import przerwano. Nic nie zmieniono.
entry_unread =
    { $fault ->
        [newer] Zapis { $key } wymaga nowszej wersji tej strony. Nie został usunięty.
       *[damaged] Zapis { $key } jest uszkodzony. Nie został usunięty.
    }
entry_unplayable = { $game }, rozdanie { $deal }: tej partii nie da się otworzyć. Nie została usunięta. { $cause }.
more_aside =
    Nie da się otworzyć jeszcze { $count ->
        [one] 1 zapisu
        [few] { $count } zapisów
       *[many] { $count } zapisów
    }.
other_settings = Plik ma inne ustawienia. Czy chcesz ich tu użyć?
setting = { $name }: { $value }
take_settings = Użyj tych z pliku
keep_settings = Zostaw moje
settings_taken = Obowiązują teraz ustawienia z pliku.
settings_kept = Twoje ustawienia zostały bez zmian.
waste_order =
    { $count ->
        [0] Stos odrzuconych jest pusty.
        [one] Dobrano jedną kartę.
        [few] { $count } karty, w kolejności dobierania. Ostatnia leży na wierzchu.
       *[many] { $count } kart, w kolejności dobierania. Ostatnia leży na wierzchu.
    }
stock_order = Te karty są jeszcze w talii. Pierwszą z nich dobierzesz jako następną.
counter_about = Tu widać, gdzie są karty, które już znasz. „Bazy” to karty odłożone na bazy, a „Stół” to odkryte karty w kolumnach.
counter_about_table = Tu widać, gdzie są karty, które już znasz. „Stół” to odkryte karty w kolumnach.
count_rank = Wartość
losing_run = Dwa sekwensy z { NAME($king, case: "ins") } są już odłożone. Aby wygrać, dwa pozostałe musisz zacząć od { NAME($other, case: "gen") }. Karty tego sekwensu są potrzebne na bazach.
keep_run = Zostaw go
send_run = Odłóż mimo to
show_me_detail = Zobacz, jak wygrać tę partię od tego miejsca.
take_me_back_detail = Wróć do ostatniego miejsca, w którym dało się jeszcze wygrać.
review_detail = Przejrzyj swoje ruchy i zobacz, które były ważne.
dealt_day = Rozdanie dnia z { day }.
type_a_number = Wpisz liczbę od 1 do { $last }
exported_in_frame = Jeśli plik się nie pobierze, to ta strona na to nie pozwala. Spróbuj ponownie na stronie samej gry.
counter_runs = „Sekwensy” to karty w pełnych sekwensach, które już odłożono.
more_saves = Pokaż więcej ({ $count })
exporting = Przygotowywanie pliku…
resetting = Usuwanie wyników…
import_finished = Plik został zaimportowany.
