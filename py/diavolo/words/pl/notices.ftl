no_storage = Tu nic nie da się zapisać, więc ta partia zniknie po zamknięciu strony.
disk_full = Pamięć jest pełna lub nie działa, więc ruchy nie są zapisywane. Możesz grać dalej.
unsaved = Nie zapisano
saved_again = Pamięć znów działa i wszystkie ruchy są zapisane.
seven_days = Ta przeglądarka usuwa zapisy po tygodniu przerwy. Wyeksportuj je albo dodaj grę do ekranu początkowego lub Docka.
frame_forgets = Wewnątrz innej strony ta przeglądarka zapomina twoje partie po zamknięciu.
own_tab = Otwórz osobno
empty_app = Ta aplikacja zaczyna bez zapisów z przeglądarki. Wyeksportuj je tam i zaimportuj tutaj.
import = Importuj
two_ways = W innej karcie przeglądarki ta partia potoczyła się inaczej. Zachowano obie wersje.
show_both = Pokaż partie
reading_results = Wczytuję twoje wyniki…
bad_save =
    { $fault ->
        [newer] Jeden zapis pochodzi z nowszej wersji.
       *[damaged] Jeden zapis był uszkodzony.
    } Zachowano go osobno, bez zmian.
save_gone = Tej partii nie da się już otworzyć
offline = Możesz już grać offline.
update = Nowa wersja jest gotowa. Uruchomi się przy następnej wizycie.
bad_link = W tym linku jest błąd. { $cause }.
link_in_part =
    Z linku udało się wykonać tylko { $count ->
        [one] pierwszy ruch
        [few] { $count } pierwsze ruchy
       *[many] { $count } pierwszych ruchów
    }. { $cause }.
link_cut_short = Link urywa się w środku ruchu
link_shared = Udostępniona partia: liczy się osobno od twoich.
link_punctuated = Są tu wszystkie ruchy z linku, bez znaku, który stał po nich.
link_played_on = Od czasu tego linku partia poszła dalej, więc oto twoja wersja.
back_to_link = Wróć do ruchu z linku
moves_need_deal = Zawiera ruchy, ale nie ma numeru rozdania
bad_look = { $text } nie jest wartością opcji { $name }; do wyboru są { $choices }
message_too_long = Limit znaków w wiadomości to { NUMBER($limit, useGrouping: "true") }
message_not_json = Wiadomość musi być zwykłym obiektem, który da się zapisać jako JSON
unknown_command = { $text } to nie polecenie; polecenia to new-game, theme i share
displaced = Twoja partia z rozdania { $deal } jest zachowana.
kept = Twoja ostatnia partia jest zachowana.
resume = Wznów
restarted = Znów początek tego rozdania.
dealt_random = Losowe rozdanie.
dealt_graded =
    { $grade ->
        [easy] Łatwe
        [medium] Średnio trudne
       *[hard] Trudne
    } rozdanie, na pewno do wygrania.
dealt_winnable = To rozdanie na pewno da się wygrać.
seeking_deal = Szukam rozdania do wygrania…
no_winnable_deal = Solver nie zdążył znaleźć rozdania do wygrania. Spróbuj ponownie albo weź losowe.
planning = Szukam planu…
play_hint = Zagraj
play_plan = Cały plan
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
        [1] Wygraną ratuje ten ruch: { $move }.
       *[other] Wygraną można uratować w { $count } ruchach; ostatni to { $move }.
    }
up_to_the_turn =
    { $count ->
        [1] Do punktu zwrotnego partii prowadzi ten ruch: { $move }.
       *[other] Do punktu zwrotnego partii dojdziesz w { $count } ruchach; ostatni to { $move }.
    }
help_costs = Ta pomoc zagląda w zakryte karty, więc wygrana będzie wygraną z solverem i nie wliczy się do odsetka wygranych.
ask_anyway = Pytaj mimo to
help_anyway = Użyj mimo to
thinking = Myślę… Ruch anuluje pytanie.
already_won = Ta partia jest wygrana.
well_played = Dobra robota.
verdict =
    { $verdict ->
        [winnable] Tak, znając wszystkie karty, tę partię da się jeszcze wygrać.
        [lost] Nie. Stąd każda droga przegrywa.
       *[unknown] Nie wiem: nie udało mi się znaleźć ani wygranej, ani dowodu, że jej nie ma.
    }
light =
    { $verdict ->
        [winnable] Do wygrania
        [lost] Przegrana
        [unknown] Nie wiem
       *[busy] Myślę
    }
