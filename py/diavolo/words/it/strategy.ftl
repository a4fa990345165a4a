diavolo_advice_keep_a_place = Tieni un posto per le carte in arrivo
    .text = Non far salire un 6 rosso finché è l’unico appoggio per un 5 nero che devi ancora giocare. Aspetta che, salendo, permetta di muovere un’altra carta. Da solo, questo ha portato un semplice giocatore automatico dal 10% al 30% di vittorie.
diavolo_advice_take_back = Riprendi le carte
    .text = Prima di pescare, guarda le basi: una carta riportata giù può essere proprio l’appoggio che serve alla carta degli scarti, o a un’intera colonna. Da solo, questo ha portato lo stesso giocatore dal 10% al 32%.
diavolo_advice_dig = Scava nella colonna più profonda
    .text = Quando puoi scegliere tra più mosse, comincia dalla colonna che nasconde più carte. Da solo, questo ha portato lo stesso giocatore dal 10% al 18%.
diavolo_advice_plan = Ricorda il mazzo e pianifica il giro
    .text = Al secondo e al terzo giro le carte escono nell’ordine che hai già visto. Scegli che cosa giocare in base a ciò che ti permette di giocare dopo. Pianificare ha portato un giocatore forte dall’84% al 95%.
diavolo_odds_solver = Quasi ogni smazzata si può vincere. Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime 10.000.
diavolo_odds_habits = Giocare davvero è più difficile, perché devi scegliere prima di sapere. Quasi ogni carta può salire in base o entrare in una scala, e la scelta giusta dipende da carte ancora coperte. Un semplice giocatore automatico, che fa salire tutto ciò che può e non riprende mai una carta, ha vinto solo il 10% di 400 smazzate. Con buone abitudini, tra cui le prime tre qui sopra, ne ha vinte il 58%.
diavolo_odds_hints = Il pulsante Aiuto vede solo ciò che hai visto tu, ma ricorda tutto il mazzo e non gli sfugge mai una carta da riprendere. Seguendolo, senza mai annullare, si sono vinte 969 smazzate su 1.000.

rouge-et-noir_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime 100 smazzate. Giocare davvero è molto più difficile: ogni fila copre il tuo lavoro con carte imprevedibili, e dalle basi non torna nulla.
rouge-et-noir_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 416 smazzate su 1.000: circa il 42%.

double-klondike_odds_solver = Quasi ogni smazzata si può vincere. Il nostro risolutore, che vede tutte le carte, ne ha vinte 299 su 300 e sull’altra ha esaurito il tempo.
double-klondike_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 298 smazzate su 300: circa il 99%.

klondike_odds_solver = Conoscendo tutte le carte si può vincere circa il 90% delle smazzate: su 2.000, il nostro risolutore ne ha vinte 1.806, ne ha dimostrate perse 189 e ne ha lasciate 5 incerte. Giocando davvero devi scegliere senza vedere le carte coperte, quindi se ne vincono meno.
klondike_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 223 smazzate su 300: circa il 74%.

klondike-3_odds_solver = Conoscendo tutte le carte si può vincere circa l’82% delle smazzate: su 2.000, il nostro risolutore ne ha vinte 1.634, ne ha dimostrate perse 312 e ne ha lasciate 54 incerte. Giocando davvero devi scegliere senza vedere le carte coperte, quindi se ne vincono molte meno.
klondike-3_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 234 smazzate su 500: circa il 47%.

spider-1_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto tutte le prime 100 smazzate.
spider-1_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 4.746 smazzate su 5.000: circa il 95%.

spider-2_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto 98 delle prime 100 smazzate e sulle altre ha esaurito il tempo.
spider-2_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 622 smazzate su 1.000: circa il 62%.

spider-4_odds_solver = Il nostro risolutore, che vede tutte le carte, ha vinto 79 delle prime 100 smazzate e sulle altre ha esaurito il tempo.
spider-4_odds_hints = Seguendo il pulsante Aiuto, che vede solo ciò che hai visto tu, e senza mai annullare, si sono vinte 99 smazzate su 500: circa il 20%.
