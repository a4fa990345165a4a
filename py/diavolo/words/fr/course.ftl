learn = Apprendre
learn_detail = Cours et problèmes
next_step = À suivre : { $step }
stages_done =
    Le cours : { $count ->
        [one] { $count } chapitre fini
       *[other] { $count } chapitres finis
    } sur { $of }
stage =
    { $done ->
        [yes] Chapitre { $number }, fini
       *[no] Chapitre { $number }
    }
lesson = Les règles
lesson_detail = une leçon de 3 minutes
own_mistakes = Vos propres erreurs
mistakes_due =
    { $count ->
        [one] { $count } erreur à revoir
       *[other] { $count } erreurs à revoir
    }
more_drills = d’autres exercices
all_solved = des finales à résoudre
practice = Pour s’entraîner
drills = Exercices
puzzles_detail = Des finales à résoudre
solved =
    { $count ->
        [one] { $count } fait
       *[other] { $count } faits
    } sur { $of }
drills_about = Chaque exercice est un choix à faire en milieu de partie. Les cartes visibles suffisent pour trouver le meilleur coup.
mistakes_waiting =
    { $count ->
        [0] Les erreurs de vos parties reviennent en exercices les jours suivants, jusqu’à ce que vous les corrigiez.
        [one] Une erreur de vos parties reviendra jusqu’à ce que vous la corrigiez.
       *[other] { $count } erreurs de vos parties reviendront jusqu’à ce que vous les corrigiez.
    }
keep_down = Garder une carte
    .rule = Gardez une carte dans les colonnes tant qu’elle seule peut accueillir une carte à venir. Ne la montez que si cela libère un coup.
take_back = Redescendre une carte
    .rule = Avant de piocher, regardez les fondations. Redescendez une carte si celle de la défausse, ou toute une colonne, peut alors bouger.
dig_deep = Creuser profond
    .rule = Si vous avez le choix, jouez la colonne qui a le plus de cartes cachées. Jouez la carte de la défausse en dernier.
third_run = Compter les rois
    .rule = Montez deux suites à roi rouge et deux à roi noir, jamais une troisième. Avant le dernier tour, ne donnez pas la dernière colonne vide à un roi pioché dont la couleur a le plus de suites.
plan_pass = Prévoir le dernier tour
    .rule = Au dernier tour, lisez les { $count } prochaines cartes de la pioche. Choisissez le coup qui permet d’en jouer le plus.
missed_move = Ne rien manquer
    .rule = Avant de piocher, essayez la carte de la défausse et chaque colonne.
make_way = Ouvrir la voie
    .rule = Avant de piocher, regardez si monter une carte, ou déplacer une partie d’une suite, libérerait une autre carte.
keep_place = Réserver la place
    .rule = Avant d’occuper une place, cherchez quelle autre carte l’attend.
example = Exemple
drill_of = Exercice { $number } sur { $count }
whole_deal = Une donne entière
show_how = Montrez-moi
guided =
    Tentant : { $tempting }.
    Voici mieux. { $reason }
your_turn = À vous
next_drill = Suivant
next = Continuer
play_deal = Jouer une donne
skip_deal = Passer la donne
skip_deal_detail = La donne entière qui termine « { $stage } »
about_deal = Essayez ici votre nouvelle habitude. { $rule }
stage_won = Ce chapitre du cours est terminé.
next_stage = Chapitre suivant
drill = Exercice { $number }
task = Trouvez le meilleur coup. C’est peut-être de piocher.
task_last_pass = C’est le dernier tour. Trouvez le meilleur coup.
coming_cards = Prochaines cartes de la pioche : { $cards }.
go_on = Bien. Jouez maintenant le coup ainsi préparé.
right = C’est cela !
found = { FOUND($reason) }
worth = Un joueur moyen gagne alors à { $best } %, et non { $tempting } %.
press = Appuyez sur « { $button } » pour continuer.
tempting = C’est tentant, mais les chances d’un joueur moyen tombent de { $best } % à { $tempting } %
wrong = Il y a un meilleur coup. Réessayez
idle = Ce coup est permis, mais un autre choix compte plus ici
own_label = Votre partie
own_title = Donne { $deal }, coup { $number }
same_again = C’est ce que vous aviez joué. Il y a un meilleur coup
mended = Cet exercice ne reviendra pas.
comes_back = Cet exercice reviendra un autre jour.
better_play = Il faut { $better }.
    .found = Il fallait bien { $better }.
plain_reason = Le meilleur coup : { $move }.
third_run_stays = Deux suites sont déjà montées avec des { PLURAL($king) } : les fondations ont besoin des cartes de la { $source }.
    .found = { third_run_stays }
run_may_go =
    Montez la suite de la { $source } : { $count ->
        [0] aucune n’est montée
       *[other] une seule est montée
    } avec { NAME($king, article: "un") }.
    .found = Cette suite pouvait monter : il en faut deux avec des { PLURAL($king) } pour gagner.
space_for_other_king = Les { PLURAL($king) } ont déjà plus de suites : gardez la dernière colonne vide pour { NAME($other, article: "un") }.
    .found = Les { PLURAL($king) } ont déjà plus de suites : il ne fallait pas leur donner la dernière colonne vide.
place_for_coming_card =
    { CAPITAL(NAME($card, article: "un")) } sort { $count ->
        [one] au prochain tirage
       *[other] dans { $count } tirages
    }, pour la dernière fois. { $has_place ->
        [yes] Gardez-lui une place.
       *[no] Faites-lui une place maintenant.
    }
    .found = { CAPITAL(NAME($card, article: "un")) } sort pour la dernière fois, et sa place est prête.
bad_drill = Il n’y a pas d’exercice { $text } : ils vont de 1 à { $last }
bad_stage = Le cours n’a pas de chapitre { $text }
heading = Exercice { $number } : { $theme }
ways = Le mieux : { $best }. Tentant : { $tempting }.
