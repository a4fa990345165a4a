too_large = Un enregistrement est limité à 1 Mo ({ NUMBER($limit, useGrouping: "true") } octets), et celui-ci est plus gros
not_json = Ce n’est pas du JSON : { $reason }, ligne { $line }, colonne { $column }
too_deep = Ce JSON est trop imbriqué pour être un enregistrement
long_number = Ce JSON contient un nombre de plusieurs milliers de chiffres
on_line = Ligne { $line } : { $cause }
unknown_form = { $text } n’est ni du JSON, ni un lien vers une partie, ni une table imprimée, ni un tableau de FreeCell
not_one_game =
    { $count ->
        [0] Ce texte ne contient aucune partie
       *[other] Ce texte contient plusieurs parties ; donnez-en une à la fois
    }
not_a_row = { $text } n’est pas une ligne de table ; écrivez un emplacement puis ses cartes, comme t3 [2C 5D] 9S
place_twice = Il y a déjà une ligne pour la { $place }
never_face_down = Il n’y a jamais de carte cachée sur la { $place }
bad_brackets = Les cartes cachées vont dans une seule paire de crochets, avant les cartes visibles
no_game_row = Le texte ne dit pas de quel jeu il s’agit ; commencez-le par une ligne comme « game diavolo »
board_lines = Un tableau de FreeCell a { $wanted } lignes de cartes, une par colonne, et celui-ci en a { $count } ; pour une colonne vide, écrivez seulement un deux-points
board_rows = Ces lignes ressemblent aux rangées d’une donne de FreeCell ; écrivez une ligne par colonne, en commençant par la carte du dessous
bad_foundation = { $text } n’est pas une fondation ; écrivez une enseigne, un tiret et la valeur du dessus, comme H-5
link_without_deal = Ce lien n’indique aucune donne ; utilisez Partager dans le menu du jeu pour avoir le bon lien
damaged_table = La table de ce lien est abîmée ou tronquée
unknown_face_up = La { $place } a une carte visible inconnue ; seule une carte cachée peut être notée « ? »
card_total = Le { $game } a { $wanted } cartes, et cette table en a { $count }
turns_unknown_card = { $move } révèle une carte inconnue sur la { $place } ; indiquez cette carte à la place de son « ? »
needs_every_card =
    Le solveur doit connaître toutes les cartes, et { $count ->
        [one] { $count } carte reste inconnue
       *[other] { $count } cartes restent inconnues
    }
