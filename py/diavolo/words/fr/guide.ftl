title = Comment jouer au { $game }
solitaire = Solitaire
goal_runs = Débarrassez la table de deux jeux de cartes. La moitié monte de l’as au roi sur quatre fondations par couleur, rouges ou noires. L’autre moitié doit former quatre suites, du roi à l’as, en alternant les couleurs.
goal_suits = Montez les { $cards } cartes sur les { $foundations } fondations, de l’as au roi, chacune dans une seule enseigne : pique, cœur, carreau ou trèfle.
goal_only_runs = Rangez les { $cards } cartes en { $runs } suites du roi à l’as, chacune dans une seule enseigne (tout en pique, par exemple).

start_down = Empilez en descendant
    .text = et en alternant les couleurs. Seul un roi peut aller sur une colonne vide.
start_any = Empilez en descendant
    .text = d’une valeur à la fois. Toute carte ou suite peut aller sur une colonne vide.
start_one_suit = Suivez l’enseigne
    .text = si possible : une carte va sur toute enseigne, mais seule une suite de même enseigne se déplace d’un bloc.
start_leaves = Complétez une suite
    .text = du roi à l’as, et elle quitte le tableau.
start_filled_rows = Distribuez une rangée
    .text = quand rien ne bouge plus. Il faut d’abord une carte dans chaque colonne.
start_pairs = Montez
    .text = depuis les as, par couleur. Chaque paire de cases A reçoit une pile rouge et une noire.
start_suits = Montez
    .text = depuis les as, par enseigne, sur les cases A.
start_runs = Envoyez une suite
    .text = sur une case { LETTER(13) }→{ LETTER(1) } dès qu’elle va du roi à l’as.
start_rows = Distribuez une rangée
    .text = de la pioche quand rien ne bouge plus.
start_draw = Piochez
    .text =
        { $passes ->
            [endless]
                { $draw ->
                    [1] une carte
                   *[other] { $draw } cartes
                } à la fois, pour autant de tours que vous voulez.
           *[other] pour avoir d’autres cartes. Vous avez { $passes } tours de pioche.
        }
start_choice = Ne montez pas trop vite.
    .text =
        { $take_back ->
            [yes] Gardez une carte dans les colonnes si une autre doit s’y poser. Vous pouvez aussi la redescendre.
           *[no] Gardez une carte dans les colonnes si une autre doit s’y poser. Vous ne pourrez pas la redescendre.
        }

table = La table
table_label = Une nouvelle donne : la pioche et { $foundations } fondations vides au-dessus de { $piles } colonnes, dont la dernière carte est visible.
colours = Fondations par couleur
    .text = Deux paires, qui montent depuis les as.
suits = Fondations
    .text = { $foundations } piles, qui montent depuis les as.
sequences = Fondations pour suite
    .text = Une case pour chaque suite complète.
waste = Défausse
    .text = Les cartes tirées de la pioche. Celle du dessus peut aller sur le tableau ou sur une fondation.
tableau = Tableau
    .text = { $piles } colonnes, où tout se joue. Une carte cachée se retourne dès que vous la dégagez.
