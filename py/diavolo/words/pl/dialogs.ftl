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
games_detail = Każda pamięta twoją partię
today = Dziś
today_detail = Rozdania dnia i zagadka
today_detail_no_puzzle = Codziennie nowe rozdanie
lesson = Nauka w 3 minuty
puzzles = Zagadki
new = Wybierz rozdanie
new_detail = Do wygrania, według trudności lub zaczęte
new_detail_ungraded = Do wygrania, według numeru lub zaczęte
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
winnable_detail = Sprawdzone przez solver
graded = Według trudności, wszystkie na pewno do wygrania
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
puzzle = Zagadka
todays_puzzle = Zagadka dnia
other_dailies = Rozdania dnia wszystkich gier
puzzles_about = Krótkie końcówki z odkrytymi kartami. Kuszący ruch przegrywa, a wygrywa inny. Każda kolejna jest trudniejsza.
puzzles_solved = Rozwiązane: { $count } z { $of }
by_idea = Według motywu
dailies_about =
    { $proven ->
        [yes] Takie same dla wszystkich i na pewno do wygrania.
       *[no] Takie same dla wszystkich.
    } Aby podtrzymać serię, zacznij jedno z nich w jego dniu i wygraj w ciągu 24 godzin. Jeśli wygrasz później, kalendarz zaznaczy ten dzień kółkiem, ale seria się nie zmieni.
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
habit = Twój najkosztowniejszy nawyk
habit_count = Kosztował najwięcej w { $count } z twoich ostatnich partii.
reset = Wyzeruj statystyki…
reset_about =
    { $puzzles ->
        [yes] To na zawsze usunie wyniki i rekordy wszystkich gier. Zapisane partie, rozwiązane zagadki i kalendarz zostaną. Eksport zrobiony teraz pozwoli wszystko przywrócić.
       *[no] To na zawsze usunie wyniki i rekordy wszystkich gier. Zapisane partie i kalendarz zostaną. Eksport zrobiony teraz pozwoli wszystko przywrócić.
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
won_with_help = Wygrane z solverem
nothing_yet = –
no_results = Partia liczy się od pierwszego ruchu.
recent_results = Ostatnie wyniki
recent_deals = Ostatnie rozdania
outcome =
    { $outcome ->
        [won] Wygrana
        [helped] Wygrana z solverem
        [lost] Bez wygranej
        [replay] Powtórka
        [shared] Udostępniona partia
       *[playing] W toku
    }
legend = { outcome }: { $count }
how_counted = Każde rozdanie liczy się raz, od pierwszego ruchu. Powtórki i udostępnione partie nie zmieniają odsetka wygranych ani serii. Rekordy pochodzą tylko z wygranych bez podpowiedzi.
result = Twój wynik, który niczego nie zdradza
copy_result = Kopiuj wynik
share_with = Udostępnij…
result_deal = { $game }, rozdanie { $deal }
result_day = { $game }, rozdanie z { day }
result_line =
    Wygrana! { $deal }: { NUMBER($score, useGrouping: "true") } pkt w czasie { $time }, { $helped ->
        [yes] z pomocą solvera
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
data_kept = Twoje partie, statystyki i ustawienia są tylko w tej przeglądarce. W pliku przeniesiesz je wszystkie do innej.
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
        [one] Nie da się odczytać 1 wpisu. Zostaje nietknięty i trafi do eksportu.
        [few] Nie da się odczytać { $count } wpisów. Zostają nietknięte i trafią do eksportu.
       *[many] Nie da się odczytać { $count } wpisów. Zostają nietknięte i trafią do eksportu.
    }
bad_file = Nic nie zmieniono. { $cause }.
file_too_large = Plik ma ponad { $limit } MB
file_not_json = Plik nie jest w formacie JSON albo jest ucięty
file_not_ours = Plik nie jest eksportem z tej gry
file_newer = Plik pochodzi z nowszej wersji
no_room = W pamięci tej przeglądarki nie ma miejsca na całą zawartość pliku
importing = Sprawdzanie pliku: { $percent }%
import_stopped = Import przerwano. Nic nie zmieniono.
entry_unread =
    { $fault ->
        [newer] Wpis { $key } pochodzi z nowszej wersji i zostaje zachowany osobno.
       *[damaged] Wpis { $key } jest uszkodzony i zostaje zachowany osobno.
    }
entry_unplayable = { $game }, rozdanie { $deal }: tej partii nie da się odtworzyć, więc zostaje zachowana osobno. { $cause }.
more_aside =
    Osobno zachowano jeszcze { $count ->
        [one] 1 wpis
        [few] { $count } wpisy
       *[many] { $count } wpisów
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
stock_order = Te karty pojawią się jeszcze w tym przejściu, od najbliższej.
counter_about = Gdzie są karty, które już znasz. „Bazy” to karty odłożone, a „Stół” to odkryte karty w kolumnach.
counter_about_table = Gdzie są karty, które już znasz. „Stół” to odkryte karty w kolumnach.
count_rank = Wartość
losing_run = Dwa sekwensy z { NAME($king, case: "ins") } są już odłożone. Do wygranej trzeba dwóch takich i dwóch z { NAME($other, case: "ins") }, więc karty tego sekwensu są potrzebne na bazach barwnych.
keep_run = Zostaw go
send_run = Odłóż mimo to
show_me_detail = Zobacz, jak wygrać tę partię od tego miejsca.
take_me_back_detail = Wróć do ostatniego miejsca, w którym dało się jeszcze wygrać.
review_detail = Przejrzyj swoje ruchy i zobacz, które były ważne.
dealt_day = Rozdanie dnia z { day }.
type_a_number = Wpisz liczbę od 1 do { $last }
exported_in_frame = Jeśli plik się nie pojawi, strona z tą grą nie pozwala na pobieranie.
counter_runs = „Sekwensy” to karty na polach { LETTER(13) }→{ LETTER(1) }.
more_saves = Pokaż więcej ({ $count })
exporting = Przygotowywanie pliku…
resetting = Usuwanie wyników…
import_finished = Plik został zaimportowany.
