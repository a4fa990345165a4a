open = Saisir vos cartes
open_detail = Des indices pour une partie jouée avec de vraies cartes, ou sur un autre site.
title = Saisir vos cartes
about = Recopiez une partie jouée avec de vraies cartes ou sur un autre site, et recevez des indices. Vous ne saisissez que les cartes que vous voyez.
saved = Vos tables saisies
which_game = À quel jeu jouez-vous ?
not_saved_here = Cette table n’est sauvegardée que sur l’appareil où elle a été saisie. Utilisez-y Partager pour avoir un lien valable partout
title_cards = { $game } : saisie des cartes
type_or_paste = Touchez la valeur d’une carte, puis son enseigne. Ou tapez des codes comme 7H 10S, ou collez toute une partie.
enter_text = Valider
remove = Ôter la carte
start = Commencer
row =
    { $kind ->
        [f] Fondations
        [s] Suites complètes
        [c] Cellules
        [w] Défausse
        [stock] Pioche
       *[t] Colonne { $number }
    }
row_detail =
    { $kind ->
        [f] La carte du dessus de chacune
        [s] Le roi de chacune
        [w] Toutes les cartes, du dessous au dessus
        [stock] Cartes restantes : { $count }
       *[c] Une carte dans chacune
    }
face_down =
    { $count ->
        [one] { $count } cachée
       *[other] { $count } cachées
    }
fewer_face_down = Une carte cachée de moins
more_face_down = Une carte cachée de plus
pass = Tour
pass_detail = Le tour de pioche en cours
pass_number = Tour { $number }
slot_card = { $place } : { $card }
slot_blank = Saisir la carte de la { $place }
slot_add = Ajouter une carte à la { $place }
placed = { CAPITAL($card) } : { $place }.
too_often = { CAPITAL(NAME($card, article: "le")) } figure { $count } fois sur la table, mais ce jeu n’en a que { $limit }
not_in_game = Ce jeu n’a { NAME($card, article: "aucun") }
needs_card = Il manque encore une carte visible à la { $place }
too_many_cards =
    { $count ->
        [one] Il y a { $count } carte de trop sur la table
       *[other] Il y a { $count } cartes de trop sur la table
    }
cards_missing =
    { $count ->
        [one] Il manque { $count } carte. Ajoutez-la à une colonne ou à une fondation
       *[other] Il manque { $count } cartes. Ajoutez-les aux colonnes ou aux fondations
    }
which_turned = Quelle carte est apparue en { $place } ?
which_drawn = Quelle carte avez-vous piochée ?
which_of_drawn = Qu’avez-vous pioché ? Indiquez la carte { $number } sur { $count }, celle du dessus en dernier.
which_dealt = Quelle carte a été distribuée en { $place } ?
given = Déjà saisies
type_card = Touchez sa valeur, puis son enseigne. Ou tapez son code, comme 7H ou 10S.
cards_wanted =
    { $count ->
        [one] Indiquez { $count } carte, comme 7H
       *[other] Indiquez jusqu’à { $count } cartes, comme 7H 10S
    }
other_is_wrong = Corriger une autre carte
table_label = Vos cartes
playing = Voici les cartes saisies. Appuyez sur Indice pour avoir un plan.
edit = Modifier
change_card = Carte erronée
needs_every_card =
    Pour répondre ou vous montrer comment gagner, l’ordinateur doit connaître toutes les cartes, et { $count ->
        [one] il lui en manque { $count }.
       *[other] il lui en manque { $count }.
    } Le bouton Indice s’en passe.
next_move =
    Ensuite : { $move }. { $count ->
        [one] Encore { $count } coup pour gagner.
       *[other] Encore { $count } coups pour gagner.
    }
losing_run = Monter cette suite ferait perdre la partie, car les fondations ont besoin de ses cartes.
send_anyway = Monter quand même
link_about = Ce lien permet à quiconque d’ouvrir votre table telle qu’elle est.
won = Gagné !
not_counted = Les tables saisies ne comptent pas dans vos statistiques.
another = Autre saisie
