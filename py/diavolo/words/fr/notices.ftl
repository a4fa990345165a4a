no_storage = Ce navigateur ne peut pas sauvegarder votre partie : elle disparaîtra quand vous fermerez la page.
disk_full = Cet appareil ne peut pas sauvegarder vos coups ; il est peut-être plein. Vous pouvez continuer, mais ne fermez pas la page.
unsaved = Non sauvegardé
saved_again = La sauvegarde fonctionne à nouveau, et tous vos coups sont sauvegardés.
seven_days = Ce navigateur efface les parties sauvegardées après une semaine d’absence. Exportez-les, ou ajoutez le jeu à l’écran d’accueil ou au Dock.
frame_forgets = Les parties jouées sur ce site disparaissent quand vous fermez le navigateur. Pour les garder, jouez sur le site du jeu.
own_tab = Aller au site du jeu
empty_app = Vos anciennes parties ne sont pas encore dans cette application. Exportez-les depuis votre navigateur, puis importez le fichier ici.
import = Importer
two_ways = Cette partie était ouverte deux fois, et vous y avez joué des coups différents. Les deux versions sont sauvegardées.
show_both = Voir les parties
reading_results = Lecture de vos résultats…
bad_save =
    { $fault ->
        [newer] Une partie sauvegardée demande une version plus récente de ce site.
       *[damaged] Une partie sauvegardée est abîmée et ne s’ouvre pas.
    } Elle n’a pas été supprimée.
save_gone = Cette partie ne peut plus être ouverte
offline = Vous pouvez jouer hors ligne.
update = Une nouvelle version du jeu est prête. Elle démarrera à votre prochaine visite.
bad_link = Ce lien contient une erreur. { $cause }.
link_in_part =
    { $count ->
        [0] Aucun coup du lien n’a pu être joué.
        [one] Seul le premier coup du lien a pu être joué.
       *[other] Seuls les { $count } premiers coups du lien ont pu être joués.
    } { $cause }.
link_cut_short = Il manque la fin du lien : demandez qu’on vous le renvoie
link_shared = Cette partie vient d’un lien. Vous pouvez la continuer, mais elle ne comptera pas dans votre taux de victoire.
link_punctuated = Le lien finissait par un signe de ponctuation, qui a été ignoré.
link_played_on = Vous avez déjà continué cette partie. La voici telle que vous l’avez laissée.
back_to_link = Revenir au coup { $number }
moves_need_deal = Le lien contient des coups, mais pas de numéro de donne
bad_look = { $text } ne convient pas pour « { $name } » ; les choix sont { $choices }
message_too_long = Un message est limité à { NUMBER($limit, useGrouping: "true") } caractères
message_not_json = Un message doit être un objet simple, représentable en JSON
unknown_command = { $text } n’est pas une commande ; les commandes sont new-game, theme et share
displaced = Votre partie sur la donne { $deal } est sauvegardée.
kept = Votre dernière partie est sauvegardée.
resume = Reprendre
review_it = L’analyser
restarted = Retour au début de cette donne.
dealt_random = Une donne au hasard.
dealt_graded =
    { $grade ->
        [easy] Cette donne est facile, et elle peut être gagnée.
        [medium] Cette donne est de niveau moyen, et elle peut être gagnée.
       *[hard] Cette donne est difficile, mais elle peut être gagnée.
    }
dealt_winnable = Cette donne peut être gagnée.
dealt_unproven = Aucune donne gagnable n’était prête : celle-ci est tirée au hasard.
grade_earned =
    { $grade ->
        [easy]
            { $count ->
                [one] Vous avez gagné { $count } donne facile.
               *[other] Vous avez gagné { $count } donnes faciles.
            } Vous pouvez passer aux moyennes.
       *[medium]
            { $count ->
                [one] Vous avez gagné { $count } donne moyenne.
               *[other] Vous avez gagné { $count } donnes moyennes.
            } Vous pouvez passer aux difficiles.
    }
try_grade =
    { $grade ->
        [medium] Donne moyenne
       *[hard] Donne difficile
    }
