title = Comment jouer au { $game }
solitaire = Solitaire
goal_foundations = Montez les { $cards } cartes sur les { $foundations } fondations, de l’as au roi, chacune { $colour_or_suit }.
goal_sequences = Rangez les { $cards } cartes en { $runs } suites, chacune du roi à l’as, { $order }.
goal_both =
    Débarrassez la table de ses { $cards } cartes. Parmi elles, { $climbing } montent de l’as au roi sur les fondations, chaque pile { $colour_or_suit }. Les { $others } autres doivent former { $runs ->
        [one] une suite
       *[other] { $runs } suites
    } du roi à l’as, { $order }.
builds_alternate = Sur le tableau, une carte se pose sur la valeur juste au-dessus, de l’autre couleur.
builds_suit = Sur le tableau, une carte se pose sur la valeur juste au-dessus, de la même enseigne (pique sur pique, par exemple).
builds_any = Sur le tableau, une carte se pose sur toute carte de la valeur juste au-dessus.
start_builds_alternate = et en alternant les couleurs.
start_builds_suit = dans la même enseigne.
start_builds_any = d’une valeur à la fois.
kings_only_yes = Seul un roi peut aller sur une colonne vide.
kings_only_no = Toute carte peut aller sur une colonne vide.
runs_alternate = Des cartes qui descendent en couleurs alternées forment une suite.
runs_suit = Des cartes qui descendent dans la même enseigne forment une suite.
runs_any = Des cartes dont les valeurs se suivent en descendant forment une suite, quelles que soient leurs enseignes.
in_runs_alternate = en couleurs alternées
in_runs_suit = dans une seule enseigne
in_runs_any = sans tenir compte des enseignes
carries_run = Vous pouvez déplacer toute une suite, ou seulement sa fin.
carries_any = Toute carte visible peut bouger, même enfouie. Toutes celles qui la couvrent la suivent, en ordre ou non.
carries_single =
    Les cartes bougent une par une, mais vous pouvez déplacer une suite d’un coup s’il y a la place de le faire carte par carte. { $cells ->
        [0] Une autre colonne vide permet de déplacer deux cartes, et chaque colonne vide de plus double ce nombre.
       *[other] Comptez vos cellules vides et ajoutez un : c’est le nombre de cartes qui peuvent bouger. Chaque autre colonne vide double ce nombre.
    }
by_colour_yes = Une fondation par couleur part d’un as et monte dans sa couleur, rouge ou noir, quelle que soit l’enseigne. Ces fondations vont par paires, chacune avec une pile rouge et une noire.
by_colour_no = Tout as peut ouvrir une fondation vide, qui monte ensuite dans son enseigne : pique, cœur, carreau ou trèfle.
in_by_colour_yes = dans une seule couleur (rouge ou noir)
in_by_colour_no = dans une seule enseigne
take_back_yes = La carte du dessus d’une fondation peut redescendre sur le tableau.
take_back_no = Une carte montée ne redescend jamais.
runs_leave_yes = La suite monte toute seule, mais un réglage la garde en bas jusqu’à ce que vous la montiez.
runs_leave_no = La suite attend que vous la déplaciez.
deals_rows_yes =
    { stock_cards }, de quoi distribuer { $deals ->
        [one] une rangée
       *[other] { $deals } rangées
    }. Un appui pose une carte, face visible, sur chaque colonne, de gauche à droite. Il n’y a qu’un tour.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = Vous distribuez quand vous voulez, et les colonnes vides reçoivent aussi une carte.
deals_to_spaces_no = Impossible de distribuer tant qu’une colonne est vide : remplissez-les toutes d’abord.
score_klondike = Chaque carte montée rapporte 10 points.
score_diavolo = Chaque carte montée rapporte 10 points. Un coup d’une colonne à une autre en coûte 1, sauf s’il révèle une carte.
score_spider = Vous partez de 500 points ; chaque coup ou rangée en coûte 1, et chaque suite complète montée en rapporte 100.
score_vegas = Les dollars sont fictifs. Vous payez la donne { $cards } $, et chaque carte montée vous rapporte 5 $.
shuffle_standard = Un numéro de donne fournit toujours les mêmes cartes : un ami peut donc jouer la même donne.
shuffle_microsoft = Les cartes sont mélangées comme dans le FreeCell de Microsoft. Sur la table du FreeCell, les numéros de donne connus de ses joueurs fournissent ici les mêmes cartes.

