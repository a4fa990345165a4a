diavolo_advice_keep_a_place = Gardez une place pour les cartes à venir
    .text = Ne montez pas un 6 rouge tant qu’il est la seule place pour un 5 noir qui reste à jouer. Attendez que le monter permette à une autre carte de bouger. À lui seul, ce conseil a fait passer un programme simple de 10 % à 30 % de victoires.
diavolo_advice_take_back = Redescendez des cartes
    .text = Avant de piocher, regardez les fondations : une carte redescendue est peut-être la place qu’attend la carte de la défausse, ou toute une colonne. À lui seul, ce conseil a fait passer le même programme de 10 % à 32 %.
diavolo_advice_dig = Creusez la colonne la plus profonde
    .text = Quand vous avez le choix, commencez par la colonne qui cache le plus de cartes. À lui seul, ce conseil a fait passer le même programme de 10 % à 18 %.
diavolo_advice_plan = Retenez la pioche et préparez le tour
    .text = Aux deuxième et troisième tours, les cartes sortent dans l’ordre que vous avez déjà vu. Choisissez un coup selon ce qu’il permet de jouer ensuite. Anticiper a fait passer un bon programme de 84 % à 95 %.
diavolo_odds_solver = Presque toutes les donnes sont gagnables. Notre solveur, qui voit toutes les cartes, a gagné chacune des 10 000 premières.
diavolo_odds_habits = En pratique, c’est plus dur, car il faut choisir avant de savoir. Presque chaque carte peut soit monter, soit entrer dans une suite, et le bon choix dépend de cartes encore cachées. Un programme simple, qui monte tout ce qu’il peut et ne redescend jamais rien, n’a gagné que 10 % de 400 donnes. Avec de bonnes habitudes, dont les trois premières ci-dessus, il en a gagné 58 %.
diavolo_odds_hints = Le bouton Indice ne voit que ce que vous avez vu, mais il retient toute la pioche et ne rate jamais une carte à redescendre. Le suivre, sans jamais annuler, a permis de gagner 969 donnes sur 1 000.

rouge-et-noir_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné chacune des 100 premières donnes. En pratique, c’est bien plus dur : chaque rangée recouvre votre travail de cartes imprévisibles, et rien ne redescend des fondations.
rouge-et-noir_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 416 donnes sur 1 000, soit environ 42 %.

double-klondike_odds_solver = Presque toutes les donnes sont gagnables. Notre solveur, qui voit toutes les cartes, en a gagné 299 sur 300 et a manqué de temps pour la dernière.
double-klondike_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 298 donnes sur 300, soit environ 99 %.

klondike_odds_solver = En connaissant toutes les cartes, on peut gagner environ 90 % des donnes : sur 2 000, notre solveur en a gagné 1 806, a prouvé que 189 étaient perdues et n’a pas tranché pour 5. En pratique, il faut choisir sans voir les cartes cachées, et l’on en gagne donc moins.
klondike_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 223 donnes sur 300, soit environ 74 %.

klondike-3_odds_solver = En connaissant toutes les cartes, on peut gagner environ 82 % des donnes : sur 2 000, notre solveur en a gagné 1 634, a prouvé que 312 étaient perdues et n’a pas tranché pour 54. En pratique, il faut choisir sans voir les cartes cachées, et l’on en gagne donc beaucoup moins.
klondike-3_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 234 donnes sur 500, soit environ 47 %.

spider-1_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné chacune des 100 premières donnes.
spider-1_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 4 746 donnes sur 5 000, soit environ 95 %.

spider-2_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné 98 des 100 premières donnes et a manqué de temps pour les autres.
spider-2_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 622 donnes sur 1 000, soit environ 62 %.

spider-4_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné 79 des 100 premières donnes et a manqué de temps pour les autres.
spider-4_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner 99 donnes sur 500, soit environ 20 %.
