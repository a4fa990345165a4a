odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto { NUMBER($solver_won, useGrouping: "true") } delle prime { NUMBER($solver_deals, useGrouping: "true") } smazzate.
odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") } (circa { $hints_percent }%).
diavolo_advice_keep_a_place = Tieni un posto per le carte in arrivo
    .text = Non far salire un 6 rosso finché è l’unico appoggio per un 5 nero che devi ancora giocare. Aspetta che, salendo, permetta di muovere un’altra carta. Da solo, questo ha portato un semplice giocatore automatico dal { $simple_percent }% al { $keep_a_place_percent }% di vittorie.
diavolo_advice_take_back = Riprendi le carte
    .text = Prima di pescare, guarda le basi: una carta riportata giù può essere proprio l’appoggio che serve alla carta degli scarti, o a un’intera colonna. Da solo, questo ha portato lo stesso giocatore dal { $simple_percent }% al { $take_back_percent }%.
diavolo_advice_dig = Scava nella colonna più profonda
    .text = Quando puoi scegliere tra più mosse, comincia dalla colonna che nasconde più carte. Da solo, questo ha portato lo stesso giocatore dal { $simple_percent }% al { $most_hidden_percent }%.
diavolo_advice_plan = Ricorda il mazzo e pianifica il giro
    .text = Al secondo e al terzo giro le carte escono nell’ordine che hai già visto. Scegli che cosa giocare in base a ciò che ti permette di giocare dopo. Pianificare ha portato un giocatore forte dal { $strong_percent }% al { $planning_percent }%.
diavolo_odds_solver = Quasi ogni smazzata si può vincere. Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime { NUMBER($solver_deals, useGrouping: "true") }.
diavolo_odds_habits = Giocare davvero è più difficile, perché devi scegliere prima di sapere. Quasi ogni carta può salire in base o entrare in una scala, e la scelta giusta dipende da carte ancora coperte. Un semplice giocatore automatico, che fa salire tutto ciò che può e non riprende mai una carta, ha vinto solo il { $simple_percent }% di { NUMBER($simple_deals, useGrouping: "true") } smazzate. Con buone abitudini, tra cui le prime tre qui sopra, ne ha vinte il { $habits_percent }%.
diavolo_odds_hints = Il pulsante Consiglio vede solo ciò che hai visto tu, ma ricorda tutto il mazzo e non gli sfugge mai una carta da riprendere. Seguendolo, senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }.

rouge-et-noir_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime { NUMBER($solver_deals, useGrouping: "true") } smazzate. Giocare davvero è molto più difficile: ogni fila copre il tuo lavoro con carte imprevedibili, e dalle basi non torna nulla.
rouge-et-noir_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.

double-klondike_odds_solver = Quasi ogni smazzata si può vincere. Il nostro risolutore, che vede tutte le carte, ne ha vinte { NUMBER($solver_won, useGrouping: "true") } su { NUMBER($solver_deals, useGrouping: "true") } e sull’altra ha esaurito il tempo.
double-klondike_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.

klondike_odds_solver = Conoscendo tutte le carte si può vincere circa il { $solver_percent }% delle smazzate: su { NUMBER($solver_deals, useGrouping: "true") }, il nostro risolutore ne ha vinte { NUMBER($solver_won, useGrouping: "true") }, ne ha dimostrate perse { NUMBER($solver_lost, useGrouping: "true") } e ne ha lasciate { NUMBER($solver_undecided, useGrouping: "true") } incerte. Giocando davvero devi scegliere senza vedere le carte coperte, quindi se ne vincono meno.
klondike_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.

klondike-3_odds_solver = Conoscendo tutte le carte si può vincere circa l’{ $solver_percent }% delle smazzate: su { NUMBER($solver_deals, useGrouping: "true") }, il nostro risolutore ne ha vinte { NUMBER($solver_won, useGrouping: "true") }, ne ha dimostrate perse { NUMBER($solver_lost, useGrouping: "true") } e ne ha lasciate { NUMBER($solver_undecided, useGrouping: "true") } incerte. Giocando davvero devi scegliere senza vedere le carte coperte, quindi se ne vincono molte meno.
klondike-3_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.

spider-1_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime { NUMBER($solver_deals, useGrouping: "true") } smazzate.
spider-1_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.

spider-2_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime { NUMBER($solver_deals, useGrouping: "true") } smazzate.
spider-2_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.

spider-4_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto { NUMBER($solver_won, useGrouping: "true") } delle prime { NUMBER($solver_deals, useGrouping: "true") } smazzate e sulle altre ha esaurito il tempo.
spider-4_odds_hints = Seguendo il pulsante Consiglio, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte { NUMBER($hints_won, useGrouping: "true") } smazzate su { NUMBER($hints_deals, useGrouping: "true") }: circa il { $hints_percent }%.
