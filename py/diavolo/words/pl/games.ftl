diavolo = Diavolo
diavolo_about = Dwie talie. Połowa kart trafia na bazy według barw, a z połowy układasz sekwensy od króla do asa.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Bazy barwne i sekwensy, bez stosu odrzuconych: z talii rozdajesz po karcie do każdej kolumny.
double-klondike = Podwójny Klondike
double-klondike_about = Dwie talie, dziewięć kolumn i osiem baz według kolorów.
klondike = Klondike
klondike_about = Klasyka: dobierasz po jednej karcie.
klondike-3 = Klondike, po trzy karty
klondike-3_about = Klasyka w najtrudniejszej wersji: dobierasz po trzy karty.
vegas = Klondike Vegas
vegas_about = Klondike o dolary na niby: dobierasz po jednej karcie i masz tylko jedno przejście.
vegas-3 = Vegas, po trzy karty
vegas-3_about = Klondike o dolary na niby: dobierasz po trzy karty i masz trzy przejścia.
spider-1 = Pająk, jeden kolor
spider-1_about = Łagodny Pająk: same piki, więc każdy sekwens da się przenieść.
spider-2 = Pająk, dwa kolory
spider-2_about = Pająk z pikami i kierami: przenosi się tylko sekwens w jednym kolorze.
spider-4 = Pająk, cztery kolory
spider-4_about = Pełny Pająk, z czterema kolorami do rozplątania.
freecell = FreeCell
freecell_about = Wszystkie karty są odkryte, a cztery komórki przechowają ci po jednej.
forty-thieves = 40 rozbójników
forty-thieves_about = Dwie talie i dziesięć kolumn układanych w kolorze, z tylko jednym przejściem talii.
yukon = Yukon
yukon_about = Jak Klondike, ale bez dobierania. Każdą odkrytą kartę można przenieść ze wszystkim, co na niej leży.

klondike_family = Klondike
klondike_family_about = Klasyka: jedna talia i siedem kolumn.
klondike_choice = Po jednej
klondike-3_choice = Po trzy
vegas_choice = Vegas, po jednej
vegas-3_choice = Vegas, po trzy
spider_family = Pająk
spider_family_about = Dziesięć kolumn. Ułóż osiem sekwensów od króla do asa, każdy w jednym kolorze.
spider-1_choice = Jeden kolor
spider-2_choice = Dwa kolory
spider-4_choice = Cztery kolory

table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [one] 1 talia
        [few] { $count } talie
       *[many] { $count } talii
    }
pile_count =
    { $count ->
        [one] 1 kolumna
        [few] { $count } kolumny
       *[many] { $count } kolumn
    }
cell_count =
    { $count ->
        [one] 1 komórka
        [few] { $count } komórki
       *[many] { $count } komórek
    }
pass_count =
    { $count ->
        [one] 1 przejście
        [few] { $count } przejścia
       *[many] { $count } przejść
    } talii
no_stock = bez dobierania
