open = Wpisz własne karty
open_detail = Podpowiedzi do partii prawdziwymi kartami lub z innej strony.
title = Wpisz własne karty
about = Przepisz partię z prawdziwych kart albo z innej strony, a dostaniesz do niej podpowiedzi. Wpisujesz tylko te karty, które widzisz.
saved = Twoje wpisane układy
which_game = W którą grę grasz?
not_saved_here = Ten układ jest zapisany tylko na urządzeniu, na którym go wpisano. Użyj tam opcji „Udostępnij”, by dostać link działający wszędzie

title_cards = { $game }: wpisz karty
type_or_paste = Dotknij wartości karty, potem koloru. Możesz też wpisać karty, np. 7H 10S, albo wkleić całą partię.
enter_text = Wpisz
remove = Usuń kartę
start = Zacznij grać
row =
    { $kind ->
       *[t] Kolumna { $number }
        [f] Bazy
        [s] Pełne sekwensy
        [c] Komórki
        [w] Stos odrzuconych
        [stock] Talia
    }
row_detail =
    { $kind ->
        [f] Wierzchnia karta każdej
        [s] Król każdego z nich
        [w] Wszystkie karty, od spodu
        [stock] Zostało kart: { $count }
       *[c] Po jednej karcie
    }
face_down = Zakryte: { $count }
fewer_face_down = O jedną zakrytą kartę mniej
more_face_down = O jedną zakrytą kartę więcej
pass = Przejście
pass_detail = Który raz przechodzisz talię
pass_number = Przejście { $number }
slot_card = { $place }: { $card }
slot_blank = Wpisz kartę { AT($place) }
slot_add = Dodaj kartę { TO($place) }
placed = { CAPITAL($card) }: { $place }.

too_often =
    { CAPITAL($card) } jest na stole { $count } razy, a w tej grze występuje tylko { $limit ->
        [1] raz
       *[other] { $limit } razy
    }
not_in_game = W tej grze nie ma { NAME($card, case: "gen") }
needs_card = { CAPITAL(AT($place)) } brakuje jeszcze odkrytej karty
too_many_cards =
    Na stole jest o { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    } za dużo
cards_missing =
    { $count ->
        [1] Brakuje { $count } karty. Dodaj ją do kolumny albo na bazę
       *[other] Brakuje { $count } kart. Dodaj je do kolumn albo na bazy
    }

which_turned = Jaka karta odkryła się { AT($place) }?
which_drawn = Jaką kartę dobrano?
which_of_drawn = Jakie karty dobrano? Podaj kartę { $number } z { $count }, wierzchnią na końcu.
which_dealt = Jaką kartę rozdano { TO($place) }?
given = Dotąd
type_card = Dotknij wartości, potem koloru. Albo wpisz kartę, np. 7H lub 10S.
cards_wanted =
    { $count ->
        [one] Podaj { $count } kartę, np. 7H
        [few] Podaj najwyżej { $count } karty, np. 7H 10S
       *[many] Podaj najwyżej { $count } kart, np. 7H 10S
    }
other_is_wrong = Wcześniejsza karta jest błędna

table_label = Własne karty
playing = To twoje wpisane karty. „Porada” pokaże ci plan.
edit = Zmień
change_card = Błędna karta
needs_every_card =
    Aby na to odpowiedzieć lub pokazać wygraną, komputer musi znać wszystkie karty, a nie zna jeszcze { $count ->
        [1] { $count } karty.
       *[other] { $count } kart.
    } „Porada” działa i bez tego.
next_move =
    Teraz: { $move }. Do wygranej { $count ->
        [one] został { $count } ruch.
        [few] zostały { $count } ruchy.
       *[many] zostało { $count } ruchów.
    }
losing_run = Odłożenie tego sekwensu przegra partię, bo jego karty są potrzebne na bazach.
send_anyway = Odłóż mimo to
link_about = Ten link otworzy każdemu twój układ w obecnym stanie.
won = Wygrana!
not_counted = Wpisane układy nie liczą się do statystyk.
another = Wpisz kolejny
