mistake = { $played } Il valait mieux { $better }.
praise = Bon choix : { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Pas de chance : vous avez pioché { NAME($card, article: "un") }
       *[no] Pas de chance : la { $place } cachait { NAME($card, article: "un") }
    }, alors que l’idéal était { NAME($wanted, article: "un") }. Vous ne pouviez pas le savoir.

drew = Vous avez pioché.
    .tempting = C’était mieux que de piocher.
drew_past = Vous avez pioché au lieu de jouer { NAME($card, article: "le") }.
redealt = Vous avez retourné la défausse.
    .tempting = C’était mieux que de retourner la défausse.
sent_up = Vous avez monté { NAME($card, article: "le") } de la { $source }.
    .tempting = C’était mieux que de monter { NAME($card, article: "le") } de la { $source }.
moved = Vous avez déplacé { NAME($card, article: "le") } de la { $source }.
    .tempting = C’était mieux que de déplacer { NAME($card, article: "le") } de la { $source }.
took_back = Vous avez redescendu { NAME($card, article: "le") } en { $target }.
sent_run =
    { $losing ->
        [yes] Vous avez monté une troisième suite dont le roi est de la même couleur.
       *[no] Vous avez monté la suite de la { $source }.
    }
    .tempting = C’était mieux que de monter la suite de la { $source }.

go =
    { $same ->
        [yes]
            { $up ->
                [yes] { PRONOUN($card) } monter
               *[no] { PRONOUN($card) } poser en { $target }
            }
       *[no]
            { $up ->
                [yes] monter { NAME($card, article: "le") } de la { $source }
               *[no] passer { NAME($card, article: "le") } de la { $source } à la { $target }
            }
    }
turn =
    { go }, pour révéler { $count ->
        [one] la dernière carte cachée
       *[other] une des { $count } cartes cachées
    }
empty = { go }, pour vider une colonne
play_waste = { go }, pour avoir une carte de moins à jouer
uncover = { go }, pour dégager { NAME($other, article: "le") }
make_place = { go }, pour accueillir { NAME($other, article: "un") }
use_place = { go } tant que la place était libre
build_up = { go }, pour qu’{ NAME($other, article: "un") } puisse suivre
up_to_keep_place = { go }, pour laisser la { $place } à { rival }
up_for =
    { $follows ->
        [yes] { go }, pour que { NAME($other, article: "le") } de la { $other_source } puisse suivre
       *[no] { go }, pour faire une place { NAME($other, article: "au") } de la { $other_source }
    }
unbury = { go }, puis monter { NAME($other, article: "le") }, juste dessous
take_back_for = redescendre { NAME($card, article: "le") } en { $target }, pour accueillir { NAME($other, article: "le") } de la { $other_source }
finish_run =
    { $back ->
        [yes] redescendre { NAME($card, article: "le") } en { $target }
       *[no] { go }
    }, pour compléter une suite et la monter
send_run =
    monter la suite de la { $source }, { $turns ->
        [yes] pour révéler une carte
       *[no] pour vider une colonne
    }
rival =
    { $is_same_kind ->
        [yes] { NAME($other, article: "autre") }
       *[no] { NAME($other, article: "un") }
    }
wait =
    { $redeal ->
        [yes] retourner la défausse
       *[no] piocher
    }
wait_to_keep_place = { wait }, et laisser la { $place } à { rival }
wait_to_keep_card = { wait }, et garder { NAME($card, article: "le") } pour accueillir { NAME($other, article: "un") }
wait_to_keep_top = { wait }, afin que { NAME($card, article: "le") } puisse encore redescendre pour { NAME($other, article: "un") }
wait_to_keep_run = { wait }, car il faut deux suites à roi rouge et deux à roi noir pour gagner

