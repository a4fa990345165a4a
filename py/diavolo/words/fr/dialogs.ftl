title_menu = Menu
title_settings = Réglages
title_keys = Raccourcis clavier
title_guide = Comment jouer
title_games = Choisir un jeu
title_new = Choisir une donne
title_reset = Effacer les statistiques ?
title_share = Partager
title_pause = En pause
title_feedback = Votre avis
title_data = Exporter et importer
title_losing-run = Cette suite vous ferait perdre
machine_made = Les traductions de l’anglais sont automatiques. Si un mot est faux, envoyez une correction par « Votre avis ».
language_unreached = Cette langue n’a pas pu être téléchargée. Vérifiez votre connexion.
games = Choisir un jeu
games_detail = Un autre type de solitaire
today = Aujourd’hui
today_detail = Donnes et problème du jour
today_detail_no_puzzle = Une nouvelle donne chaque jour
lesson = Apprendre en 3 minutes
puzzles = Problèmes
new = Choisir une donne
new_detail = Facile, difficile ou vos cartes
new_detail_ungraded = Gagnable, ou avec vos cartes
statistics = Statistiques
settings = Réglages
waste = La défausse
counter = Compteur de cartes
share = Partager
pause = Pause
paused = Le chronomètre est arrêté, et les cartes restent cachées jusqu’à la reprise.
end_pause = Reprendre la partie
help = Se faire aider
guide = Comment jouer
keys = Raccourcis clavier
data = Exporter et importer
feedback = Votre avis
about = À propos
exit_full_screen = Quitter le plein écran
version = Version { $version }.
key = Touche
key_does = Action
games_kept = Chaque jeu a ses propres sauvegardes et statistiques.
winnable = Donne gagnable
winnable_detail = Elle a une solution connue
random = Donne au hasard
random_detail = Elle peut être sans solution
kind_kept = Désormais, « Nouvelle partie » distribue le type de donne choisi ici.
graded = Choisissez un niveau. Toutes ces donnes peuvent être gagnées
ungraded = Ou une donne de n’importe quel niveau
grade =
    { $grade ->
        [easy] Facile
        [medium] Moyenne
       *[hard] Difficile
    }
deal_number = Numéro de donne
deal_it = Jouer
unfinished = Parties en cours
resume_deal = Reprendre la donne { $deal }
begun = commencée { $when }
last_played = dernier coup { $when }
puzzle = Problème
todays_puzzle = Problème du jour
other_dailies = Donnes du jour de tous les jeux
puzzles_about = Chaque problème est une fin de partie où toutes les cartes sont visibles. Le coup évident fait perdre : cherchez celui qui fait gagner.
puzzles_solved =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    } sur { $of }
by_idea = Par thème
all_puzzles = Tous les problèmes
puzzle_range = { $first }–{ $last }
solved = Résolu
puzzle_rating = Votre classement : { $rating }
no_puzzle_rating = Essayez-en un pour avoir un classement
course = Le cours
stages_done =
    { $count ->
        [0] Commencez ici
        [one] { $count } chapitre fini sur { $of }
       *[other] { $count } chapitres finis sur { $of }
    }
dailies_about =
    { $proven ->
        [yes] Tout le monde reçoit les mêmes donnes, et chacune peut être gagnée.
       *[no] Tout le monde reçoit les mêmes donnes.
    } Votre série compte les jours de suite où vous en gagnez une. Vous avez 24 heures à partir de votre premier coup. Si vous gagnez la donne d’un jour passé, le calendrier entoure ce jour, mais votre série ne change pas.
day_streak =
    { $count ->
        [0] Gagnez l’une des parties du jour pour commencer une série.
       *[other]
            { $count ->
                [one] Série de { $count } jour.
               *[other] Série de { $count } jours.
            } { $won ->
                [yes] À demain !
               *[no] Gagnez aujourd’hui pour la prolonger.
            }
    }
standing =
    { $standing ->
        [won] Gagné
        [late] Gagné en retard
        [shown] Gagné avec « Voir comment »
        [begun] En cours
       *[unplayed] À jouer
    }
