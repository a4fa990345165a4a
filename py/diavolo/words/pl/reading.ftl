too_large = Zapis może mieć najwyżej 1 MB ({ NUMBER($limit, useGrouping: "true") } bajtów), a ten jest większy
not_json = To nie jest JSON: błąd w wierszu { $line }, w kolumnie { $column } ({ $reason })
too_deep = Ten JSON jest zagnieżdżony zbyt głęboko jak na zapis partii
long_number = Ten JSON zawiera liczbę o tysiącach cyfr
on_line = Wiersz { $line }: { $cause }
unknown_form = { $text } to nie JSON, link do partii, wydruk stołu ani układ FreeCell
not_one_game =
    { $count ->
        [0] W tym tekście nie ma żadnej partii
       *[other] W tym tekście jest więcej niż jedna partia; podawaj je pojedynczo
    }
not_a_row = { $text } to nie wiersz układu; napisz miejsce, a potem jego karty, np. t3 [2C 5D] 9S
place_twice = Jest już wiersz dla { NAME($place, case: "gen") }
never_face_down = { CAPITAL(AT($place)) } żadna karta nie leży zakryta
bad_brackets = Zakryte karty wpisuje się w jednej parze nawiasów kwadratowych, przed odkrytymi
no_game_row = Tekst nie podaje, jaka to gra; zacznij go od wiersza takiego jak „game diavolo”
board_lines =
    Układ FreeCell ma { $wanted ->
        [one] { $wanted } wiersz
        [few] { $wanted } wiersze
       *[many] { $wanted } wierszy
    } kart, po jednym na kolumnę, a ten ma { $count }; pustą kolumnę oznacz samym dwukropkiem
board_rows = Te wiersze wyglądają jak rzędy rozdania FreeCell; zapisz każdą kolumnę w osobnym wierszu, zaczynając od spodniej karty
bad_foundation = { $text } to nie baza; napisz kolor, łącznik i wartość wierzchniej karty, np. H-5
link_without_deal = Ten link nie wskazuje rozdania; właściwy link da opcja „Udostępnij” w menu gry
damaged_table = Układ w tym linku jest uszkodzony lub ucięty

unknown_face_up = { CAPITAL(AT($place)) } leży odkryta karta, która nie jest znana; „?” może oznaczać tylko kartę zakrytą
card_total =
    Gra { $game } ma { $wanted ->
        [one] { $wanted } kartę
        [few] { $wanted } karty
       *[many] { $wanted } kart
    }, a ten układ ma { $count }
turns_unknown_card = { $move } odkrywa { AT($place) } nieznaną kartę; podaj ją w miejscu jej „?”
needs_every_card =
    Solver musi znać wszystkie karty, a nie zna jeszcze { $count ->
        [1] { $count } karty
       *[other] { $count } kart
    }
