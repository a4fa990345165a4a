bad_number = Nie ma zagadki { $text }: mają numery od 1 do { $last }
bad_day = { $text } to nie data w rodzaju 2027-01-31

theme_keep_down = Nie odkładaj
idea_keep_down = Karta, którą można odłożyć na bazę, bywa cenniejsza tam, gdzie leży.
theme_take_back = Cofnij z bazy
idea_take_back = Karta na bazie wciąż jest w grze.
theme_which_king = Który król?
idea_which_king = Aby wygrać, odłóż tylko dwa sekwensy z czerwonym królem i dwa z czarnym.
theme_stock_order = Kolejność w talii
idea_stock_order = W ostatnim przejściu przejrzyj całą talię, zanim zagrasz.
theme_save_place = Zachowaj miejsce
idea_save_place = Gdy dwie karty chcą jednego miejsca, pomyśl, która może poczekać.
theme_keep_run = Zachowaj sekwens
idea_keep_run = Nie spiesz się z odkładaniem pełnego sekwensu. Jego karty mogą się jeszcze przydać.

keep_down = Zostaw { NAME($kept, case: "acc") } w kolumnie jako miejsce dla { NAME($guest, case: "gen") }. Jeśli { $kept } pójdzie na bazę, utknie { $card }.
take_back = Cofnij z bazy { NAME($host, case: "acc") }, by zrobić miejsce dla { NAME($guest, case: "gen") }. Jeśli najpierw dobierzesz kartę, utknie { $card }.
which_king = Odłóż sekwens z { NAME($free, case: "ins") }. Zostaw sekwens z { NAME($kept, case: "ins") }, bo jego karty są potrzebne, by zagrać { NAME($card, case: "acc") }.
third_king = Dwa sekwensy z { NAME($kept, case: "ins") } są już odłożone. Ten rozdziel, by zrobić miejsce dla { NAME($card, case: "gen") }.
stock_order = Nie zagrywaj jeszcze { NAME($rival, case: "gen") }. Tego miejsca potrzebuje { $card }, bo { $helper } pojawi się za późno, by pomóc.
save_place = { CAPITAL($card) } potrzebuje miejsca na { NAME($host, case: "loc") }, a { $rival } może poczekać na inne.
keep_run = Karty tego sekwensu są potrzebne, by zrobić miejsce dla { NAME($card, case: "gen") }. Jeśli najpierw odłożysz sekwens, ta karta utknie.

is_stuck =
    { $always ->
        [yes] { CAPITAL($card) } nie ma wyjścia
       *[no] Jakaś karta musi utknąć, a tu jest to { $card }
    }
stuck = { is_stuck }: nie może pójść na bazę, a w kolumnach potrzebuje { NAME($parent, case: "gen") }. Żadna taka karta nie jest wolna, bo { $copies }.
no_space = { is_stuck }: nie może pójść na bazę, a żadnej kolumny nie da się opróżnić.
third_run = Nie da się już wygrać, bo odłożono trzy sekwensy z { NAME($king, case: "ins") }. Został tylko jeden { $king }, a bazy potrzebują dwóch.

buried =
    { $count ->
        [one] jedna leży
        [few] { $count } leżą
       *[many] { $count } leży
    } pod spodem
coming =
    { $count ->
        [one] jedna jest w talii i nie pasuje
        [few] { $count } są w talii i nie pasują
       *[many] { $count } jest w talii i nie pasuje
    } do żadnej kolumny
covered =
    { $count ->
        [one] jednej
        [few] { $count }
       *[many] { $count }
    } nie da się już odsłonić
up =
    { $count ->
        [one] jedna nie może
        [few] { $count } nie mogą
       *[many] { $count } nie może
    } wrócić z bazy
gone =
    { $count ->
        [one] jedną odłożono w pełnym sekwensie
        [few] { $count } odłożono w pełnych sekwensach
       *[many] { $count } odłożono w pełnych sekwensach
    }

heading = Zagadka { $number }: { $theme }
traps = Pierwsze ruchy, które przegrywają: { $moves }
