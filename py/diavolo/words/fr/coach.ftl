hint = { $action } : { $reason }.
hint_rather = { $action } au lieu de { RATHER($other) } : { $reason }.
hint_either_or = { $action }, { IT($other) } : { $reason }.
hint_and_keep = { $action } et { KEEP($other) } : { $reason }.
after_change = { $change } { $hint }

won = La partie est gagnée : il n’y a plus rien à jouer.
nothing_useful = Je ne vois plus de coup utile, mais il en reste peut-être un.

draw = Piochez une carte
deal_row = Distribuez une rangée
redeal = Retournez la défausse
send_up =
    { $card_is_ambiguous ->
        [yes] Montez { NAME($card, article: "le") } de la { $source }
       *[no] Montez { NAME($card, article: "le") }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] monter { NAME($card, article: "le") } de la { $source }
           *[no] monter { NAME($card, article: "le") }
        }
    .it = pas sur une fondation
    .keep = ne montez pas encore { NAME($card, article: "le") }
move_card =
    { $card_is_ambiguous ->
        [yes] Passez { NAME($card, article: "le") } de la { $source } à la { $target }
       *[no] Mettez { NAME($card, article: "le") } en { $target }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] jouer { NAME($card, article: "le") } de la { $source }
           *[no] jouer { NAME($card, article: "le") }
        }
put_down = Posez { NAME($card, article: "le") } en { $target }
    .it = pas en { $target }
take_back = Redescendez { NAME($card, article: "le") } en { $target }
send_run = Montez la suite complète de la { $source }
    .rather = monter la suite de la { $source }

some_card =
    { $unique ->
        [yes] { NAME($card, article: "le") }
       *[no] { NAME($card, article: "un") }
    }
from_waste = { some_card } de la défausse
    .way = permet de jouer { NAME($card, article: "le") } de la défausse
    .later = { from_stock.later }
from_stock = { some_card } de la pioche
    .way = permet de jouer { from_stock }
    .later =
        { $unique ->
            [yes] plus tard, { some_card }
           *[no] { some_card } à venir
        }
from_pile = { NAME($card, article: "le") } de la { $place }
    .way = libère { from_pile }
    .later = { from_pile }
    .card = { NAME($card, article: "le") }
from_tableau = { some_card } du tableau
    .way = permet de monter { some_card }
finished_run = une suite complète
    .way = permet de finir une suite
    .card = { finished_run }

to_turn = { $step }, pour révéler une carte en { $place }
    .way = libère { CARD($step) } et révèle une carte en { $place }
to_empty_pile = { $step }, pour vider une colonne
    .way = libère { $step }, pour la vider

certain_finish = aucune carte n’est cachée ni à piocher, la victoire est sûre
turns =
    { $count ->
        [one] la { $place } révèle sa dernière carte cachée
       *[other] la { $place } révèle une de ses { $count } cartes cachées
    }
turns_deeper = la { $place } cache { $count } cartes, la { $other } seulement { $fewer }
empties = cela vide la { $place }
empties_for_king = cela vide la { $place } pour un roi
uncovers = cela dégage { NAME($card, article: "le") }
joins_piles =
    { $runs ->
        [yes] cela réunit deux colonnes, et il faut de longues suites
       *[no] cela réunit deux colonnes en une seule suite
    }
run_counts = c’est l’une des { $count } suites qu’il faut pour gagner
clears_way_up = cela permet de monter { NAME($card, article: "le") }
builds_run = cela prépare une suite complète
last_card = c’est la dernière carte de la pioche et de la défausse
clears_waste = il faut vider la défausse pour gagner
last_pass = c’est le dernier tour, donc maintenant ou jamais

makes_way = cela { WAY($aim) }
taking_back_makes_way = redescendre { $count } cartes { WAY($aim) }
sending_up_makes_way = monter { $count } cartes { WAY($aim) }
next_can_follow = { some_card } pourra suivre plus tard
makes_place = { LATER($step) } pourra s’y poser
follows_up = { LATER($step) } pourra monter à son tour
uncovers_next = vous pourrez jouer { NAME($card, article: "le") }, juste dessous
shifts_draws = vous pourrez ensuite piocher { NAME($card, article: "le") }

