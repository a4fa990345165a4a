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

no_chances = Les chances de gagner ne sont pas affichées pour le { $game } : aucune estimation ne s’est révélée assez juste.
summary =
    Chances d’un joueur moyen : { $first } % au départ, { $last } % après { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
lost_at = Coup { $number } ({ $move }), −{ $points } : { $reason }
gained_at = Coup { $number } ({ $move }), +{ $points } : { $reason }
no_mistakes = Aucun de vos coups n’était une grosse erreur.