nudge =
    { $way ->
        [back] Ça coince ? Essayez de redescendre une carte.
        [stock] Ça coince ? Réessayez la pioche.
        [waste] Ça coince ? Essayez la carte de la défausse.
        [up] Ça coince ? Cherchez quoi monter.
       *[piles] Ça coince ? Déplacez des cartes entre les colonnes.
    }
seeking_deal = Recherche d’une donne gagnable…
no_winnable_deal = Aucune donne gagnable n’a été trouvée à temps. Réessayez, ou jouez une donne au hasard.
planning = Recherche d’un bon coup…
play_hint = Jouer
play_plan = Jouer { $count } coups
one_move = Un coup
better_move =
    { $count ->
        [one] Le coup conseillé : { $move }.
       *[other] La voie conseillée : { $count } coups, avec pour finir { $move }.
    }
keeps_win =
    { $count ->
        [one] Après ce coup, vous pouvez encore gagner : { $move }.
       *[other] Après les { $count } coups montrés, vous pouvez encore gagner. Voici le dernier : { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Jouez ce coup pour arriver là où la partie s’est décidée : { $move }.
       *[other] Jouez ces { $count } coups pour arriver là où la partie s’est décidée. Voici le dernier : { $move }.
    }
help_costs = Pour cette aide, l’ordinateur regarde les cartes cachées. Si vous l’utilisez, gagner ne comptera pas dans votre taux de victoire.
help_costs_open = Pour cette aide, l’ordinateur cherche une solution. Si vous l’utilisez, gagner ne comptera pas dans votre taux de victoire.
show_me_costs_day = Si vous regardez la solution, cette donne ne comptera ni pour votre série ni pour votre taux de victoire.
ask_anyway = Demander
help_anyway = Utiliser
thinking = Je cherche si vous pouvez encore gagner… Vous pouvez aussi continuer à jouer.
seeking_win = Je cherche un moyen de gagner… Vous pouvez aussi continuer à jouer.
already_won = Cette partie est gagnée.
well_played = Bien joué.
verdict =
    { $verdict ->
        [winnable] Oui, cette partie peut encore être gagnée.
        [lost] Non. Quoi que vous jouiez maintenant, la partie est perdue.
       *[unknown] Je ne sais pas. Je n’ai pas trouvé de solution, mais il y en a peut-être une. Jouez, et redemandez plus tard.
    }
light =
    { $verdict ->
        [winnable] Gagnable
        [lost] Perdue
        [unknown] Incertaine
       *[busy] Calcul
    }
dead_end = Cette partie ne peut plus être gagnée.
show_me = Voir comment
showing =
    { $count ->
        [one] Voici une façon de gagner. Il reste { $count } coup.
       *[other] Voici une façon de gagner. Il reste { $count } coups.
    }
pause = Pause
play_on = Lecture
step = Suivant
faster = Plus vite
slower = Moins vite
skip = À la fin
back_in_own_game = Retour à votre partie.
take_me_back = Revenir
looking_back = Recherche de la dernière position gagnable…
taken_back =
    Vous avez reculé de { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }. D’ici, la partie peut encore être gagnée.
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
reviewing = Recherche des coups qui ont décidé de la partie…
review_at = Après le coup { $number }
review_chance = Après le coup { $number } : { $percent } % de chances de gagner
review_graph = Ce sont les chances d’un joueur moyen, d’après les cartes vues jusque-là.
review_verdict =
    { $verdict ->
        [winnable] En jouant au mieux, on peut encore gagner.
        [lost] À partir d’ici, la partie ne peut plus être gagnée.
       *[unknown] On ne sait pas si la partie peut être gagnée à partir d’ici.
    }
review_never_slipped = Aucun de vos coups n’a fait perdre la partie.
review_mistake =
    { $rank ->
        [1] Plus grosse erreur
        [2] Deuxième plus grosse erreur
       *[other] Troisième plus grosse erreur
    } : le coup { $number } a réduit vos chances de { $points } %
review_luck = Malchance au coup { $number } : vos chances ont baissé de { $points } %
review_best = Votre meilleur choix : coup { $number }
review_fatal = Le tournant : coup { $number }
review_early_deal = Coup { $number } : vous avez distribué une rangée trop tôt
review_losing_move = Le coup fatal : { $played }.
welcome = Comme le Klondike, sauf que…
    .text =
        La moitié des deux jeux va aux fondations, par couleur.
        Le reste forme quatre suites, du roi à l’as.
        À vous de choisir où va chaque carte.
tip_start = Glissez une carte, ou touchez-la pour l’envoyer à sa meilleure place. Touchez la pioche face cachée pour tirer une carte.
tip_run = Une suite qui brille est complète. Touchez-la pour l’envoyer sur une case { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Ne montez pas toutes les cartes sur les fondations. La moitié doit rester dans les colonnes, pour former des suites.
tip_pairs = Les fondations montent par couleur : tout 2 noir va sur tout as noir. Chaque paire en a une rouge et une noire.
tip_last_pass = C’est votre dernier tour de pioche. Une carte que vous laissez passer peut être perdue pour de bon.
tip_space = Seul un roi, isolé ou en tête d’une suite, peut aller sur une colonne vide.
tip_any_space = Toute carte ou suite peut aller sur une colonne vide. Pour distribuer, il faut une carte dans chaque colonne.
tip_mixed = Une carte va sur toute enseigne, mais seule une suite de même enseigne bouge d’un bloc. Une carte grisée ne bouge pas tant qu’elle est couverte.
displaced_same = Votre propre partie sur cette donne est sauvegardée.
other_game = Vous avez une partie de { $game } en cours.
your_turn = À vous : continuez d’ici, si vous voulez.
return = Revenir où j’étais
in_turn = { $first } { $second }
bad_figure = { $text } n’est pas un score ou un temps à battre. Il faut un nombre entier de six chiffres au plus
bad_share = { $text } n’est pas une adresse à partager : elle doit commencer par https:// ou http://, sans espace et en { $limit } caractères au plus
to_beat =
    { $timed ->
        [yes] Le score à battre est de { $score }, réalisé en { $time }.
       *[no] Le score à battre est de { $score }.
    }
not_on_this_site = Cela fait partie du { $game }, que ce site ne propose pas
to_my_game = Ma partie
try_a_puzzle = Jouer un problème
next_puzzle = Problème suivant
puzzle = Problème { $number }
todays_puzzle = Problème du jour
puzzle_title = Problème { $number } : { $theme }
find_the_win = Trouvez comment gagner
puzzle_task = Vous voyez toutes les cartes. Le coup évident fait perdre : cherchez-en un meilleur.
puzzle_stock = Dans la pioche, dans l’ordre : { $cards }.
puzzle_on = Bien : c’est toujours gagnable. Continuez.
puzzle_fails = Ce coup fait perdre
puzzle_solved = Résolu !
rating_change =
    { $way ->
        [up] Classement { $rating } (+{ $by })
        [down] Classement { $rating } (−{ $by })
       *[level] Classement { $rating }
    }
try_again_here = Réessayer
not_fetched = Cette fonction n’a pas pu être téléchargée. Vérifiez votre connexion, puis réessayez.
won_before =
    { $scored ->
        [yes] Vous avez déjà gagné cette donne, avec un score de { $score }.
       *[no] Vous avez déjà gagné cette donne.
    } Une nouvelle victoire sera notée comme partie rejouée.
downloading = Cette fonction se télécharge encore… Vous pouvez jouer en attendant.
event_dropped = Un problème est survenu et votre dernière action n’a pas été effectuée. Votre partie est restée comme avant.
moved = Ce site a déménagé. Pour garder vos parties, appuyez ici sur « Exporter dans un fichier ». Importez ensuite ce fichier à la nouvelle adresse.
to_new_site = Ouvrir la nouvelle adresse
moved_here = Voici la nouvelle adresse du site. Pour retrouver vos parties, importez le fichier exporté depuis l’ancienne.
