deal = Donne { $deal }
moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
todays_deal = Donne du jour
score = Score { NUMBER($score, useGrouping: "true") }
score_to_beat = Score { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] −{ NUMBER($amount, useGrouping: "true") } $
       *[no] { NUMBER($amount, useGrouping: "true") } $
    }
dollars_to_beat = { $dollars } (à battre : { $beat })
running_total = Total { $dollars }
dollars_line = J’ai fait { $dollars } au { $deal }. Ferez-vous mieux ? { $link }
beaten_in_play = { $outcome } !
against_dollars =
    { $way ->
        [beaten] Vous avez battu le score de { $beat }
        [tied] Vous avez égalé le score de { $beat }
       *[short] Vous avez manqué de { $by } le score de { $beat }
    }
today =
    { $unplayed ->
        [yes] Aujourd’hui : pas encore joué
       *[no] Aujourd’hui
    }
seated = { $game }, donne { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Refaire
mark_spent = Vide
top = { CAPITAL($place) } : { $card }.
no_top = { CAPITAL($place) } : vide.
pile_empty = { CAPITAL($place) }, vide
face_up =
    { $up ->
        [one] { $up } visible
       *[other] { $up } visibles
    }
pile_hidden =
    { CAPITAL($place) }, { $down ->
        [one] { $down } cachée
       *[other] { $down } cachées
    }, { face_up }
pile_open = { CAPITAL($place) }, { face_up }
pile_stacked =
    { $up ->
        [one] { CAPITAL($place) }, { $up } carte
       *[other] { CAPITAL($place) }, { $up } cartes
    }
pile_mixed =
    { $count ->
        [one] { $pile }, seule la carte du dessus peut bouger
       *[other] { $pile }, les { $count } du dessus bougent ensemble
    }
has_run = { $pile }, avec une suite complète prête à monter
takes_run = { pile_empty }, attend une suite complète, du roi à l’as
takes_ace = { pile_empty }, attend { NAME($ace, article: "un") }
takes_any_ace = { pile_empty }, accepte n’importe quel as
stock = Pioche, { $state }
stock_draw = Piocher, { $state }
stock_deal = Distribuer une rangée de la pioche, { $state }
stock_redeal = Retourner la défausse, { $state }
stock_spent = la pioche est vide, et il ne reste aucun tour
cards_left =
    { $count ->
        [0] pioche vide
        [one] { $count } carte restante
       *[other] { $count } cartes restantes
    }
passes_left =
    { $count ->
        [one] encore { $count } tour
       *[other] encore { $count } tours
    }
last_pass = dernier tour
only_pass = un seul tour
cards_and_passes = { cards_left }, { $passes }
rows_left =
    { $count ->
        [0] aucune rangée
        [one] dernière rangée
       *[other] encore { $count } rangées
    }
run =
    { $count ->
        [one] { NAME($card, article: "le") } avec { $count } autre carte
       *[other] { NAME($card, article: "le") } avec { $count } autres cartes
    }
finished_run = la suite complète { NAME($card, article: "du") }
onto = { $place } sur { NAME($card, article: "le") }
move = { NAME($cards, article: "le") } de la { $source } vers la { $target }
move_in_full = { NAME($card, article: "le") } de la { $source } vers la { $target }
to_draw = un tirage dans la pioche
to_deal = la distribution d’une rangée
to_redeal = un nouveau tour de pioche
turned = { CAPITAL($move) }. Vous retournez { NAME($card, article: "le") }.
uncovered = { CAPITAL($move) }. Vous dégagez { NAME($card, article: "le") }.
emptied = { CAPITAL($move) }. La { $place } est vide.
drew = Vous piochez { NAME($cards, article: "le") }. { CAPITAL($stock) }.
dealt_row = Cartes distribuées, de gauche à droite : { $cards }. { CAPITAL($stock) }.
redealt = Défausse retournée : { $stock }.
more_moves =
    { $count ->
        [one] Et encore { $count } coup.
       *[other] Et encore { $count } coups.
    }
did_undo = Vous annulez : { $step }.
did_redo = Vous rétablissez : { $step }.
did_redo_move = Vous rétablissez : { $told }
step_back = le retour au coup { $number }
step_restart = le retour au début
nothing_to_undo = Il n’y a rien à annuler
nothing_to_redo = Il n’y a rien à rétablir
nothing_to_restart = Vous êtes déjà au début de la donne
undo_that = Annuler
holding = Vous tenez { NAME($cards, article: "le") }. Places possibles : { $places }.
choices = Places possibles : { $places }.
let_go = Cartes reposées.
refused = { $why }.
either_or = Cette carte peut aller sur une fondation ou sur une colonne. Touchez un emplacement éclairé.
hint_move =
    { $count ->
        [one] Le coup : { $moves }.
       *[other] Les coups : { $moves }.
    }
draws =
    { $count ->
        [one] un tirage
       *[other] { $count } tirages
    }
pause_to_redeal = C’était la dernière carte. Attendez un instant, puis appuyez à nouveau pour retourner la défausse.
pause_to_deal = Une rangée à la fois. Pour la suivante, attendez un instant et appuyez à nouveau.
none_chosen = Choisissez d’abord une carte. Au clavier, tapez W pour la défausse, ou le numéro d’une colonne
no_pile_chosen = Choisissez d’abord une carte. Au clavier, tapez le numéro d’une colonne
on_the_felt = Posez la carte sur une pile. { CAPITAL(NAME($card, article: "le")) } peut aller sur la { $place }
space_takes = Toute carte ou suite peut aller sur une colonne vide
cell_takes = Une cellule reçoit une carte, au choix
waste_takes = La défausse ne reçoit que les cartes de la pioche
foundation_takes = Il faut { NAME($ace, article: "un") } pour ouvrir cette fondation
card_has_moved = Cette carte vient de bouger
not_up = Aucune fondation n’accepte { NAME($card, article: "un") } pour l’instant
nowhere = { CAPITAL(NAME($card, article: "un")) } n’a pas de place. Il lui faut { NAME($needs, article: "un") } où se poser
nowhere_no_cell = Les cellules sont pleines, et il faut { NAME($needs, article: "un") } pour poser { NAME($card, article: "un") }
ace_nowhere = Aucune fondation n’est libre pour { NAME($card, article: "un") }. Dans les colonnes, il lui faut { NAME($needs, article: "un") } où se poser
king_nowhere = Il faut une colonne vide à ce roi
king_settled = Ce roi a déjà sa propre colonne
finish = Terminer la partie
finish_not_certain = La victoire n’est pas encore sûre : il reste des cartes à retourner ou à placer
won = Gagné !
won_text = Le diable vous tire son chapeau.
won_spoken =
    Vous avez gagné en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } !
