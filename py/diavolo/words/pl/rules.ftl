no_such_place = W tej grze nie ma { NAME($place, case: "gen") }
empty_source = { CAPITAL(AT($place)) } nie ma żadnej karty
stock_empty = Talia jest pusta
stock_not_empty = Stos odrzuconych można odwrócić dopiero wtedy, gdy skończy się talia
waste_empty = Nie ma już kart do odwrócenia
no_redeals = Talia jest pusta i nie masz już żadnego przejścia
never_redeals = W tej grze talię przechodzi się tylko raz
space_before_deal = Zanim rozdasz rząd, w każdej kolumnie musi leżeć karta, a { $place } jest pusta
same_pile = Te karty już tam leżą
to_stock = Nie można kłaść kart na { NAME($place, case: "acc") }
from_stock = Karty z talii trzeba najpierw dobrać
face_down = Zakryta karta odwraca się, gdy nic na niej nie leży
only_top = { CAPITAL(FROM($place)) } można wziąć tylko wierzchnią kartę
out_of_order = Karty można przenieść razem tylko wtedy, gdy leżą po kolei malejąco, na przemian czerwone i czarne
not_one_suit = Ta karta jest przykryta. Karty można przenieść razem tylko wtedy, gdy leżą po kolei malejąco w jednym kolorze
not_descending = Karty można przenieść razem tylko wtedy, gdy leżą po kolei malejąco
one_at_a_time = Na bazę karty kładzie się pojedynczo
only_king = Pustą kolumnę może zająć tylko król
on_ace = W kolumnach nie można położyć żadnej karty na asa
king_needs_space = Króla nie można położyć na inną kartę. Potrzebuje pustej kolumny
misfit = { CAPITAL(KIND($card, case: "gen")) } nie można położyć na { KIND($onto, case: "acc") }; pasuje tylko na { NAME($needs, case: "acc") }
misfit_plain = { CAPITAL(NAME($card, case: "gen")) } nie można położyć na { NAME($onto, case: "acc") }; pasuje tylko na { NAME($needs, case: "acc") }
too_few_cells =
    Na { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    } trzeba więcej pustych komórek lub kolumn. Teraz przeniesiesz tam tylko { $limit ->
        [one] { $limit } kartę
        [few] { $limit } karty
       *[many] { $limit } kart
    }
too_few_spaces =
    Na { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    } trzeba więcej pustych kolumn. Teraz przeniesiesz tam tylko { $limit ->
        [one] { $limit } kartę
        [few] { $limit } karty
       *[many] { $limit } kart
    }
cell_holds_one = Komórka mieści tylko jedną kartę
between_cells = Kart nie przenosi się z komórki do komórki
foundation_to_cell = Karty z bazy nie można przenieść do komórki
misfit_up = { CAPITAL(NAME($card, case: "gen")) } nie można położyć na { NAME($onto, case: "acc") }; ta baza czeka na { NAME($needs, case: "acc") }
only_ace = Bazę może rozpocząć tylko as
pair_taken = W tej parze jest już { COLOUR($card) } as. Każda para baz przyjmuje jednego asa czerwonego i jednego czarnego
foundation_complete = Ta baza jest już pełna
between_foundations = Kart nie przenosi się z bazy na bazę
no_take_back = W tej grze karta nigdy nie wraca z bazy
run_stays = Pełnego sekwensu nie można cofnąć do kolumn
only_run = Tu trafia tylko pełny sekwens od króla do asa, z kartami na przemian czerwonymi i czarnymi
only_suit_run = Tu trafia tylko pełny sekwens od króla do asa w jednym kolorze
only_whole_run = Tu trafia tylko pełny sekwens od króla do asa
sequence_taken = Na tym polu leży już pełny sekwens
