diavolo = Diavolo
diavolo_about = Deux jeux de cartes. Une moitié va sur les fondations, par couleur, et l’autre forme des suites du roi à l’as.
rouge-et-noir = Rouge et Noir
rouge-et-noir_about = Des fondations par couleur et des suites, sans défausse : la pioche pose une carte sur chaque colonne.
double-klondike = Double Klondike
double-klondike_about = Deux jeux de cartes, neuf colonnes et huit fondations par enseigne.
klondike = Klondike
klondike_about = Le classique, en piochant une carte à la fois.
klondike-3 = Klondike à trois cartes
klondike-3_about = Le classique en plus difficile, en piochant trois cartes à la fois.
vegas = Klondike Vegas
vegas_about = Le Klondike pour des dollars fictifs, en piochant une carte à la fois, en un seul tour.
vegas-3 = Vegas à trois cartes
vegas-3_about = Le Klondike pour des dollars fictifs, en piochant trois cartes à la fois, en trois tours.
spider-1 = Spider à une couleur
spider-1_about = Le Spider en douceur : rien que du pique, donc toute suite se déplace.
spider-2 = Spider à deux couleurs
spider-2_about = Le Spider à pique et à cœur : seule une suite de même enseigne se déplace.
spider-4 = Spider à quatre couleurs
spider-4_about = Le Spider complet : pique, cœur, carreau et trèfle à démêler.
freecell = FreeCell
freecell_about = Toutes les cartes sont visibles, et quatre cellules vous gardent chacune une carte.
forty-thieves = Quarante Voleurs
forty-thieves_about = Deux jeux de cartes et dix colonnes où l’on empile par enseigne, avec un seul tour de pioche.
yukon = Yukon
yukon_about = Un Klondike sans pioche. Toute carte visible peut bouger, avec celles qui la couvrent.

klondike_family = Klondike
klondike_family_about = Le classique, avec 52 cartes et sept colonnes.
klondike_choice = Une carte
klondike-3_choice = Trois cartes
vegas_choice = Vegas, 1 carte
vegas-3_choice = Vegas, 3 cartes
spider_family = Spider
spider_family_about = Dix colonnes. Formez huit suites du roi à l’as, chacune d’une seule enseigne.
spider-1_choice = 1 couleur
spider-2_choice = 2 couleurs
spider-4_choice = 4 couleurs
table_about = { CAPITAL($parts) }.
deck_count =
    { $count ->
        [one] { $count } jeu de cartes
       *[other] { $count } jeux de cartes
    }
pile_count =
    { $count ->
        [one] { $count } colonne
       *[other] { $count } colonnes
    }
cell_count =
    { $count ->
        [one] { $count } cellule
       *[other] { $count } cellules
    }
pass_count =
    { $count ->
        [one] { $count } tour de pioche
       *[other] { $count } tours de pioche
    }
no_stock = pas de pioche