start_down = Empilez en descendant
start_carries_any = Déplacez toute carte visible,
    .text = avec celles qui la couvrent, en ordre ou non.
start_carries_single = Déplacez une carte à la fois,
    .text = ou une suite s’il y a la place de le faire carte par carte.
start_unbroken = Gardez vos suites entières
    .text = si possible : les cartes ne bougent ensemble que si elles se suivent { $order }.
start_cells = Garez une carte
    .text = dans une cellule pour atteindre celles du dessous.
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
            [endless] { at_a_time }, pour autant de tours que vous voulez.
            [one] { at_a_time }. Vous n’avez qu’un tour de pioche.
           *[other] { at_a_time }. Vous avez { $passes } tours de pioche.
        }
at_a_time =
    { $draw ->
        [1] une carte à la fois
       *[other] { $draw } cartes à la fois
    }
start_choice = Ne montez pas trop vite.
    .text =
        { $take_back ->
            [yes] Gardez une carte dans les colonnes si une autre doit s’y poser. Vous pouvez aussi la redescendre.
           *[no] Gardez une carte dans les colonnes si une autre doit s’y poser. Vous ne pourrez pas la redescendre.
        }

table = La table
table_label =
    Une nouvelle donne, avec { $foundations } fondations vides au-dessus { $piles ->
        [one] d’une colonne
       *[other] de { $piles } colonnes
    }.
cells = Cellules
    .text =
        { $cells ->
            [one] Une case qui reçoit une carte.
           *[other] { $cells } cases qui reçoivent chacune une carte.
        }
colours = Fondations par couleur
    .text =
        { $pairs ->
            [one] Une paire, qui monte depuis les as.
           *[other] { $pairs } paires, qui montent depuis les as.
        }
suits = Fondations
    .text =
        { $foundations ->
            [one] Une pile, qui monte depuis un as.
           *[other] { $foundations } piles, qui montent depuis les as.
        }
sequences = Fondations pour suite
    .text = Une case pour chaque suite complète.
waste = Défausse
    .text = Les cartes tirées de la pioche. Seule celle du dessus peut être jouée.
tableau = Tableau
piles =
    { $piles ->
        [one] Une colonne, où tout se joue.
       *[other] { $piles } colonnes, où tout se joue.
    }
face_down_some = Une carte cachée se retourne dès que vous la dégagez.
face_down_none = Toutes les cartes y sont visibles.
stock = Pioche
stock_cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
stock_draws =
    { $draw ->
        [1] { stock_cards }, à tirer une par une.
       *[other] { stock_cards }, à tirer par { $draw }, ou moins à la fin.
    }
stock_passes =
    { $passes ->
        [endless] Quand elle est vide, appuyez dessus pour retourner la défausse sans la mélanger, autant de fois que vous voulez.
        [one] Vous ne la parcourez qu’une fois.
       *[other] Quand elle est vide, appuyez dessus pour retourner la défausse sans la mélanger. Vous avez { $passes } tours en tout.
    }

building = Empiler en descendant
carrying = Déplacer plusieurs cartes
breaking = Suites rompues
    .text = Vous pouvez poser une carte là où elle ne prolonge pas une suite, et il le faut souvent. Mais les cartes ne se déplacent alors plus ensemble : celles du dessous sont grisées, et attendent que vous l’enleviez.
using_cells = Cellules
    .text = Une cellule garde une seule carte, n’importe laquelle, jusqu’à ce que vous la jouiez sur le tableau ou une fondation. Videz vos cellules dès que possible : c’est votre marge de manœuvre.
spaces = Colonnes vides
    .text = Les colonnes vides vous donnent de la place : garez-y des cartes le temps de trier une autre colonne, puis tâchez de les vider à nouveau.
