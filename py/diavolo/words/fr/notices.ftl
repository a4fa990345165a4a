no_storage = Rien ne peut être sauvegardé ici : la partie disparaîtra à la fermeture de la page.
disk_full = Le stockage est plein ou en panne : vos coups ne sont pas sauvegardés. Vous pouvez continuer.
unsaved = Non sauvegardé
saved_again = Le stockage fonctionne à nouveau, et tous vos coups sont sauvegardés.
seven_days = Ce navigateur efface les sauvegardes après une semaine d’absence. Exportez-les, ou ajoutez le jeu à l’écran d’accueil ou au Dock.
frame_forgets = Au sein d’un autre site, ce navigateur oublie vos parties quand vous le quittez.
own_tab = Jouer dans un onglet
empty_app = Cette appli démarre sans les sauvegardes de votre navigateur. Exportez-les là-bas, puis importez-les ici.
import = Importer
two_ways = Un autre onglet a joué cette partie autrement. Les deux versions sont conservées.
show_both = Voir les parties
reading_results = Lecture de vos résultats…
bad_save =
    { $fault ->
        [newer] Une sauvegarde vient d’une version plus récente.
       *[damaged] Une sauvegarde est abîmée.
    } Elle est mise de côté, telle quelle.
save_gone = Cette partie ne peut plus être ouverte
offline = Vous pouvez jouer hors ligne.
update = Une nouvelle version est prête. Elle démarrera à votre prochaine visite.
bad_link = Ce lien contient une erreur. { $cause }.
link_in_part =
    { $count ->
        [0] Aucun coup du lien n’a pu être joué.
        [one] Seul le premier coup du lien a pu être joué.
       *[other] Seuls les { $count } premiers coups du lien ont pu être joués.
    } { $cause }.
link_cut_short = Le lien s’arrête au milieu d’un coup
link_shared = Partie partagée : elle est comptée à part des vôtres.
link_punctuated = Tous les coups du lien sont là, sans le signe qui les suivait.
link_played_on = Vous avez continué depuis ce lien : voici votre partie.
back_to_link = Revenir au coup du lien
moves_need_deal = Il contient des coups, mais pas de numéro de donne
bad_look = { $text } ne convient pas pour « { $name } » ; les choix sont { $choices }
message_too_long = Un message est limité à { NUMBER($limit, useGrouping: "true") } caractères
message_not_json = Un message doit être un objet simple, représentable en JSON
unknown_command = { $text } n’est pas une commande ; les commandes sont new-game, theme et share
displaced = Votre partie sur la donne { $deal } est conservée.
kept = Votre dernière partie est conservée.
resume = Reprendre
restarted = Retour au début de cette donne.
dealt_random = Une donne au hasard.
dealt_graded =
    { $grade ->
        [easy] Une donne facile
        [medium] Une donne moyenne
       *[hard] Une donne difficile
    }, garantie gagnable.
dealt_winnable = Cette donne est garantie gagnable.
seeking_deal = Recherche d’une donne gagnable…
no_winnable_deal = Le solveur n’a pas trouvé de donne gagnable à temps. Réessayez, ou prenez-en une au hasard.
planning = Recherche d’un plan…
play_hint = Jouer
play_plan = Tout jouer
one_move = Un coup
better_move =
    { $count ->
        [one] Le coup conseillé : { $move }.
       *[other] La voie conseillée : { $count } coups, avec pour finir { $move }.
    }
