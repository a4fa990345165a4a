diavolo_advice_keep_a_place = Zachowaj miejsce dla kolejnych kart
    .text = Nie odkładaj na bazę czerwonej szóstki, póki jest jedynym miejscem dla czarnej piątki, którą musisz jeszcze zagrać. Poczekaj, aż jej odłożenie pozwoli ruszyć inną kartę. Samo to podniosło odsetek wygranych prostego gracza z 10% do 30%.
diavolo_advice_take_back = Cofaj karty z baz
    .text = Zanim dobierzesz, spójrz na bazy: cofnięta karta może być właśnie tym miejscem, którego potrzebuje karta ze stosu odrzuconych albo cała kolumna. Samo to podniosło wynik tego samego gracza z 10% do 32%.
diavolo_advice_dig = Kop w najgłębszej kolumnie
    .text = Gdy masz kilka ruchów do wyboru, zacznij od kolumny, która kryje najwięcej kart. Samo to podniosło wynik tego samego gracza z 10% do 18%.
diavolo_advice_plan = Zapamiętaj talię i zaplanuj przejście
    .text = W drugim i trzecim przejściu karty przychodzą w znanej ci już kolejności. Wybieraj zagrania według tego, co pozwolą zagrać potem. Planowanie podniosło wynik silnego gracza z 84% do 95%.
diavolo_odds_solver = Prawie każde rozdanie da się wygrać. Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych 10 000.
diavolo_odds_habits = Prawdziwa gra jest trudniejsza, bo trzeba wybierać, zanim się wie. Prawie każda karta może pójść na bazę albo do sekwensu, a właściwy wybór zależy od kart wciąż zakrytych. Prosty gracz komputerowy, który odkłada wszystko, co może, i nigdy nie cofa kart z baz, wygrał tylko 10% z 400 rozdań. Z dobrymi nawykami, w tym trzema pierwszymi z powyższych, wygrał 58%.
diavolo_odds_hints = Przycisk „Porada” widzi tylko to, co ty, ale pamięta całą talię i nie przeoczy żadnej karty, którą można cofnąć z bazy. Gra według niego, bez cofania ruchów, dała wygraną w 969 z 1000 rozdań.

rouge-et-noir_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych 100 rozdań. Prawdziwa gra jest dużo trudniejsza: każdy rząd przykrywa twoją pracę kartami, których nie dało się przewidzieć, a z baz nic nie wraca.
rouge-et-noir_odds_hints = { following } 416 z 1000 rozdań: około 42%.

double-klondike_odds_solver = Prawie każde rozdanie da się wygrać. Nasz solver, który widzi wszystkie karty, wygrał 299 z 300, a na jedno zabrakło mu czasu.
double-klondike_odds_hints = { following } 298 z 300 rozdań: około 99%.

klondike_odds_solver = Gdy zna się wszystkie karty, da się wygrać około 90% rozdań: nasz solver wygrał 1806 z 2000, w 189 dowiódł przegranej, a 5 nie rozstrzygnął. W prawdziwej grze wybierasz, nie widząc zakrytych kart, więc wygranych jest mniej.
klondike_odds_hints = { following } 223 z 300 rozdań: około 74%.

klondike-3_odds_solver = Gdy zna się wszystkie karty, da się wygrać około 82% rozdań: nasz solver wygrał 1634 z 2000, w 312 dowiódł przegranej, a 54 nie rozstrzygnął. W prawdziwej grze wybierasz, nie widząc zakrytych kart, więc wygranych jest dużo mniej.
klondike-3_odds_hints = { following } 234 z 500 rozdań: około 47%.

following = Przycisk „Porada” widzi tylko to, co ty. Gra według niego, bez cofania ruchów, dała wygraną w

spider-1_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych 100 rozdań.
spider-1_odds_hints = { following } 4746 z 5000 rozdań: około 95%.

spider-2_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał 98 z pierwszych 100 rozdań, a na pozostałe zabrakło mu czasu.
spider-2_odds_hints = { following } 622 z 1000 rozdań: około 62%.

spider-4_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał 79 z pierwszych 100 rozdań, a na pozostałe zabrakło mu czasu.
spider-4_odds_hints = { following } 99 z 500 rozdań: około 20%.
