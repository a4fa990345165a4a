bad_number = Nie ma zagadki { $text }: mają numery od 1 do { $last }
bad_day = { $text } to nie data w rodzaju 2027-01-31

theme_keep_down = Nie odkładaj
idea_keep_down = Karta, którą można odłożyć na bazę, bywa cenniejsza tam, gdzie leży.
theme_take_back = Cofnij z bazy
idea_take_back = Karta na bazie wciąż jest w grze.
theme_which_king = Który król?
idea_which_king = To, czy pełny sekwens można odłożyć, zależy od barwy jego króla.
theme_stock_order = Kolejność w talii
idea_stock_order = W ostatnim przejściu przejrzyj całą talię, zanim zagrasz.
theme_save_place = Zachowaj miejsce
idea_save_place = Gdy dwie karty chcą jednego miejsca, pomyśl, która może poczekać.
theme_keep_run = Zachowaj sekwens
idea_keep_run = Pełny sekwens to także trzynaście kart, które mogą się przydać.

keep_down = W kolumnie { $kept } daje miejsce dla { NAME($guest, case: "gen") }. Jeśli pójdzie na bazę, utknie { $card }.
take_back = Po cofnięciu z bazy { $host } daje miejsce dla { NAME($guest, case: "gen") }. Jeśli najpierw dobierzesz, utknie { $card }.
which_king = Sekwens z { NAME($free, case: "ins") } można odłożyć, ale ten z { NAME($kept, case: "ins") } ma karty, które otwierają drogę dla { NAME($card, case: "gen") }.
third_king = Dwa sekwensy z { NAME($kept, case: "ins") } są już odłożone, więc ten trzeba rozebrać: otworzy drogę dla { NAME($card, case: "gen") }.
stock_order = { CAPITAL($card) } pojawi się, zanim { $helper } zdoła pomóc, i utknie, chyba że { $rival } poczeka.
save_place = { CAPITAL($card) } potrzebuje miejsca na { NAME($host, case: "loc") }, a { $rival } może poczekać na inne.
keep_run = Karty z tego sekwensu otwierają drogę dla { NAME($card, case: "gen") }. Jeśli najpierw go odłożysz, ta karta utknie.

is_stuck =
    { $always ->
        [yes] { CAPITAL($card) } nie ma wyjścia
       *[no] Jakaś karta musi utknąć, a tu jest to { $card }
    }
stuck =
    { is_stuck }: nie może pójść na bazę, a { GENDER($parent) ->
        [m] żaden { $parent } nie jest wolny
       *[f] żadna { $parent } nie jest wolna
    }. Z czterech takich kart { $copies }.
no_space = { is_stuck }: nie może pójść na bazę, a żadnej kolumny nie da się opróżnić.
third_run = Odłożono trzy sekwensy z { NAME($king, case: "ins") }. Na dwie bazy zostaje więc jeden { $king }.

buried =
    { $count ->
        [one] 1 leży
        [few] { $count } leżą
       *[many] { $count } leży
    } pod spodem
coming =
    { $count ->
        [one] 1 w talii nie ma
        [few] { $count } w talii nie mają
       *[many] { $count } w talii nie ma
    } dokąd pójść
covered =
    { $count ->
        [one] 1 jest przykryta
        [few] { $count } są przykryte
       *[many] { $count } jest przykrytych
    } na dobre
up =
    { $count ->
        [one] 1 nie może
        [few] { $count } nie mogą
       *[many] { $count } nie może
    } wrócić z bazy
gone =
    { $count ->
        [one] 1 odeszła w sekwensie
        [few] { $count } odeszły w sekwensach
       *[many] { $count } odeszło w sekwensach
    }

heading = Zagadka { $number }: { $theme }
traps = Pierwsze ruchy, które przegrywają: { $moves }