stock = Pioche
    .text =
        { $deals_rows ->
            [yes] { $cards } cartes. Un appui en pose une, face visible, sur chaque colonne, de gauche à droite, même sur les vides. Il n’y a qu’un tour.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Pioche
    .text = { $cards } cartes, de quoi distribuer { $deals } rangées. Un appui en pose une, face visible, sur chaque colonne. Il n’y a qu’un tour.
stock_draws =
    { $draw ->
        [1] { $cards } cartes, tirées une par une.
       *[other] { $cards } cartes, tirées par { $draw }, ou moins à la fin.
    }
stock_passes =
    { $passes ->
        [endless] Quand elle est vide, appuyez dessus pour retourner la défausse sans la mélanger, autant de fois que vous voulez.
       *[other] Quand elle est vide, appuyez dessus pour retourner la défausse sans la mélanger. Vous avez { $passes } tours en tout.
    }

building = Empiler en descendant
    .text = Sur le tableau, une carte se pose sur la valeur juste au-dessus, de l’autre couleur. Des cartes dans cet ordre forment une suite, que vous pouvez déplacer en entier ou en partie. Seul un roi, isolé ou en tête d’une suite, peut aller sur une colonne vide.
building_any = Empiler en descendant
    .text = Une carte se pose sur toute carte de la valeur juste au-dessus. Des cartes qui descendent dans la même enseigne forment une suite, que vous pouvez déplacer en entier ou en partie. Rien ne va sur un as, et un roi ne va que sur une colonne vide.
mixing = Mêler les enseignes
    .text = Vous pouvez poser une carte sur une autre enseigne, et il le faut souvent. Mais les cartes ne se déplacent alors plus ensemble : celles qui sont sous la suite sont grisées, et attendent que vous l’enleviez.
spaces = Colonnes vides
    .text = Toute carte, suite ou fin de suite peut aller sur une colonne vide. Les colonnes vides vous donnent de la place : garez-y des cartes le temps de trier une autre colonne, puis tâchez de les vider à nouveau.
dealing_filled = Distribuer une rangée
    .text = Les nouvelles cartes tombent sur vos suites, qu’elles conviennent ou non : rangez donc d’abord. Impossible de distribuer tant qu’une colonne est vide : mettez-y une carte, quitte à couper une suite.
leaving = Suites complètes
    .text = Quand une suite de même enseigne va du roi à l’as, elle quitte le tableau pour de bon. Un réglage la garde en bas jusqu’à ce que vous la montiez. Vous partez de 500 points ; chaque coup ou rangée en coûte 1, et chaque suite en rapporte 100.
dealing = Distribuer une rangée
    .text = Vous distribuez quand vous voulez, mais les nouvelles cartes tombent sur vos suites, qu’elles conviennent ou non. Seule la suite au bout d’une colonne peut bouger : le reste attend que vous le dégagiez.
drawing = Piocher par { $draw }
    .text = Vous voyez toutes les cartes tirées, mais il faut jouer celle du dessus pour atteindre la suivante. Chaque carte prise dans la défausse décale celles d’après : au tour suivant, d’autres arrivent sur le dessus.
pairs = Monter, par paires
    .text = Une fondation par couleur part d’un as et monte dans sa couleur, rouge ou noir : l’enseigne ne compte jamais. Les quatre forment deux paires, chacune avec une pile rouge et une noire. { take_back }
climbing = Monter
    .text = Tout as peut ouvrir une fondation vide, qui monte ensuite dans son enseigne. { take_back }
runs = Suites complètes
    .text = Quand une suite va du roi à l’as, montez ses 13 cartes sur une fondation pour suite. Elle attend que vous la déplaciez, et ne redescend jamais.
choice = Fondation ou suite ?
    .text = Il y a quatre 6 rouges, et de même pour chaque valeur et chaque couleur. Deux doivent finir sur les fondations, et deux dans des suites. À vous de décider lesquels : tout le jeu est dans ce choix.
trap = Le piège de la troisième suite
    .text = Pour gagner, il faut deux suites à roi rouge et deux à roi noir. En monter une troisième de la même couleur est permis, mais elle emporte des cartes dont les fondations ont besoin, et la partie est perdue. Le jeu vous prévient avant.
take_back =
    { $take_back ->
        [yes] La carte du dessus d’une fondation peut redescendre sur le tableau.
       *[no] Une carte montée ne redescend jamais.
    }

verdict =
    { $verdict ->
       *[yes] Oui.
        [no] Non.
        [beware] Attention.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_down = Un 7 rouge va sur un 8 noir.
picture_same_colour = Les couleurs doivent alterner.
picture_run = Une suite bouge d’un bloc.
picture_space = Seul un roi peut aller sur une colonne vide.
picture_ordered_end = Le 4 et le 3 se suivent.
picture_buried = Le 9 est bloqué sous le 4.
picture_fan = Jouer le 5 libère le valet.
picture_colour = Un carreau peut suivre un cœur.
picture_other_colour = Une pile rouge reste rouge.
picture_pair = Un as noir complète la paire.
picture_pair_taken = Cette paire a déjà sa pile rouge.
picture_ace = Un as ouvre la pile.
picture_suit = La carte suivante de l’enseigne.
picture_other_suit = Rouge ou noir, cela ne suffit pas.
picture_finished = Du roi à l’as, d’un bloc.
picture_rank = Un 7 va sur un 8.
picture_wrong_rank = Il faut la valeur juste en dessous.
picture_suit_run = Une suite bouge d’un bloc.
picture_any_suit = Toute enseigne convient.
picture_mixed_run = Deux enseignes ne bougent pas ensemble.
picture_any_space = Pas besoin d’un roi.
picture_covered = Le 9 est bloqué sous le 4.
picture_suit_finished = Du roi à l’as, de même enseigne.
picture_either = En haut sur le 5 rouge, ou en bas sur le 7 noir, pour accueillir un 5 noir ?
picture_third = Deux rois rouges sont déjà montés.

move_label = { CAPITAL(NAME($moving, article: "le")) }, vers { $target }
either_label = { CAPITAL(NAME($moving, article: "le")) }, vers { $target } ou vers { $other }
run_label = une suite { NAME($first, article: "du") } { NAME($last, article: "au") }
fan_label = { NAME($card, article: "le") }, sur le dessus de la défausse
card_label =
    { $kind ->
       *[t] { NAME($card, article: "le") } sur le tableau
        [f] { NAME($card, article: "le") } sur une fondation
    }
empty_label =
    { $kind ->
       *[t] une colonne vide
        [f] une fondation vide
        [s] une fondation pour suite
    }
beside_label = { $target }, à côté { NAME($cards, article: "du") }

controls = Commandes
drag = Glisser
    .text = Amenez une carte ou une suite sur un emplacement éclairé.
tap = Cliquer ou toucher
    .text = Envoie une carte à sa meilleure place. S’il y a un vrai choix, les emplacements s’éclairent : choisissez-en un.
tap_suit = Cliquer ou toucher
    .text = Envoie une carte ou une suite sur son enseigne, sinon sur une autre, sinon sur une colonne vide.
double_click = Double-clic ou clic droit
    .text = Monte une carte.
crowded = Colonne serrée
    .text = Appuyez longuement pour l’étaler.
hint = Indice
    .text = Montre un bon coup, d’après les seules cartes que vous avez vues.
ask = Puis-je encore gagner ?
    .text = Le jeu regarde les cartes cachées : une victoire compte alors comme gagnée avec aide.
keyboard = Clavier
    .text = Chaque coup a sa touche. Appuyez sur { $key } pour la liste.
help_key = ?

strategy = Stratégie
odds = Vos chances
relatives = Le reste de la famille
