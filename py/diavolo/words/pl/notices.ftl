no_storage = Ta przeglądarka nie może zapisać partii, więc stracisz ją po zamknięciu strony.
disk_full = To urządzenie nie może zapisać ruchów, być może brakuje miejsca. Możesz grać dalej, ale nie zamykaj strony.
unsaved = Nie zapisano
saved_again = Zapisywanie znów działa i wszystkie ruchy są zapisane.
seven_days = Ta przeglądarka usuwa zapisane partie po tygodniu nieobecności. Wyeksportuj je albo dodaj grę do ekranu początkowego lub Docka.
frame_forgets = Partie rozgrywane na tej stronie znikną po zamknięciu przeglądarki. Aby je zachować, graj na stronie samej gry.
own_tab = Do strony gry
empty_app = W tej aplikacji nie ma jeszcze twoich wcześniejszych partii. W przeglądarce wyeksportuj je do pliku. Potem zaimportuj go tutaj.
import = Importuj
two_ways = Ta partia była otwarta w dwóch miejscach i w każdym wykonano inne ruchy. Obie wersje są zapisane.
show_both = Pokaż partie
reading_results = Wczytuję twoje wyniki…
bad_save =
    { $fault ->
        [newer] Jedna zapisana partia wymaga nowszej wersji tej strony.
       *[damaged] Jedna zapisana partia jest uszkodzona i nie da się jej otworzyć.
    } Nie została usunięta.
save_gone = Tej partii nie da się już otworzyć
offline = Możesz już grać offline.
update = Nowa wersja gry jest gotowa. Uruchomi się przy następnej wizycie.
bad_link = W tym linku jest błąd. { $cause }.
link_in_part =
    Z linku udało się wykonać tylko { $count ->
        [one] pierwszy ruch
        [few] { $count } pierwsze ruchy
       *[many] { $count } pierwszych ruchów
    }. { $cause }.
link_cut_short = Brakuje końca linku, więc poproś o niego jeszcze raz
link_shared = Ta partia pochodzi z linku. Możesz grać dalej, ale nie wliczy się ona do odsetka wygranych.
link_punctuated = Link kończył się znakiem interpunkcyjnym, który pominięto.
link_played_on = Masz już w tej partii dalsze ruchy. Oto jej ostatni stan.
back_to_link = Cofnij do ruchu { $number }
moves_need_deal = Link zawiera ruchy, ale nie ma numeru rozdania
bad_look = { $text } nie jest wartością opcji { $name }; do wyboru są { $choices }
message_too_long = Limit znaków w wiadomości to { NUMBER($limit, useGrouping: "true") }
message_not_json = Wiadomość musi być zwykłym obiektem, który da się zapisać jako JSON
unknown_command = { $text } to nie polecenie; polecenia to new-game, theme i share
displaced = Twoja partia z rozdania { $deal } jest zapisana.
kept = Twoja ostatnia partia jest zapisana.
resume = Wznów
review_it = Analizuj
restarted = Jesteś znów na początku tego rozdania.
dealt_random = Losowe rozdanie.
dealt_graded =
    { $grade ->
        [easy] To rozdanie jest łatwe i da się je wygrać.
        [medium] To rozdanie jest średnio trudne i da się je wygrać.
       *[hard] To rozdanie jest trudne, ale da się je wygrać.
    }
dealt_winnable = To rozdanie da się wygrać.
dealt_unproven = Nie było gotowego rozdania do wygrania, więc to jest losowe.
grade_earned =
    { $grade ->
        [easy]
            Masz na koncie { $count ->
                [one] 1 wygrane łatwe rozdanie
                [few] { $count } wygrane łatwe rozdania
               *[many] { $count } wygranych łatwych rozdań
            }. Pora na średnie.
       *[medium]
            Masz na koncie { $count ->
                [one] 1 wygrane średnie rozdanie
                [few] { $count } wygrane średnie rozdania
               *[many] { $count } wygranych średnich rozdań
            }. Pora na trudne.
    }
try_grade =
    { $grade ->
        [medium] Zagraj średnie
       *[hard] Zagraj trudne
    }
nudge =
    Nie idzie? { $way ->
        [back] Spróbuj cofnąć kartę z bazy.
        [stock] Sięgnij znów do talii.
        [waste] Zagraj kartę ze stosu odrzuconych.
        [up] Poszukaj czegoś do odłożenia na bazę.
       *[piles] Spróbuj przenieść karty między kolumnami.
    }