needs_place =
    { $count ->
        [one] il reste { NAME($card_kind, article: "un") } à venir, qui peut en avoir besoin
       *[other] { NAME($card_kind, article: "un") } peut en avoir besoin
    }
kept_for_run = la carte peut y servir à une suite
not_needed_up = aucune carte n’attend pour monter à sa suite
ace = cela ouvre une fondation
none_to_come = { NAME($card_kind, article: "aucun") } ne viendra plus s’y poser
has_place = les { PLURAL($card_kind) } ont déjà une place en { $place }
goes_up_too =
    les { PLURAL($card_kind) } s’en passeront, car { GENDER($card_kind) ->
        [f] elles
       *[m] ils
    } montent aussi
leaves_free = cela laisse la { $place } à une autre carte
lower_cards_go_up = aucune carte n’aura besoin de s’y poser
can_come_back = c’est sans risque, la carte peut redescendre

takes_only_place = gardez la { $place } pour { NAME($card_kind, article: "un") } { hidden }
hidden =
    { GENDER($card_kind) ->
        [f] cachée
       *[m] caché
    }
takes_only_space = gardez la colonne vide pour un roi caché
no_king_ready = aucun roi n’est prêt à occuper la { $place }
space_already = inutile de vider la { $place }, la { $space } est vide
covers_card_going_up = cela couvrirait { NAME($card, article: "le") }, qui peut monter
covers_only_free = cela couvrirait { NAME($card_kind, article: "un") } qui devra monter
none_waiting = { NAME($card_kind, article: "aucun") } n’a encore besoin de s’y poser
none_follows = { NAME($card_kind, article: "aucun") } ne peut encore suivre
takes_only_foundation = { NAME($card_kind, article: "un") } { hidden } aura plus besoin de cette fondation
few_go_up = deux { PLURAL($card_kind) } au plus montent, et il en viendra encore { $count }
run_needs = une suite attend { NAME($card_kind, article: "un") }, et le tableau n’en a pas d’autre
runs_supplied = il y a assez de { PLURAL($card_kind) } pour les suites, mieux vaut monter cette carte
run_takes = { NAME($card_kind, article: "le") } de cette suite devra peut-être monter

comes_round = cette carte n’en révèle aucune, et elle ressortira
can_wait = ce coup sera encore possible après
turns_nothing = ce coup ne révèle aucune carte
shown_to_lose = l’autre coup perd la partie
see_stock_first = les tours sont illimités, voyez d’abord toute la pioche

unseen =
    { $count ->
        [one] il reste une carte à voir dans la pioche
       *[other] il reste { $count } cartes à voir dans la pioche
    }
nowhere_to_go = { NAME($card, article: "le") } de la défausse n’est pas jouable
no_move_turns = pour l’instant, aucun coup ne révèle de carte cachée
nothing_worth_playing = je ne vois encore rien d’utile à jouer
arrives =
    { $draws ->
        [one] { NAME($card, article: "le") } va sortir
       *[other] { NAME($card, article: "le") } sort dans { $draws } tirages
    }
coming = { arrives } et sera jouable
coming_with_room = { arrives } et on peut lui faire une place
coming_to_turn = { arrives } et aide à révéler une carte en { $place }
next_pass = { NAME($card, article: "le") } sera jouable au tour suivant
next_pass_with_room = vous pourrez faire une place { NAME($card, article: "au") } au tour suivant
next_pass_to_turn = au tour suivant, { NAME($card, article: "le") } aide à révéler une carte en { $place }