dead_end = Ślepy zaułek: nie da się już wygrać.
show_me = Pokaż
showing = Droga do wygranej: jeszcze { moves }.
pause = Pauza
play_on = Odtwórz
step = Krok
faster = Szybciej
slower = Wolniej
skip = Pomiń
back_in_own_game = Znów twoja własna partia.
take_me_back = Cofnij partię
looking_back = Szukam ostatniej pozycji do wygrania…
taken_back = Cofnięto o { moves }, do ostatniej pozycji, którą na pewno da się wygrać.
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
reviewing = Szukam punktu zwrotnego partii…
review_at = Po ruchu { $number }
review_chance = Po ruchu { $number }: { $percent }% dla przeciętnego gracza
review_graph = To szansa na wygraną, według kart widzianych do tej pory.
review_verdict =
    { $verdict ->
        [winnable] Przy najlepszej grze wciąż da się wygrać.
        [lost] Stąd partia jest na pewno przegrana.
       *[unknown] Solver nie rozstrzygnął tej pozycji.
    }
review_never_slipped = Wygrana ani razu się nie wymknęła.
review_mistake =
    { $rank ->
        [1] Największy błąd
        [2] Drugi co do wagi błąd
       *[other] Trzeci co do wagi błąd
    }: ruch { $number }, −{ $points }%
review_luck = Nie twoja wina: ruch { $number }, −{ $points }%
review_best = Twoja najlepsza decyzja: ruch { $number }
review_fatal = Punkt zwrotny: ruch { $number }
review_early_deal = Ruch { $number }: przed rozdaniem rzędu zostało jeszcze to
review_losing_move = Ten ruch przegrał partię: { $played }.
welcome = Jak Klondike, ale…
    .text =
        Aby wygrać, odłóż na bazy połowę kart, według barw.
        Z reszty ułóż cztery sekwensy od króla do asa.
        Ty decydujesz, która karta gdzie trafi.
tip_start = Przeciągnij kartę albo jej dotknij, by poszła na najlepsze miejsce. Nowe karty daje talia.
tip_run = Świecący sekwens jest pełny. Dotknij go, by trafił na pole { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Karta może teraz pójść na bazę albo zostać do sekwensu. Połowa kart musi zostać w kolumnach.
tip_pairs = Bazy stoją parami: czerwona i czarna. Liczy się tylko barwa, nie kolor.
tip_last_pass = To ostatnie przejście: karta zostawiona na stosie odrzuconych może już tam utknąć.
tip_space = Pustą kolumnę może zająć tylko król, sam lub na czele sekwensu.
tip_any_space = Pustą kolumnę może zająć każda karta lub sekwens. Przed rozdaniem w każdej kolumnie musi leżeć karta.
tip_mixed = Karta pasuje na każdy kolor, ale razem przenosi się tylko sekwens w jednym kolorze. Przyciemnione karty muszą czekać.
displaced_same = Twoja własna partia z tego rozdania jest zachowana.
other_game = Masz zaczętą partię w grze „{ $game }”.
your_turn = Twoja kolej: jeśli chcesz, graj stąd dalej.
return = Wróć do mojej pozycji
in_turn = { $first } { $second }
bad_figure = { $text } to nie wynik do pobicia; musi to być liczba całkowita, najwyżej sześciocyfrowa
bad_share = { $text } to nie adres do udostępniania; musi zaczynać się od https:// lub http:// i nie mieć spacji, a limit znaków to { $limit }
to_beat =
    { $timed ->
        [yes] Wynik do pobicia to { NUMBER($score, useGrouping: "true") }, w czasie { $time }.
       *[no] Wynik do pobicia to { NUMBER($score, useGrouping: "true") }.
    }
not_on_this_site = To część gry { $game }, której nie ma na tej stronie
to_my_game = Do mojej partii
try_a_puzzle = Spróbuj zagadki
next_puzzle = Następna zagadka
puzzle = Zagadka { $number }
todays_puzzle = Zagadka dnia
puzzle_title = Zagadka { $number }: { $theme }
find_the_win = Znajdź drogę do wygranej
puzzle_task = Wszystkie karty są odkryte, a kuszący ruch przegrywa.
puzzle_stock = W talii, po kolei: { $cards }.
puzzle_on = Dobrze: wciąż da się wygrać. Graj dalej.
puzzle_fails = To przegrywa
puzzle_solved = Rozwiązane!
try_again_here = Jeszcze raz
not_fetched = Nie udało się pobrać tej części gry. Sprawdź połączenie i spróbuj ponownie.
won_before =
    { $scored ->
        [yes] To rozdanie jest już wygrane, z wynikiem { NUMBER($score, useGrouping: "true") }.
       *[no] To rozdanie jest już wygrane.
    } Kolejna wygrana zostanie zapisana jako powtórka.
downloading = Pobieranie tej części gry… Możesz grać dalej.
event_dropped = Coś poszło nie tak i ostatnia czynność nie została wykonana. Partia pozostała bez zmian.
moved = Ta strona ma nowy adres. Aby zabrać swoje partie, wyeksportuj je do pliku, a potem zaimportuj go pod nowym adresem.
to_new_site = Otwórz nowy adres
moved_here = To jest nowy adres strony. Aby odzyskać swoje partie, zaimportuj plik wyeksportowany pod starym adresem.
