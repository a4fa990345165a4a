odds_solver = Notre solveur, qui voit toutes les cartes, a gagné { NUMBER($solver_won, useGrouping: "true") } des { NUMBER($solver_deals, useGrouping: "true") } premières donnes.
odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.
diavolo_advice_keep_a_place = Gardez une place pour les cartes à venir
    .text = Ne montez pas un 6 rouge tant qu’il est la seule place pour un 5 noir qui reste à jouer. Attendez que le monter permette à une autre carte de bouger. À lui seul, ce conseil a fait passer un programme simple de { $simple_percent } % à { $keep_a_place_percent } % de victoires.
diavolo_advice_take_back = Redescendez des cartes
    .text = Avant de piocher, regardez les fondations : une carte redescendue est peut-être la place qu’attend la carte de la défausse, ou toute une colonne. À lui seul, ce conseil a fait passer le même programme de { $simple_percent } % à { $take_back_percent } %.
diavolo_advice_dig = Creusez la colonne la plus profonde
    .text = Quand vous avez le choix, commencez par la colonne qui cache le plus de cartes. À lui seul, ce conseil a fait passer le même programme de { $simple_percent } % à { $most_hidden_percent } %.
diavolo_advice_plan = Retenez la pioche et préparez le tour
    .text = Aux deuxième et troisième tours, les cartes sortent dans l’ordre que vous avez déjà vu. Choisissez un coup selon ce qu’il permet de jouer ensuite. Anticiper a fait passer un bon programme de { $strong_percent } % à { $planning_percent } %.
diavolo_odds_solver = Presque toutes les donnes sont gagnables. Notre solveur, qui voit toutes les cartes, a gagné chacune des { NUMBER($solver_deals, useGrouping: "true") } premières.
diavolo_odds_habits = En pratique, c’est plus dur, car il faut choisir avant de savoir. Presque chaque carte peut soit monter, soit entrer dans une suite, et le bon choix dépend de cartes encore cachées. Un programme simple, qui monte tout ce qu’il peut et ne redescend jamais rien, n’a gagné que { $simple_percent } % de { NUMBER($simple_deals, useGrouping: "true") } donnes. Avec de bonnes habitudes, dont les trois premières ci-dessus, il en a gagné { $habits_percent } %.
diavolo_odds_hints = Le bouton Indice ne voit que ce que vous avez vu, mais il retient toute la pioche et ne rate jamais une carte à redescendre. Le suivre, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }.

rouge-et-noir_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné chacune des { NUMBER($solver_deals, useGrouping: "true") } premières donnes. En pratique, c’est bien plus dur : chaque rangée recouvre votre travail de cartes imprévisibles, et rien ne redescend des fondations.
rouge-et-noir_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.

double-klondike_odds_solver = Presque toutes les donnes sont gagnables. Notre solveur, qui voit toutes les cartes, en a gagné { NUMBER($solver_won, useGrouping: "true") } sur { NUMBER($solver_deals, useGrouping: "true") } et a manqué de temps pour la dernière.
double-klondike_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.

klondike_odds_solver = En connaissant toutes les cartes, on peut gagner environ { $solver_percent } % des donnes : sur { NUMBER($solver_deals, useGrouping: "true") }, notre solveur en a gagné { NUMBER($solver_won, useGrouping: "true") }, a prouvé que { NUMBER($solver_lost, useGrouping: "true") } étaient perdues et n’a pas tranché pour { NUMBER($solver_undecided, useGrouping: "true") }. En pratique, il faut choisir sans voir les cartes cachées, et l’on en gagne donc moins.
klondike_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.

klondike-3_odds_solver = En connaissant toutes les cartes, on peut gagner environ { $solver_percent } % des donnes : sur { NUMBER($solver_deals, useGrouping: "true") }, notre solveur en a gagné { NUMBER($solver_won, useGrouping: "true") }, a prouvé que { NUMBER($solver_lost, useGrouping: "true") } étaient perdues et n’a pas tranché pour { NUMBER($solver_undecided, useGrouping: "true") }. En pratique, il faut choisir sans voir les cartes cachées, et l’on en gagne donc beaucoup moins.
klondike-3_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.

spider-1_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné chacune des { NUMBER($solver_deals, useGrouping: "true") } premières donnes.
spider-1_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.

spider-2_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné chacune des { NUMBER($solver_deals, useGrouping: "true") } premières donnes.
spider-2_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.

spider-4_odds_solver = Notre solveur, qui voit toutes les cartes, a gagné { NUMBER($solver_won, useGrouping: "true") } des { NUMBER($solver_deals, useGrouping: "true") } premières donnes et a manqué de temps pour les autres.
spider-4_odds_hints = Suivre le bouton Indice, qui ne voit que ce que vous avez vu, sans jamais annuler, a permis de gagner { NUMBER($hints_won, useGrouping: "true") } donnes sur { NUMBER($hints_deals, useGrouping: "true") }, soit environ { $hints_percent } %.