seeking_deal = Szukam rozdania do wygrania…
no_winnable_deal = Nie udało się na czas znaleźć rozdania do wygrania. Spróbuj ponownie albo zagraj losowe.
planning = Szukam dobrego ruchu…
play_hint = Zagraj
play_plan =
    { $count ->
        [one] Zagraj 1 ruch
        [few] Zagraj { $count } ruchy
       *[many] Zagraj { $count } ruchów
    }
one_move = Jeden ruch
moves =
    { $count ->
        [one] 1 ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
better_move =
    { $count ->
        [1] Pokazany wcześniej lepszy ruch: { $move }.
       *[other] Pokazana wcześniej lepsza droga: { moves }, a na końcu { $move }.
    }
keeps_win =
    { $count ->
        [1] Po tym ruchu wciąż możesz wygrać: { $move }.
       *[other] Po { $count } pokazanych ruchach wciąż możesz wygrać. Ostatni to { $move }.
    }
up_to_the_turn =
    { $count ->
        [1] Do miejsca, w którym partia się rozstrzygnęła, prowadzi ten ruch: { $move }.
       *[other] Do miejsca, w którym partia się rozstrzygnęła, dojdziesz w { $count } ruchach. Ostatni to { $move }.
    }
help_costs = Komputer zajrzy w zakryte karty. Jeśli z tego skorzystasz, wygrana nie wliczy się do odsetka wygranych.
help_costs_open = Komputer poszuka rozwiązania. Jeśli z tego skorzystasz, wygrana nie wliczy się do odsetka wygranych.
show_me_costs_day = Jeśli obejrzysz rozwiązanie, to rozdanie nie wliczy się do serii ani do odsetka wygranych.
ask_anyway = Pytaj mimo to
help_anyway = Użyj mimo to
thinking = Sprawdzam, czy możesz jeszcze wygrać… Nie musisz czekać, możesz grać dalej.
seeking_win = Szukam drogi do wygranej… Nie musisz czekać, możesz grać dalej.
already_won = Ta partia jest wygrana.
well_played = Dobra robota.
verdict =
    { $verdict ->
        [winnable] Tak, tę partię da się jeszcze wygrać.
        [lost] Nie. Cokolwiek teraz zagrasz, partia jest przegrana.
       *[unknown] Nie wiem. Nie widzę drogi do wygranej, ale może ona istnieć. Graj dalej i zapytaj później.
    }
light =
    { $verdict ->
        [winnable] Do wygrania
        [lost] Przegrana
        [unknown] Nie wiem
       *[busy] Myślę
    }
dead_end = Tej partii nie da się już wygrać.
show_me = Pokaż
showing = Tak można wygrać. Jeszcze { moves }.
pause = Pauza
play_on = Odtwórz
step = Krok
faster = Szybciej
slower = Wolniej
skip = Do końca
back_in_own_game = Jesteś znów w swojej partii.
take_me_back = Cofnij partię
looking_back = Szukam ostatniej pozycji do wygrania…
taken_back = Cofnięto partię o { moves }. Od tego miejsca wciąż da się wygrać.
never_winnable = Tego rozdania nie dało się wygrać w żaden sposób.
none_known = Nie znam w tej partii żadnej pozycji do wygrania.
review = Analiza
timeline = Ruch
earlier = Poprzedni ruch
later = Następny ruch
try_again = Spróbuj od tego miejsca
next_stop = Dalej
playing_from = Grasz dalej od ruchu { $number }.
better_kept = Ruch { $number } można było zagrać lepiej.
try_it = Spróbuj
reviewing = Szukam ruchów, które rozstrzygnęły partię…
review_at = Po ruchu { $number }
review_chance = Po ruchu { $number }: { $percent }% szans na wygraną
review_graph = To szansa przeciętnego gracza, oceniona na podstawie dotąd widzianych kart.
review_verdict =
    { $verdict ->
        [winnable] Przy najlepszej grze wciąż da się wygrać.
        [lost] Od tego miejsca nie da się wygrać.
       *[unknown] Nie wiadomo, czy od tego miejsca da się wygrać.
    }
review_never_slipped = Żaden twój ruch nie przekreślił wygranej.
review_mistake =
    { $rank ->
        [1] Największy błąd
        [2] Drugi co do wagi błąd
       *[other] Trzeci co do wagi błąd
    }: ruch { $number } zmniejszył twoje szanse o { $points }%
review_luck = Pech w ruchu { $number }: twoje szanse spadły o { $points }%
review_best = Twoja najlepsza decyzja: ruch { $number }
review_fatal = Punkt zwrotny: ruch { $number }
review_early_deal = Ruch { $number }: za wcześnie rozdano rząd
review_losing_move = Ten ruch przegrał partię: { $played }.
welcome = Jak Klondike, ale…
    .text =
        Połowę kart z dwóch talii odłóż na bazy, według barw.
        Z reszty ułóż cztery sekwensy od króla do asa.
        Ty decydujesz, która karta gdzie trafi.
tip_start = Przeciągnij kartę albo jej dotknij, by poszła na najlepsze miejsce. Aby dobrać kartę, dotknij zakrytej talii.
tip_run = Świecący sekwens jest pełny. Dotknij go, by trafił na pole { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Nie odkładaj każdej karty na bazę. Połowa musi zostać w kolumnach, by utworzyć sekwensy.
tip_pairs = W bazach liczy się barwa: każda czarna dwójka pasuje na czarnego asa. W każdej parze jest czerwona i czarna.
tip_last_pass = To ostatnie przejście przez talię. Karta, którą teraz pominiesz, może przepaść na dobre.
tip_space = Pustą kolumnę może zająć tylko król, sam lub na czele sekwensu.
tip_any_space = Pustą kolumnę może zająć każda karta lub sekwens. Przed rozdaniem w każdej kolumnie musi leżeć karta.
tip_mixed = Karta pasuje na każdy kolor, ale razem przenosi się tylko sekwens w jednym kolorze. Przyciemnioną kartę trzeba najpierw odsłonić.
displaced_same = Twoja własna partia z tego rozdania jest zapisana.
other_game = Masz zaczętą partię w grze „{ $game }”.
your_turn = Twoja kolej: jeśli chcesz, graj stąd dalej.
return = Wróć do mojej pozycji
in_turn = { $first } { $second }
bad_figure = { $text } to nie wynik ani czas do pobicia. Musi to być liczba całkowita, najwyżej sześciocyfrowa
bad_share = { $text } to nie adres do udostępniania; musi zaczynać się od https:// lub http:// i nie mieć spacji, a limit znaków to { $limit }
to_beat =
    { $timed ->
        [yes] Wynik do pobicia to { $score }, w czasie { $time }.
       *[no] Wynik do pobicia to { $score }.
    }
not_on_this_site = To część gry { $game }, której nie ma na tej stronie
to_my_game = Do mojej partii
try_a_puzzle = Spróbuj zagadki
next_puzzle = Następna zagadka
puzzle = Zagadka { $number }
todays_puzzle = Zagadka dnia
puzzle_title = Zagadka { $number }: { $theme }
find_the_win = Znajdź drogę do wygranej
puzzle_task = Widzisz wszystkie karty. Oczywisty ruch przegrywa, więc poszukaj lepszego.
puzzle_stock = W talii, po kolei: { $cards }.
puzzle_on = Dobrze: wciąż da się wygrać. Graj dalej.
puzzle_fails = Ten ruch przegrywa
puzzle_solved = Rozwiązane!
rating_change =
    { $way ->
        [up] Ranking { $rating }, wzrost o { $by }
        [down] Ranking { $rating }, spadek o { $by }
       *[level] Ranking { $rating }
    }
try_again_here = Jeszcze raz
not_fetched = Nie udało się pobrać tej funkcji. Sprawdź połączenie i spróbuj ponownie.
won_before =
    { $scored ->
        [yes] To rozdanie jest już wygrane, z wynikiem { $score }.
       *[no] To rozdanie jest już wygrane.
    } Kolejna wygrana zostanie zapisana jako powtórka.
downloading = Ta funkcja jeszcze się pobiera… W tym czasie możesz grać dalej.
event_dropped = Coś poszło nie tak i ostatnia czynność nie została wykonana. Partia pozostała bez zmian.
moved = Ta strona ma nowy adres. Aby zachować partie, naciśnij tutaj „Eksportuj do pliku”. Potem zaimportuj ten plik pod nowym adresem.
to_new_site = Otwórz nowy adres
moved_here = To jest nowy adres strony. Aby odzyskać swoje partie, zaimportuj plik wyeksportowany pod starym adresem.
