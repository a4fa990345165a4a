diavolo = Diavolo
diavolo_about = Dos barajas. La mitad de las cartas va a las bases por color, y la otra mitad forma escaleras del rey al as.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Bases de color y escaleras, sin descarte: el mazo reparte una carta a cada columna.
double-klondike = Klondike doble
double-klondike_about = Dos barajas, nueve columnas y ocho bases por palo.
klondike = Klondike
klondike_about = El clásico, robando las cartas de una en una.
klondike-3 = Klondike de tres cartas
klondike-3_about = El clásico más difícil, robando las cartas de tres en tres.
vegas = Klondike Vegas
vegas_about = Klondike con dólares ficticios, robando de una en una y con una sola pasada.
vegas-3 = Vegas de tres cartas
vegas-3_about = Klondike con dólares ficticios, robando de tres en tres y con tres pasadas.
spider-1 = Spider de un palo
spider-1_about = El Spider más fácil: todo son picas, así que cualquier escalera se mueve.
spider-2 = Spider de dos palos
spider-2_about = Spider con picas y corazones: solo se mueven las escaleras de un mismo palo.
spider-4 = Spider de cuatro palos
spider-4_about = El Spider completo, con cuatro palos que desenredar.
freecell = Carta Blanca
freecell_about = El FreeCell: todas las cartas están boca arriba, y cuatro celdas libres te guardan una cada una.
forty-thieves = Cuarenta ladrones
forty-thieves_about = Dos barajas y diez columnas que se ordenan por palo, con una sola pasada del mazo.
yukon = Yukon
yukon_about = Como el Klondike, pero sin mazo. Cualquier carta boca arriba se mueve con todas las que tiene encima.
klondike_family = Klondike
klondike_family_about = El clásico, con una baraja y siete columnas.
klondike_choice = Una carta
klondike-3_choice = Tres cartas
vegas_choice = Vegas, una carta
vegas-3_choice = Vegas, tres cartas
spider_family = Spider
spider_family_about = Diez columnas. Forma ocho escaleras del rey al as, cada una de un solo palo.
spider-1_choice = Un palo
spider-2_choice = Dos palos
spider-4_choice = Cuatro palos

table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [one] 1 baraja
       *[other] { $count } barajas
    }
pile_count =
    { $count ->
        [one] 1 columna
       *[other] { $count } columnas
    }
cell_count =
    { $count ->
        [one] 1 celda libre
       *[other] { $count } celdas libres
    }
pass_count =
    { $count ->
        [one] 1 pasada del mazo
       *[other] { $count } pasadas del mazo
    }
no_stock = sin mazo