to_place = { $leading_moves } pour placer { NAME($card, article: "le") }{ $gain }.
to_send_up = { $leading_moves } pour monter { NAME($card, article: "le") }{ $gain }.
to_send_run = { $leading_moves } pour monter une suite complète{ $gain }.
to_free = { $leading_moves } pour libérer { NAME($card, article: "le") }{ $gain }.
draw_and_send_up = { $leading_moves } et montez-{ PRONOUN($leading_moves) } : { $reason }.
draw_and_place = { $leading_moves } et posez-{ PRONOUN($leading_moves) } en { $target } : { $reason }.
draw_to_turn = { $leading_moves } : ensuite, { $count } coups révèlent une carte en { $place }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves } : { NAME($card, article: "le") } suit et révèle une carte en { $place }.
       *[no] { $leading_moves } : { NAME($card, article: "le") } va dessus et révèle une carte en { $place }.
    }
draw_to_make_way = { $leading_moves } et jouez-{ PRONOUN($leading_moves) } après avoir { BY($then) }.
draw_past =
    { $redeals ->
        [0]
            { $draws ->
                [one] Piochez une fois
                [2] Piochez deux fois
               *[other] Piochez { $draws } fois
            } : { nothing_worth_playing }.
       *[other] Finissez la pioche et retournez la défausse : je ne vois rien d’utile d’ici là.
    }
finish =
    { $count ->
        [one] Jouez le dernier coup pour gagner.
       *[other] Jouez les { $count } derniers coups : toutes les cartes sont connues, la victoire est sûre.
    }

# BY suit « après avoir ».
taking_back =
    { $count ->
        [one] Redescendez { NAME($card, article: "le") }
       *[other] Redescendez { $count } cartes
    }
    .by =
        { $count ->
            [one] redescendu { NAME($card, article: "le") }
           *[other] redescendu { $count } cartes
        }
    .and =
        { $count ->
            [one] redescendez une carte
           *[other] redescendez { $count } cartes
        }
sending_up =
    { $count ->
        [one] Montez { NAME($card, article: "le") }
       *[other] Montez { $count } cartes
    }
    .by =
        { $count ->
            [one] monté { NAME($card, article: "le") }
           *[other] monté { $count } cartes
        }
    .and =
        { $count ->
            [one] montez une carte
           *[other] montez { $count } cartes
        }
emptying = Videz la { $place }
    .by = vidé la { $place }
moving_then = Déplacez { NAME($card, article: "le") } et { AND($then) }
    .by = déplacé { NAME($card, article: "le") } et { BY($then) }
putting = Posez { NAME($card, article: "le") } en { $target }
moving =
    { $more ->
        [0] Déplacez { NAME($card, article: "le") }
        [one] Déplacez { NAME($card, article: "le") } et une autre carte
       *[other] Déplacez { NAME($card, article: "le") } et { $more } autres cartes
    }
    .by =
        { $more ->
            [0] déplacé { NAME($card, article: "le") }
            [one] déplacé { NAME($card, article: "le") } et une autre carte
           *[other] déplacé { NAME($card, article: "le") } et { $more } autres cartes
        }
drawing =
    { $draws ->
        [one] Piochez { NAME($card, article: "le") }
        [2] Piochez deux fois jusqu’{ NAME($card, article: "au") }
       *[other] Piochez { $draws } fois jusqu’{ NAME($card, article: "au") }
    }
    .pronoun = { PRONOUN($card) }
redealing =
    { $redeals ->
        [one] Refaites un tour jusqu’{ NAME($card, article: "au") }
       *[other] Refaites deux tours jusqu’{ NAME($card, article: "au") }
    }
    .pronoun = { PRONOUN($card) }

turning_in = { " " }et révéler une carte en { $place }
emptying_of = { " " }et vider la { $place }
uncovering = { " " }et dégager { NAME($card, article: "le") } en { $place }
off_the_waste =
    { $last_pass ->
        [yes] { " " }de la défausse : c’est le dernier tour
       *[no] { " " }de la défausse
    }

new_card = Avec { NAME($card, article: "le") }, mon conseil change.
second_copy = Voici { KIND($card, article: "autre") }.
no_help = La pioche n’a donné que { NAME($card, article: "le") }.
