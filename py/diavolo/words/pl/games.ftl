diavolo = Diavolo
rouge-et-noir = Rouge et Noir
double-klondike = Podwójny Klondike
klondike = Klondike
klondike-3 = Klondike, po trzy karty
spider-1 = Pająk, jeden kolor
spider-2 = Pająk, dwa kolory
spider-4 = Pająk, cztery kolory
