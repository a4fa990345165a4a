gains =
    { $count ->
        [one] { $gain }
       *[other] en { $count } coups, { AFTERWARDS($gain) }
    }
borrows = en { $count } coups, { AFTERWARDS($gain) } et récupérez la colonne vide
best_to_deal =
    { $deals ->
        [one] je ne vois rien d’utile à faire avant cette dernière rangée
       *[other] je ne vois rien d’utile à faire avant
    }

turns_card = cela révèle une carte en { $place }
    .afterwards = vous révélez une carte en { $place }
finishes_run = cela complète une suite
    .afterwards = vous complétez une suite en { $place }
sends_run = cela retire 13 cartes
    .afterwards = vous montez une suite complète
sends_card = cela fait avancer une fondation
    .afterwards = vous montez { NAME($card, article: "le") }
gains_space = cela vide la { $place }
    .afterwards = vous videz la { $place }
joins = cela prolonge { NAME($onto, article: "le") }
    .afterwards = vous rattachez { NAME($card, article: "le") } à une suite
uncovers = cela dégage { NAME($card, article: "le") }
    .afterwards = vous dégagez { NAME($card, article: "le") }
ready_to_deal =
    { $fills ->
        [yes] il faut une carte dans chaque colonne pour distribuer
       *[no] cela prépare le tableau pour une nouvelle rangée
    }
    .afterwards =
        { $fills ->
            [yes] chaque colonne a une carte et vous pouvez distribuer
           *[no] le tableau est prêt pour une nouvelle rangée
        }
plays_from_waste = cela ôte une carte de la défausse
    .afterwards = vous jouez { NAME($card, article: "le") } de la défausse
frees_cell = cela libère une cellule
    .afterwards = vous avez une cellule libre de plus
ready_to_draw = cela prépare le tableau pour la prochaine carte
    .afterwards = le tableau est prêt pour la prochaine carte
wins = la victoire est alors sûre
    .afterwards = la victoire est sûre
loosens = je ne vois pas encore d’issue, mais cela peut aider
    .afterwards = le tableau s’améliore, même si je ne vois pas encore d’issue
