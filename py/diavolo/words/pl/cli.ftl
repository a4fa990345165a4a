standard_input = standardowe wejście
no_record = Nie znaleziono żadnego zapisu ({ $file })
unreadable =
    Nie udało się odczytać ({ $file }): { $code ->
        [ENOENT] nie ma takiego pliku
        [EISDIR] to jest katalog
        [EACCES] brak uprawnień
       *[other] { $reason }
    }
array_too_large = Tablica może mieć najwyżej { $megabytes } MB, a ta jest większa; użyj formatu JSON Lines, z jednym zapisem w każdym wierszu
bad_record = zapis { $number } (wiersz { $line }): { $cause }
refused = Zapis { $number } odrzucono: { $cause }
working = Praca nad zapisem { $number }: { $seconds } s
no_games_in_export = Ten eksport nie zawiera żadnej partii

deal = { $game }, rozdanie { $number }
stock = talia
redeals = przejścia
redeals_left = jeszcze { $count } po bieżącym
no_limit = bez ograniczeń
no_moves = Brak dozwolonych ruchów
after_moves =
    { $count ->
        [1] po 1 ruchu
       *[other] po { $count } ruchach
    }
outcome =
    { $start }: { $won ->
        [yes] wygrana
       *[no] bez wygranej
    } { after_moves }

lost = Przegrana: żaden ciąg ruchów nie wygrywa
undecided = Nie wiadomo: w ciągu { $seconds } s i w granicach pamięci nie udało się dowieść ani wygranej, ani przegranej
winnable =
    Do wygrania w { $count ->
        [1] 1 ruchu
       *[other] { $count } ruchach
    }:
already_won = Do wygrania: partia jest już wygrana
play_it = Ten link otwiera partię z rozegranym rozwiązaniem. Przejrzyj je przyciskami „Cofnij” i „Ponów”:

verdict_won = Wygrana { after_moves }.
verdict_ended = Podpowiedzi kończą się { after_moves }, bez wygranej.

past_last_deal =
    { $count ->
        [one] 1 rozdanie od numeru { $first } wykracza
        [few] { $count } rozdania od numeru { $first } wykraczają
       *[other] { $count } rozdań od numeru { $first } wykracza
    } poza ostatni numer, { $last }
verdict =
    { $verdict ->
        [winnable] do wygrania
        [lost] przegrane
        [won] wygrane
        [ended] bez wygranej
       *[unknown] nierozstrzygnięte
    }
tally = { verdict } { $count }
progress = Rozdania { $done }/{ $total } w { $seconds } s: { $tallies }
survey =
    { $game }, rozdania od { $first } do { $last }, { $player ->
        [coach] gra według podpowiedzi
       *[solver] solver, { $seconds } s na rozdanie
    }
interval =
    Przedział ufności 95% dla odsetka rozdań { $player ->
        [coach] wygranych
       *[solver] do wygrania, bez względu na wynik nierozstrzygniętych
    }: od { $low } do { $high }
median = Mediana czasu na rozdanie: { $milliseconds } ms

wrote_site = Zapisano stronę w { $folder }
serving = Graj pod adresem { $address } (Ctrl+C kończy)