dealing = Distribuer une rangée
rows_land = Les nouvelles cartes tombent sur vos suites, qu’elles conviennent ou non : rangez donc d’abord.
drawing = Piocher par { $draw }
draw_top = Vous voyez toutes les cartes tirées, mais il faut jouer celle du dessus pour atteindre la suivante.
draw_shifts = Chaque carte prise dans la défausse décale celles d’après : au tour suivant, d’autres arrivent sur le dessus.
climbing = Monter
sending = Suites complètes
finished_run = Quand une suite va du roi à l’as { $order }, ses 13 cartes montent sur une fondation pour suite, et ne redescendent jamais.
choice = Fondation ou suite ?
choice_colours = Il y a { $cards } six rouges, et autant pour chaque valeur et chaque couleur. Il en faut { $up } sur les fondations et { $in_runs } dans des suites. À vous de décider lesquels : tout le jeu est dans ce choix.
choice_suits = Il y a { $cards } cartes de chaque valeur. Il en faut { $up } sur les fondations et { $in_runs } dans des suites : réfléchissez avant d’en monter une.
trap =
    { $runs ->
        [2] Le piège de la troisième suite
       *[other] Une suite de trop
    }
    .text =
        Pour gagner, il faut { $runs ->
            [one] une suite à roi rouge et une à roi noir
           *[other] { $runs } suites à roi rouge et { $runs } à roi noir
        }. En monter une de plus dans une couleur est permis, mais elle emporte des cartes dont les fondations ont besoin, et la partie est perdue. Le jeu vous prévient avant.
scoring = Le score
points_turned = Retourner une carte cachée rapporte 5 points.
points_waste = Jouer une carte de la défausse sur le tableau rapporte 5 points.
points_back_klondike = Redescendre une carte coûte 15 points.
points_back_diavolo = Redescendre une carte coûte 10 points.
points_redeal_klondike =
    { $draw ->
        [1] Retourner la défausse coûte 100 points à chaque fois.
       *[other] Retourner la défausse est gratuit les deux premières fois, puis coûte 20 points à chaque fois.
    }
points_redeal_diavolo = Retourner la défausse coûte 50 points à chaque fois.
deal_numbers = Numéros de donne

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
picture_builds_alternate = Un 7 rouge va sur un 8 noir.
picture_builds_suit = Un 7 va sur le 8 de son enseigne.
picture_builds_any = Un 7 va sur un 8.
picture_not_alternate = Les couleurs doivent alterner.
picture_not_suit = Il faut la même enseigne.
picture_run = Une suite bouge d’un bloc.
picture_space = Seul un roi peut aller sur une colonne vide.
picture_buried = Le valet est bloqué sous le 4.
picture_carried = Le valet emporte le 4 et le 9.
picture_by_cell = Une cellule vide permet de bouger deux cartes.
picture_by_space = Une colonne vide permet de bouger deux cartes.
picture_no_room = Pour trois cartes, il faut plus de place.
picture_off_run = Le 8 accepte n’importe quel 7.
picture_broken_run = Ces deux cartes ne font pas une suite.
picture_cell = Une cellule vide accepte toute carte.
picture_full_cell = Une cellule ne reçoit qu’une carte.
picture_fan = Jouer le 5 libère le valet.
picture_colour = Un carreau peut suivre un cœur.
picture_other_colour = Une pile rouge reste rouge.
picture_pair = Un as noir complète la paire.
picture_pair_taken = Cette paire a déjà sa pile rouge.
picture_ace = Un as ouvre la pile.
picture_suit = La carte suivante de l’enseigne.
picture_other_suit = La pile garde son enseigne.
picture_finished = Du roi à l’as, d’un bloc.
picture_wrong_rank = Il faut la valeur juste en dessous.
picture_any_space = Pas besoin d’un roi.
picture_either = En haut sur le 5, ou en bas sur le 7, pour accueillir un autre 5 ?
picture_too_many =
    { $count ->
        [one] Un roi rouge est déjà monté.
       *[other] { $count } rois rouges sont déjà montés.
    }

move_label = { CAPITAL(NAME($moving, article: "le")) }, vers { $target }
either_label = { CAPITAL(NAME($moving, article: "le")) }, vers { $target } ou vers { $other }
run_label = une suite { NAME($first, article: "du") } { NAME($last, article: "au") }
fan_label = { NAME($card, article: "le") }, sur le dessus de la défausse
card_label =
    { $kind ->
        [f] { NAME($card, article: "le") } sur une fondation
        [c] { NAME($card, article: "le") } dans une cellule
       *[t] { NAME($card, article: "le") } sur le tableau
    }
empty_label =
    { $kind ->
        [f] une fondation vide
        [s] une fondation pour suite
        [c] une cellule vide
       *[t] une colonne vide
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
ask_open = Puis-je encore gagner ?
    .text = Le jeu cherche la solution pour vous : une victoire compte alors comme gagnée avec aide.
keyboard = Clavier
    .text = Chaque coup a sa touche. Appuyez sur { $key } pour la liste.
help_key = ?

strategy = Stratégie
odds = Vos chances
relatives = Le reste de la famille