habit_missed_move = Vous laissez passer des cartes jouables. Avant de piocher, essayez la carte de la défausse et chaque colonne.
habit_take_back = Vous laissez sur les fondations des cartes qui pourraient servir. Redescendez-en une pour créer une place.
habit_make_way = Les coups en deux temps vous échappent. Regardez si monter une carte, ou déplacer une partie d’une suite, en libérerait une autre.
habit_keep_down = Vous montez les cartes trop tôt. Gardez une carte dans les colonnes tant qu’une carte à venir a besoin de s’y poser.
habit_keep_place = Vous prenez des places dont d’autres cartes ont besoin. Avant d’en occuper une, cherchez qui d’autre l’attend.
habit_dig_deep = Vous retournez d’abord les cartes des petites colonnes. Si vous avez le choix, commencez par la colonne qui a le plus de cartes cachées.
habit_third_run = Vous montez trois suites dont les rois sont de la même couleur. Pour gagner, il faut deux rois rouges et deux rois noirs.
accuracy = Précision : { $accuracy } sur 100
cost_most =
    Le plus coûteux : { $habit ->
        [take_back] ne pas redescendre de cartes
        [make_way] manquer des coups en deux temps
        [keep_down] monter les cartes trop tôt
        [keep_place] prendre des places utiles à d’autres cartes
        [dig_deep] creuser d’abord les petites colonnes
        [third_run] une troisième suite à roi de même couleur
       *[missed_move] laisser passer des cartes jouables
    }.
early_deals =
    { $count ->
        [one] Une fois, vous avez distribué trop tôt.
       *[other] Vous avez distribué trop tôt { $count } fois.
    }
unfinished = Une partie inachevée est moins bien notée.
won =
    { $count ->
        [one] Vous avez gagné en { $count } coup.
       *[other] Vous avez gagné en { $count } coups.
    }
lost_by_move = Le coup { $number } a fait perdre la partie.
winnable_until = Après le coup { $number }, la partie était gagnable. On ignore si le coup { $next } l’a perdue.
still_winnable = La partie est encore gagnable.
conclusion = Fin de l’analyse
watch = Revoir
practise = S’entraîner
done = Terminé
retry = Rejouer
find_better = Vous avez joué { $played }. Trouvez mieux, et jouez ce coup.
find_better_than_stock =
    { $did ->
        [redeal] Vous avez retourné la défausse.
        [deal] Vous avez distribué une rangée.
       *[draw] Vous avez pioché.
    } Trouvez mieux, et jouez ce coup.
show_answer = Voir la réponse
checking = Vérification du coup…
same_move = C’est le coup joué dans la partie. Essayez-en un autre.
not_best = Il y a un meilleur coup. Réessayez.
loses_too = Ce coup perd aussi. Essayez-en un autre.
cannot_tell = Je ne sais pas si ce coup gagne. Essayez-en un autre.
go_on = Et que jouez-vous ensuite ?
found = Bravo !
already_lost = Mais la partie était déjà perdue.
lost_unseen = La partie est déjà perdue, même si les cartes vues ne le montrent pas encore.
repeated_title = Coup { $number } : une de vos { $count } erreurs semblables
percent = { $percent } %
legend_chance = Vos chances
legend_winnable = Gagnable
legend_lost = Perdue
legend_mistake = Erreur
legend_turning_point = Coup fatal
legend_luck = Malchance
legend_best = Meilleur coup
legend_early_deal = Rangée hâtive
past_label = Partie passée : donne { $deal }
past_opened = Une ancienne partie de { $game }, donne { $deal }.
past_costs = L’analyse regarde les cartes cachées de cette donne. Si vous la gagnez plus tard, elle ne comptera pas dans votre taux de victoire.
past_costs_open = L’analyse cherche la solution de cette donne. Si vous la gagnez plus tard, elle ne comptera pas dans votre taux de victoire.
past_is_fixed = C’est une partie passée : ses coups ne peuvent plus changer.
past_missing = Les coups de cette partie ne sont pas conservés sur cet appareil.

no_chances = Les chances de gagner ne sont pas affichées pour le { $game } : aucune estimation ne s’est révélée assez juste.
summary =
    Chances d’un joueur moyen : { $first } % au départ, { $last } % après { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
lost_at = Coup { $number } ({ $move }), −{ $points } : { $reason }
gained_at = Coup { $number } ({ $move }), +{ $points } : { $reason }
repeated_at = Coup { $number } ({ $move }), { $count } de ce genre en tout, −{ $points } : { $reason }
no_mistakes = Aucun de vos coups n’était une grosse erreur.
