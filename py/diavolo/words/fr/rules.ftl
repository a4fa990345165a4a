no_such_place = Ce jeu n’a pas de { $place }
empty_source = Il n’y a aucune carte sur la { $place }
stock_empty = La pioche est vide
stock_not_empty = Il faut finir la pioche avant de retourner la défausse
waste_empty = Il n’y a plus de cartes à remettre dans la pioche
no_redeals = La pioche est vide, et il ne vous reste aucun tour
never_redeals = Ce jeu n’a qu’un tour de pioche
space_before_deal = Pour distribuer une rangée, il faut une carte dans chaque colonne, et la { $place } est vide
same_pile = Les cartes sont déjà sur cette pile
to_stock = On ne pose pas de carte sur la { $place }
from_stock = Il faut d’abord tirer les cartes de la pioche
face_down = Une carte cachée se retourne une fois dégagée
only_top = Seule la carte du dessus de la { $place } peut bouger
out_of_order = Des cartes ne bougent ensemble que si elles se suivent en descendant, en couleurs alternées
not_one_suit = Cette carte est couverte. Des cartes ne bougent ensemble que si elles se suivent en descendant, dans la même enseigne
not_descending = Des cartes ne bougent ensemble que si elles se suivent en descendant
one_at_a_time = Les cartes montent une par une sur une fondation
only_king = Seul un roi peut aller sur une colonne vide
on_ace = Dans les colonnes, aucune carte ne va sur un as
king_needs_space = Un roi ne va pas sur une autre carte. Il lui faut une colonne vide
misfit = { CAPITAL(KIND($card, article: "un")) } ne va pas sur { KIND($onto, article: "un") } ; il faut { NAME($needs, article: "un") }
misfit_plain = { CAPITAL(NAME($card, article: "le")) } ne va pas sur { NAME($onto, article: "le") } ; il faut { NAME($needs, article: "un") }
too_few_cells =
    Il faut plus de cellules ou de colonnes vides pour déplacer { $count } cartes. { $limit ->
        [one] Pour l’instant, { $limit } seule peut aller là
       *[other] Pour l’instant, seules { $limit } peuvent aller là
    }
too_few_spaces =
    Il faut plus de colonnes vides pour déplacer { $count } cartes. { $limit ->
        [one] Pour l’instant, { $limit } seule peut aller là
       *[other] Pour l’instant, seules { $limit } peuvent aller là
    }
cell_holds_one = Une cellule ne reçoit qu’une carte
between_cells = Une carte ne passe jamais d’une cellule à une autre
foundation_to_cell = Une carte ne peut pas passer d’une fondation à une cellule
misfit_up = { CAPITAL(NAME($card, article: "un")) } ne va pas sur { NAME($onto, article: "un") } ; cette fondation attend { NAME($needs, article: "un") }
only_ace = Seul un as peut ouvrir une fondation
pair_taken = Cette paire a déjà une fondation { COLOUR($card) }. Chaque paire reçoit un as rouge et un as noir
foundation_complete = Cette fondation est complète
between_foundations = Une carte ne passe jamais d’une fondation à une autre
no_take_back = Dans ce jeu, une carte ne redescend jamais d’une fondation
run_stays = Une suite complète ne peut pas revenir dans les colonnes
only_run = Il faut ici une suite complète, du roi à l’as en couleurs alternées
only_suit_run = Il faut ici une suite complète, du roi à l’as dans la même enseigne
only_whole_run = Il faut ici une suite complète, du roi à l’as
sequence_taken = Cette case contient déjà une suite complète
