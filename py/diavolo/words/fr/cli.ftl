standard_input = l’entrée standard
no_record = Aucun enregistrement dans { $file }
unreadable = Impossible de lire { $file } : { $reason }
array_too_large = Une liste est limitée à { $megabytes } Mo, et celle-ci est plus grosse ; utilisez JSON Lines, avec un enregistrement par ligne
bad_record = enregistrement { $number } (ligne { $line }) : { $cause }
refused = L’enregistrement { $number } a été refusé : { $cause }
working = Enregistrement { $number } en cours de traitement : { $seconds } s
no_games_in_export = Cet export ne contient aucune partie

deal = { $game }, donne { $number }
stock = pioche
redeals = autres tours
redeals_left = { $count }
no_limit = sans limite
no_moves = Aucun coup permis
outcome =
    { $start } : partie { $won ->
        [yes] gagnée
       *[no] non gagnée
    } après { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

lost = Perdue : aucune façon de jouer ne gagne
undecided = Issue inconnue : ni victoire ni défaite prouvée en { $seconds } s, dans la limite de mémoire
winnable =
    Gagnable en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } :
already_won = Gagnable : la partie est déjà gagnée
play_it = Ce lien ouvre la partie avec ces coups déjà joués. Parcourez-les avec Annuler et Rétablir :

verdict_won =
    { $count ->
        [one] Gagnée en { $count } coup.
       *[other] Gagnée en { $count } coups.
    }
verdict_ended =
    Les indices s’arrêtent après { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }, sans victoire.

past_last_deal = { $count } donnes à partir de la donne { $first } dépassent la dernière, { $last }
verdict =
    { $verdict ->
        [winnable] gagnable
        [lost] perdue
        [won] gagnée
        [ended] non gagnée
       *[unknown] indécise
    }
tally =
    { $count ->
        [one] { $count } { verdict }
       *[other] { $count } { verdict }s
    }
progress = { $done }/{ $total } donnes en { $seconds } s : { $tallies }
survey =
    { $game }, donnes { $first } à { $last }, { $player ->
        [coach] en suivant les indices
       *[solver] avec le solveur, { $seconds } s par donne
    }
interval =
    Intervalle à 95 % pour la part de donnes { $player ->
        [coach] gagnées
       *[solver] gagnables, quelle que soit l’issue des indécises
    } : de { $low } à { $high }
median = Durée médiane par donne : { $milliseconds } ms

wrote_site = Site écrit dans { $folder }
serving = Jouez sur { $address } (Ctrl+C pour arrêter)