shared = Partie partagée gagnée
shared_text = Cette partie a commencé par les coups d’un lien : elle ne compte donc pas dans votre taux de victoire.
shared_spoken =
    Cette partie partagée est gagnée en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
with_help = avec aide
won_today = Vous avez gagné la donne du jour.
hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
without_undo = Sans annuler
without_hints = Sans indice
first_win = Votre première victoire
best_score = Nouveau meilleur score
best_time = Nouveau meilleur temps
best_moves = Jamais si peu de coups
wins_in_a_row = { $count } victoires d’affilée
days_in_a_row =
    { $count ->
        [one] Premier jour d’une série
       *[other] { $count } jours d’affilée
    }
graded =
    { $grade ->
        [easy] Donne facile
        [medium] Donne moyenne
       *[hard] Donne difficile
    }
against =
    { $way ->
        [beaten] Vous avez battu le score de { NUMBER($beat, useGrouping: "true") }
        [tied] Vous avez égalé le score de { NUMBER($beat, useGrouping: "true") }
       *[short] Vous avez manqué de { NUMBER($by, useGrouping: "true") } le score de { NUMBER($beat, useGrouping: "true") }
    }
deal_again = Donne suivante
choose = Vous pouvez déplacer toute la suite ou cette seule carte. Touchez un emplacement éclairé.
just_now = à l’instant
minutes_ago =
    { $count ->
        [one] il y a une minute
       *[other] il y a { $count } minutes
    }
hours_ago =
    { $count ->
        [one] il y a une heure
       *[other] il y a { $count } heures
    }
days_ago =
    { $count ->
        [one] il y a un jour
       *[other] il y a { $count } jours
    }
shared_label = Partie partagée
play_again = Rejouer
play_from_start = Jouer depuis le début
won_replay = Vous aviez déjà gagné cette donne. Cette victoire est donc notée comme partie rejouée.
first_win_stands = Vous avez déjà gagné cette partie une fois. Voici le résultat de cette première victoire.
won_shown = Vous avez utilisé « Voir comment » sur cette donne. Cette victoire ne compte donc pas pour votre série.
won_late = Cette victoire arrive trop tard pour votre série. Une donne compte si vous la commencez le jour même et la gagnez en 24 heures.
won_in_time = Cette victoire compte pour le jour où vous avez commencé la donne.
early_refused = Un coup joué pendant le chargement n’a pas pu être effectué. { $reason }
early_dropped = Ce que vous avez fait pendant le chargement n’a pas été joué, car votre partie enregistrée ou vos réglages avaient changé. Vérifiez les cartes.
tip_start_no_stock = Glissez une carte, ou touchez-la pour l’envoyer à sa meilleure place. Toutes les cartes sont déjà sur la table.
tip_open_space = Toute carte peut aller sur une colonne vide : il est donc utile d’en garder une.
tip_cells = Chaque cellule garde une carte en attente. Laissez les cellules vides quand vous le pouvez.
tip_carry_single = Les cartes bougent une par une. Pour déplacer une suite d’un coup, il faut assez de colonnes vides.
tip_carry_any = Toute carte visible peut bouger, et emporte celles qui la couvrent, en ordre ou non.
tip_dollars = Chaque carte vous coûte un dollar fictif, et rapporte 5 $ en arrivant sur une fondation.
tip_only_pass = Vous ne parcourez la pioche qu’une fois. Une carte laissée peut être perdue pour de bon.
