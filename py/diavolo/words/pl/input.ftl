quoted = „{ $text }”
as_given = { $text }
huge_number = tak duża liczba
bad_card = { $text } to nie karta; podaj wartość i kolor, na przykład 7H lub TS
bad_move = { $text } to nie ruch; podaj d, r albo dwa miejsca, na przykład w-t3
unknown_game = Nie ma gry o nazwie { $text }; dostępne gry to { $games }
bad_deal = { $text } to nie numer rozdania; rozdania mają numery od 1 do { $last }
not_object =
    { $what ->
       *[record] Zapis
        [pile] Kolumna
        [position] Pozycja
    } musi być obiektem JSON, a podano { $text }
not_list = „{ $key }” musi być listą, a podano { $text }
missing = W pozycji brakuje „{ $key }”
no_start = Zapis musi zawierać numer „deal” albo „position”
two_games = Zapis wskazuje inną grę niż jego pozycja
two_starts = Zapis wskazuje rozdanie { $deal }, a jego pozycja nie jest początkiem tego rozdania; podaj tylko jedno z nich
too_many_moves = Limit ruchów w zapisie to { NUMBER($limit, useGrouping: "true") }, a ten zapis ma ich { NUMBER($count, useGrouping: "true") }
no_such_move = W tej partii nie ma ruchu { $number }
move_failed = Ruch { $number }: { $cause }
move_illegal = Ruch { $number } ({ $move }) jest niedozwolony: { $cause }
pile_count = W grze { $game } liczba stosów w „{ $key }” wynosi { $wanted }, a w tej pozycji { $count }
wrong_pack =
    Karty się nie zgadzają: { $faults }; w grze { $game } każda karta występuje { $count ->
        [1] raz
       *[other] { $count } razy
    }
wrong_suits = Karty się nie zgadzają: { $faults }; w grze { $game } są tylko karty w kolorze { $suits }, każda { $count } razy
card_count =
    { $count ->
        [0] brakuje { $card }
        [1] { $card } występuje raz
       *[other] { $card } występuje { $count } razy
    }
more_faults =
    { $count ->
        [one] jeszcze 1 karta występuje w złej liczbie
        [few] jeszcze { $count } karty występują w złej liczbie
       *[other] jeszcze { $count } kart występuje w złej liczbie
    }
unturned = { CAPITAL($place) } ma na wierzchu zakrytą kartę
disordered = { CAPITAL($place) } jest źle ułożona: { $card } nie może leżeć na { $top }
bad_foundation = { CAPITAL($place) } jest źle ułożona przy { $card }: { $cause }
bad_sequence = { CAPITAL($place) } musi być pusta albo zawierać pełny sekwens, z królem na początku
no_waste = W grze { $game } nie ma stosu odrzuconych
no_stock = W grze { $game } nie ma talii do dobierania
full_cell = { CAPITAL(AT($place)) } leży więcej niż jedna karta
all_face_up = { CAPITAL(AT($place)) } leży zakryta karta, a w grze { $game } wszystkie karty rozdaje się odkryte
bad_redeals =
    W grze { $game } „redeals_left” musi wynosić { $limit ->
        [null] null
        [0] 0
       *[other] od 0 do { $limit }
    }, a podano { $text }
unknown_language = Nie ma języka o nazwie „{ $text }”; dostępne języki to { $languages }