days_deal = Donne du { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, gagné
        [late] { day }, gagné en retard
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Mois précédent
later_month = Mois suivant
all_games = Tous les jeux
game = Jeu
percent = { $percent } %
rate_over_time = Évolution du taux de victoire, sur les { $count } dernières parties : de { $first } % à { $last } %
best_score = Meilleur score
running_total = Total cumulé
time_played = Temps de jeu
by_grade = Résultats par difficulté
grade_heading = Donnes
accuracy_about = La précision va de 0 à 100. Elle mesure vos choix, sans tenir compte de la chance.
accuracy_of_one = Votre précision était de { $accuracy } à votre dernière partie.
accuracy_trend =
    { $count ->
        [one] Votre précision était de { $accuracy } à votre dernière partie
       *[other] Votre précision moyenne était de { $accuracy } sur vos { $count } dernières parties
    }, { $way ->
        [up] en hausse ({ $before } auparavant)
        [down] en baisse ({ $before } auparavant)
       *[level] comme auparavant
    }.
games_ago =
    { $count ->
        [one] { $count } partie plus tôt
       *[other] { $count } parties plus tôt
    }
latest_game = Dernière partie
practise_habit = S’entraîner
habit = Une habitude à corriger
habit_count =
    { $count ->
        [one] C’était votre plus grosse erreur dans une partie récente.
       *[other] C’était votre plus grosse erreur dans { $count } de vos dernières parties.
    }
reset = Effacer les statistiques…
reset_about =
    { $puzzles ->
        [yes] Les résultats, les records et la précision de tous les jeux seront effacés. Vos parties sauvegardées, votre cours, vos problèmes et votre calendrier restent. Pour garder une copie, appuyez d’abord sur « Exporter dans un fichier ».
       *[no] Les résultats et les records de tous les jeux seront effacés. Vos parties sauvegardées et votre calendrier restent. Pour garder une copie, appuyez d’abord sur « Exporter dans un fichier ».
    }
keep_statistics = Les garder
reset_now = Les effacer
reset_done = Les statistiques sont effacées.
played = Jouées
won = Gagnées
win_rate = Taux de victoire
streak = Série
best_streak = Meilleure série
won_without_undo = Gagnées sans annuler
best_time = Meilleur temps
fewest_moves = Minimum de coups
won_with_help = Gagnées avec aide
nothing_yet = –
no_results = Vos résultats s’afficheront ici. Une partie compte dès le premier coup.
recent_results = Derniers résultats
recent_deals = Dernières donnes
outcome =
    { $outcome ->
        [won] Gagnée
        [helped] Gagnée avec aide
        [lost] Non gagnée
        [replay] Partie rejouée
        [shared] Partie partagée
       *[playing] En cours
    }
legend = { outcome } : { $count }
how_counted =
    Chaque donne compte une fois, dès le premier coup. Les parties rejouées et les parties partagées ne changent ni votre taux de victoire ni votre série. { $dollars ->
        [yes] Même une partie non gagnée compte pour le total cumulé et le meilleur score.
       *[no] Seules les victoires sans indice comptent pour les meilleurs scores et les meilleurs temps.
    }
result = Votre résultat, sans vos coups
copy_result = Copier le résultat
share_with = Partager…
result_deal = { $game }, donne { $deal }
result_day = { $game }, donne du { day }
result_line =
    J’ai gagné au { $deal } : { NUMBER($score, useGrouping: "true") } points en { $time }, { $helped ->
        [yes] avec l’aide du solveur
       *[no]
            { $hints ->
                [0] sans indice
                [one] avec 1 indice
               *[other] avec { $hints } indices
            }
    }. Qui dit mieux ? { $link }
embed = Intégrer ce jeu
embed_about = Collez cette ligne dans votre page. C’est gratuit, et personne n’est pisté.
embed_line = La ligne à coller
copy_embed_line = Copier la ligne
embed_example = Voir un exemple
deal_link = Cette donne, depuis le début
copy_deal_link = Copier le lien de la donne
game_link = Cette partie, avec vos coups
copy_game_link = Copier le lien de la partie
too_long_to_share = Un lien contient au plus { NUMBER($limit, useGrouping: "true") } coups, et cette partie en compte davantage.
copied = Copié.
copy_failed = Le texte est sélectionné : il ne reste qu’à le copier.
report = Rapport
copy_report = Copier le rapport
report_text =
    Ce qui s’est passé :

    Version : { $version } ({ $release })
    Navigateur : { $browser }
    Partie : { $link }
open_contact = Copier et écrire
feedback_contact = Collez ce rapport dans votre message. Rien ne part tant que vous ne l’envoyez pas.
feedback_alone = Copiez ce rapport et envoyez-le à la personne qui gère ce site. Rien ne part d’ici.
data_kept = Vos parties, statistiques et réglages sont conservés dans ce navigateur, et nulle part ailleurs. Pour les transférer dans un autre navigateur, exportez-les ici, puis importez le fichier là-bas.
export = Exporter dans un fichier
exported = Le fichier arrive dans vos téléchargements.
import = Importer un fichier
import_adds = L’import s’ajoute aux parties et aux résultats déjà présents.
imported_nothing = Toutes les parties et tous les résultats de ce fichier étaient déjà là.
imported =
    Import terminé : { $games ->
        [one] { $games } partie sauvegardée
       *[other] { $games } parties sauvegardées
    } et { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    } en plus.
kept_aside =
    { $count ->
        [one] { $count } élément sauvegardé ne peut pas être ouvert. Il n’a pas été supprimé, et il figure dans les exports.
       *[other] { $count } éléments sauvegardés ne peuvent pas être ouverts. Ils n’ont pas été supprimés, et ils figurent dans les exports.
    }
bad_file = Rien n’a été modifié. { $cause }.
file_too_large = Le fichier dépasse { $limit } Mo
file_not_json = Ce fichier n’est pas du bon type, ou il en manque une partie
file_not_ours = Le fichier n’est pas un export de ce jeu
file_newer = Ce fichier demande une version plus récente de ce site
no_room = Ce navigateur n’a pas la place de stocker tout le fichier
importing = Vérification du fichier : { $percent } %
import_stopped = L’import a été interrompu. Rien n’a été modifié.
entry_unread =
    { $fault ->
        [newer] L’élément sauvegardé { $key } demande une version plus récente de ce site. Il n’a pas été supprimé.
       *[damaged] L’élément sauvegardé { $key } est abîmé. Il n’a pas été supprimé.
    }
entry_unplayable = Votre partie de { $game }, donne { $deal }, ne peut pas être ouverte. Elle n’a pas été supprimée. { $cause }.
more_aside =
    { $count ->
        [one] { $count } autre élément ne peut pas être ouvert.
       *[other] { $count } autres éléments ne peuvent pas être ouverts.
    }
other_settings = Le fichier a d’autres réglages. Voulez-vous les utiliser ici ?
setting = { $name } : { $value }
take_settings = Ceux du fichier
keep_settings = Garder les miens
settings_taken = Les réglages du fichier sont maintenant les vôtres.
settings_kept = Vos réglages n’ont pas changé.
waste_order =
    { $count ->
        [0] La défausse est vide.
        [one] La défausse contient une carte.
       *[other] { $count } cartes, dans l’ordre où elles sont sorties. La dernière est sur le dessus.
    }
stock_order = Ces cartes sont encore dans la pioche. La première est la prochaine à sortir.
counter_about = Voici où sont les cartes que vous avez vues. « Montées » désigne celles des fondations, et « Tableau » les cartes visibles des colonnes.
counter_about_table = Voici où sont les cartes que vous avez vues. « Tableau » désigne les cartes visibles des colonnes.
count_rank = Valeur
losing_run = Vous avez déjà monté deux suites qui commencent par des { PLURAL($king) }. Pour gagner, les deux autres doivent commencer par des { PLURAL($other) }. Les fondations ont besoin des cartes de cette suite.
keep_run = La garder
send_run = Monter quand même
show_me_detail = Regardez comment gagner la partie à partir d’ici.
take_me_back_detail = Revenez au dernier moment où vous pouviez encore gagner.
review_detail = Parcourez vos coups et voyez lesquels ont compté.
dealt_day = La donne du { day }.
type_a_number = Tapez un nombre de 1 à { $last }
exported_in_frame = Si aucun fichier n’est téléchargé, c’est que ce site ne le permet pas. Réessayez sur le site du jeu.
counter_runs = « Suites » désigne les cartes des suites complètes que vous avez montées.
more_saves = En voir { $count } de plus
exporting = Préparation du fichier…
resetting = Effacement de vos résultats…
import_finished = Le fichier a été importé.
