odds_solver = Nasz solver, który widzi wszystkie karty, wygrał { NUMBER($solver_won, useGrouping: "min2") } z pierwszych { NUMBER($solver_deals, useGrouping: "min2") } rozdań.
odds_hints = Przycisk „Porada” widzi tylko to, co ty. Gra według niego, bez cofania ruchów, dała wygraną w { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań, czyli w około { $hints_percent }%.
diavolo_advice_keep_a_place = Zachowaj miejsce dla kolejnych kart
    .text = Nie odkładaj na bazę czerwonej szóstki, póki jest jedynym miejscem dla czarnej piątki, którą musisz jeszcze zagrać. Poczekaj, aż jej odłożenie pozwoli ruszyć inną kartę. Samo to podniosło odsetek wygranych prostego gracza z { $simple_percent }% do { $keep_a_place_percent }%.
diavolo_advice_take_back = Cofaj karty z baz
    .text = Zanim dobierzesz, spójrz na bazy: cofnięta karta może być właśnie tym miejscem, którego potrzebuje karta ze stosu odrzuconych albo cała kolumna. Samo to podniosło wynik tego samego gracza z { $simple_percent }% do { $take_back_percent }%.
diavolo_advice_dig = Kop w najgłębszej kolumnie
    .text = Gdy masz kilka ruchów do wyboru, zacznij od kolumny, która kryje najwięcej kart. Samo to podniosło wynik tego samego gracza z { $simple_percent }% do { $most_hidden_percent }%.
diavolo_advice_plan = Zapamiętaj talię i zaplanuj przejście
    .text = W drugim i trzecim przejściu karty przychodzą w znanej ci już kolejności. Wybieraj zagrania według tego, co pozwolą zagrać potem. Planowanie podniosło wynik silnego gracza z { $strong_percent }% do { $planning_percent }%.
diavolo_odds_solver = Prawie każde rozdanie da się wygrać. Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych { NUMBER($solver_deals, useGrouping: "min2") }.
diavolo_odds_habits = Prawdziwa gra jest trudniejsza, bo trzeba wybierać, zanim się wie. Prawie każda karta może pójść na bazę albo do sekwensu, a właściwy wybór zależy od kart wciąż zakrytych. Prosty gracz komputerowy, który odkłada wszystko, co może, i nigdy nie cofa kart z baz, wygrał tylko { $simple_percent }% z { NUMBER($simple_deals, useGrouping: "min2") } rozdań. Z dobrymi nawykami, w tym trzema pierwszymi z powyższych, wygrał { $habits_percent }%.
diavolo_odds_hints = Przycisk „Porada” widzi tylko to, co ty, ale pamięta całą talię i nie przeoczy żadnej karty, którą można cofnąć z bazy. Gra według niego, bez cofania ruchów, dała wygraną w { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań.

rouge-et-noir_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych { NUMBER($solver_deals, useGrouping: "min2") } rozdań. Prawdziwa gra jest dużo trudniejsza: każdy rząd przykrywa twoją pracę kartami, których nie dało się przewidzieć, a z baz nic nie wraca.
rouge-et-noir_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.

double-klondike_odds_solver = Prawie każde rozdanie da się wygrać. Nasz solver, który widzi wszystkie karty, wygrał { NUMBER($solver_won, useGrouping: "min2") } z { NUMBER($solver_deals, useGrouping: "min2") }, a na jedno zabrakło mu czasu.
double-klondike_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.

klondike_odds_solver = Gdy zna się wszystkie karty, da się wygrać około { $solver_percent }% rozdań: nasz solver wygrał { NUMBER($solver_won, useGrouping: "min2") } z { NUMBER($solver_deals, useGrouping: "min2") }, w { NUMBER($solver_lost, useGrouping: "min2") } dowiódł przegranej, a { NUMBER($solver_undecided, useGrouping: "min2") } nie rozstrzygnął. W prawdziwej grze wybierasz, nie widząc zakrytych kart, więc wygranych jest mniej.
klondike_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.

klondike-3_odds_solver = Gdy zna się wszystkie karty, da się wygrać około { $solver_percent }% rozdań: nasz solver wygrał { NUMBER($solver_won, useGrouping: "min2") } z { NUMBER($solver_deals, useGrouping: "min2") }, w { NUMBER($solver_lost, useGrouping: "min2") } dowiódł przegranej, a { NUMBER($solver_undecided, useGrouping: "min2") } nie rozstrzygnął. W prawdziwej grze wybierasz, nie widząc zakrytych kart, więc wygranych jest dużo mniej.
klondike-3_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.

following = Przycisk „Porada” widzi tylko to, co ty. Gra według niego, bez cofania ruchów, dała wygraną w

spider-1_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych { NUMBER($solver_deals, useGrouping: "min2") } rozdań.
spider-1_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.

spider-2_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał każde z pierwszych { NUMBER($solver_deals, useGrouping: "min2") } rozdań.
spider-2_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.

spider-4_odds_solver = Nasz solver, który widzi wszystkie karty, wygrał { NUMBER($solver_won, useGrouping: "min2") } z pierwszych { NUMBER($solver_deals, useGrouping: "min2") } rozdań, a na pozostałe zabrakło mu czasu.
spider-4_odds_hints = { following } { NUMBER($hints_won, useGrouping: "min2") } z { NUMBER($hints_deals, useGrouping: "min2") } rozdań: około { $hints_percent }%.
