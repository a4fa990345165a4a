diavolo = Diavolo
diavolo_about = Due mazzi. Metà delle carte va sulle basi per colore, l’altra metà forma scale dal re all’asso.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Basi per colore e scale, senza scarti: il mazzo dà una carta a ogni colonna.
double-klondike = Klondike doppio
double-klondike_about = Due mazzi, nove colonne e otto basi per seme.
klondike = Klondike
klondike_about = Il classico, pescando una carta alla volta.
klondike-3 = Klondike a tre carte
klondike-3_about = Il classico più difficile, pescando tre carte alla volta.
vegas = Klondike Vegas
vegas_about = Klondike con dollari finti, pescando una carta alla volta, con un solo giro.
vegas-3 = Vegas a tre carte
vegas-3_about = Klondike con dollari finti, pescando tre carte alla volta, con tre giri.
spider-1 = Spider a un seme
spider-1_about = Lo Spider più facile: solo picche, così ogni scala si sposta.
spider-2 = Spider a due semi
spider-2_about = Spider con picche e cuori: si spostano solo le scale dello stesso seme.
spider-4 = Spider a quattro semi
spider-4_about = Lo Spider completo, con quattro semi da districare.
freecell = FreeCell
freecell_about = Tutte le carte sono scoperte, e quattro celle libere ne tengono da parte una ciascuna.
forty-thieves = Quaranta ladroni
forty-thieves_about = Due mazzi e dieci colonne da ordinare per seme, con un solo giro del mazzo.
yukon = Yukon
yukon_about = Come il Klondike, ma senza mazzo. Ogni carta scoperta si sposta con tutte quelle che ha sopra.

klondike_family = Klondike
klondike_family_about = Il classico, con un mazzo e sette colonne.
klondike_choice = Una carta
klondike-3_choice = Tre carte
vegas_choice = Vegas, una carta
vegas-3_choice = Vegas, tre carte
spider_family = Spider
spider_family_about = Dieci colonne. Forma otto scale dal re all’asso, ognuna di un solo seme.
spider-1_choice = Un seme
spider-2_choice = Due semi
spider-4_choice = Quattro semi

table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [one] 1 mazzo di carte
       *[other] { $count } mazzi di carte
    }
pile_count =
    { $count ->
        [one] 1 colonna
       *[other] { $count } colonne
    }
cell_count =
    { $count ->
        [one] 1 cella libera
       *[other] { $count } celle libere
    }
pass_count =
    { $count ->
        [one] 1 giro del mazzo
       *[other] { $count } giri del mazzo
    }
no_stock = nessuna carta da pescare