keeps_win =
    { $count ->
        [one] Pour pouvoir encore gagner : { $move }.
       *[other] Pour pouvoir encore gagner : { $count } coups, avec pour finir { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Pour arriver au tournant de la partie : { $move }.
       *[other] Pour arriver au tournant de la partie : { $count } coups, avec pour finir { $move }.
    }
help_costs = Cette aide regarde les cartes cachées : une victoire serait assistée, et hors de votre taux de victoire.
ask_anyway = Demander
help_anyway = Utiliser
thinking = Je réfléchis… Jouer un coup annule la question.
already_won = Cette partie est gagnée.
well_played = Bien joué.
verdict =
    { $verdict ->
        [winnable] Oui : en voyant toutes les cartes, on peut encore gagner.
        [lost] Non. À partir d’ici, tout perd.
       *[unknown] Je ne sais pas : je n’ai trouvé ni victoire, ni preuve qu’il n’y en a pas.
    }
light =
    { $verdict ->
        [winnable] Gagnable
        [lost] Perdue
        [unknown] Incertaine
       *[busy] Calcul
    }
dead_end = Impasse : il n’est plus possible de gagner.
show_me = Voir comment
showing =
    { $count ->
        [one] Une voie gagnante : encore { $count } coup.
       *[other] Une voie gagnante : encore { $count } coups.
    }
pause = Pause
play_on = Lecture
step = Un coup
faster = Plus vite
slower = Moins vite
skip = Passer
back_in_own_game = Retour à votre partie.
take_me_back = Revenir
looking_back = Recherche de la dernière position gagnable…
taken_back =
    Retour de { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }, à la dernière position reconnue gagnable.
never_winnable = Cette donne était impossible à gagner, quoi que l’on joue.
none_known = Je ne connais aucune position gagnable dans cette partie.
review = Analyse
timeline = Coup
earlier = Coup précédent
later = Coup suivant
try_again = Réessayer d’ici
next_stop = Suivant
playing_from = Reprise à partir du coup { $number }.
better_kept = Il y avait mieux à jouer au coup { $number }.
try_it = Essayer
reviewing = Recherche du tournant de la partie…
review_at = Après le coup { $number }
review_chance = Après le coup { $number } : { $percent } % pour un joueur moyen
review_graph = Ce sont les chances de gagner, d’après les cartes vues jusque-là.
review_verdict =
    { $verdict ->
        [winnable] En jouant au mieux, on peut encore gagner.
        [lost] À partir d’ici, c’est perdu à coup sûr.
       *[unknown] Le solveur n’a pas tranché pour cette position.
    }
review_never_slipped = La victoire ne vous a jamais échappé.
review_mistake =
    { $rank ->
        [1] Plus grosse erreur
        [2] Deuxième plus grosse erreur
       *[other] Troisième plus grosse erreur
    } : coup { $number }, −{ $points } %
review_luck = Simple malchance : coup { $number }, −{ $points } %
review_best = Votre meilleur choix : coup { $number }
review_fatal = Le tournant : coup { $number }
review_early_deal = Coup { $number } : il restait ceci à faire avant de distribuer
review_losing_move = Le coup fatal : { $played }.
welcome = Comme le Klondike, sauf que…
    .text =
        Pour gagner, montez la moitié des cartes, par couleur.
        Faites du reste quatre suites, du roi à l’as.
        À vous de choisir où va chaque carte.
tip_start = Glissez une carte, ou touchez-la pour l’envoyer à sa meilleure place. Touchez la pioche pour en tirer.
tip_run = Une suite qui brille est complète. Touchez-la pour l’envoyer sur une case { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Une carte peut monter, ou rester en bas pour une suite. La moitié des cartes doit rester en bas.
tip_pairs = Les fondations vont par deux, une rouge et une noire. Peu importe l’enseigne.
tip_last_pass = C’est le dernier tour : une carte laissée dans la défausse risque d’y rester.
tip_space = Seul un roi, isolé ou en tête d’une suite, va sur une case vide.
tip_any_space = Toute carte ou suite va sur une case vide. Pour distribuer, il faut une carte dans chaque colonne.
tip_mixed = Une carte va sur toute enseigne, mais seule une suite de même enseigne bouge d’un bloc. Les cartes grisées attendent.
displaced_same = Votre propre partie sur cette donne est conservée.
other_game = Vous avez une partie de { $game } en cours.
your_turn = À vous : continuez d’ici, si vous voulez.
return = Revenir où j’étais
in_turn = { $first } { $second }
bad_figure = { $text } n’est pas un résultat à battre : il faut un nombre entier de six chiffres au plus
bad_share = { $text } n’est pas une adresse à partager : elle doit commencer par https:// ou http://, sans espace et en { $limit } caractères au plus
to_beat =
    { $timed ->
        [yes] Le score à battre est de { NUMBER($score, useGrouping: "true") }, réalisé en { $time }.
       *[no] Le score à battre est de { NUMBER($score, useGrouping: "true") }.
    }
not_on_this_site = Cela fait partie du { $game }, que ce site ne propose pas
to_my_game = Ma partie
try_a_puzzle = Jouer un problème
next_puzzle = Problème suivant
puzzle = Problème { $number }
todays_puzzle = Problème du jour
puzzle_title = Problème { $number } : { $theme }
find_the_win = Trouvez comment gagner
puzzle_task = Toutes les cartes sont visibles, et le coup tentant perd.
puzzle_stock = Dans la pioche, dans l’ordre : { $cards }.
puzzle_on = Bien : c’est toujours gagnable. Continuez.
puzzle_fails = Ce coup perd
puzzle_solved = Résolu !
try_again_here = Réessayer
not_fetched = Cet élément du jeu n’a pas pu être chargé. Vérifiez votre connexion, puis réessayez.
won_before =
    { $scored ->
        [yes] Vous avez déjà gagné cette donne, avec un score de { NUMBER($score, useGrouping: "true") }.
       *[no] Vous avez déjà gagné cette donne.
    } Une nouvelle victoire sera notée comme partie rejouée.
downloading = Téléchargement de cet élément du jeu… Vous pouvez continuer à jouer.
event_dropped = Un problème est survenu et votre dernière action n’a pas été effectuée. Votre partie est restée comme avant.
moved = Ce site a déménagé. Pour emporter vos parties, exportez-les dans un fichier, puis importez-le à la nouvelle adresse.
to_new_site = Ouvrir la nouvelle adresse
moved_here = Voici la nouvelle adresse du site. Pour retrouver vos parties, importez le fichier exporté depuis l’ancienne.
