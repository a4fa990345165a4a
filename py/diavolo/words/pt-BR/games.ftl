diavolo = Diavolo
diavolo_about = Dois baralhos. Metade das cartas vai para as fundações, por cor, e a outra metade forma sequências do rei ao ás.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Fundações de cor e sequências, sem descarte: o monte dá uma carta a cada coluna.
double-klondike = Klondike duplo
double-klondike_about = Dois baralhos, nove colunas e oito fundações por naipe.
klondike = Klondike
klondike_about = O clássico, comprando uma carta por vez.
klondike-3 = Klondike de três cartas
klondike-3_about = O clássico mais difícil, comprando três cartas por vez.
vegas = Klondike Vegas
vegas_about = Klondike por dólares de mentira, comprando uma carta por vez, com uma só passada.
vegas-3 = Vegas de três cartas
vegas-3_about = Klondike por dólares de mentira, comprando três cartas por vez, com três passadas.
spider-1 = Spider de um naipe
spider-1_about = O Spider mais leve: só espadas, então toda sequência se move.
spider-2 = Spider de dois naipes
spider-2_about = Spider com espadas e copas: só se move a sequência de um mesmo naipe.
spider-4 = Spider de quatro naipes
spider-4_about = O Spider completo, com quatro naipes para desembaraçar.
freecell = FreeCell
freecell_about = Todas as cartas ficam abertas, e quatro células guardam uma carta cada.
forty-thieves = Quarenta Ladrões
forty-thieves_about = Dois baralhos e dez colunas empilhadas por naipe, com uma só passada pelo monte.
yukon = Yukon
yukon_about = Como o Klondike, mas sem monte. Qualquer carta aberta se move, com todas as que estão sobre ela.
klondike_family = Klondike
klondike_family_about = O clássico, com um baralho e sete colunas.
klondike_choice = Uma carta
klondike-3_choice = Três cartas
vegas_choice = Vegas, 1 carta
vegas-3_choice = Vegas, 3 cartas
spider_family = Spider
spider_family_about = Dez colunas. Forme oito sequências do rei ao ás, cada uma de um só naipe.
spider-1_choice = Um naipe
spider-2_choice = Dois naipes
spider-4_choice = Quatro naipes
table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [1] 1 baralho
       *[other] { $count } baralhos
    }
pile_count =
    { $count ->
        [1] 1 coluna
       *[other] { $count } colunas
    }
cell_count =
    { $count ->
        [1] 1 célula
       *[other] { $count } células
    }
pass_count =
    { $count ->
        [1] 1 passada pelo monte
       *[other] { $count } passadas pelo monte
    }
no_stock = nenhum monte
