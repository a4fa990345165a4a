bad_number = Le problème { $text } n’existe pas : ils vont de 1 à { $last }
bad_day = { $text } n’est pas une date comme 2027-01-31

theme_keep_down = Garder en bas
idea_keep_down = Une carte qui peut monter vaut parfois plus là où elle est.
theme_take_back = Redescendre
idea_take_back = Une carte sur une fondation est encore en jeu.
theme_which_king = Quel roi ?
idea_which_king = Une suite complète peut-elle monter ? Cela dépend de la couleur de son roi.
theme_stock_order = L’ordre de la pioche
idea_stock_order = Au dernier tour, lisez toute la pioche avant de jouer.
theme_save_place = Garder la place
idea_save_place = Quand deux cartes veulent la même place, cherchez laquelle peut attendre.
theme_keep_run = Garder la suite
idea_keep_run = Une suite complète, c’est aussi treize cartes qui peuvent servir.

blocked =
    { GENDER($card) ->
        [f] bloquée
       *[m] bloqué
    }
keep_down = En bas, { NAME($kept, article: "le") } offre une place { NAME($guest, article: "au") }. Montez-{ PRONOUN($kept) }, et { NAME($card, article: "le") } reste { blocked }.
take_back = De retour en bas, { NAME($host, article: "le") } offre une place { NAME($guest, article: "au") }. Piochez d’abord, et { NAME($card, article: "le") } reste { blocked }.
which_king = La suite { NAME($free, article: "du") } peut monter, mais celle { NAME($kept, article: "du") } a des cartes qui ouvrent la voie { NAME($card, article: "au") }.
third_king = Deux suites menées par des { PLURAL($kept) } sont montées, celle-ci est donc à défaire : elle ouvre la voie { NAME($card, article: "au") }.
stock_order = { CAPITAL(NAME($card, article: "le")) } sort avant que { NAME($helper, article: "le") } puisse l’aider, et reste { blocked } si { NAME($rival, article: "le") } n’attend pas.
save_place = { CAPITAL(NAME($card, article: "le")) } a besoin de la place sur { NAME($host, article: "le") }, et { NAME($rival, article: "le") } peut en attendre une autre.
keep_run = Les cartes de la suite ouvrent la voie { NAME($card, article: "au") }. Montez d’abord la suite, et cette carte reste bloquée.

stuck =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "le")) } est { blocked }
       *[no] Une carte finit toujours bloquée, ici { NAME($card, article: "le") }
    } : impossible de { PRONOUN($card) } monter, et { NAME($parent, article: "aucun") } n’est libre. Sur les quatre exemplaires, { $copies }.
no_space =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "le")) } est { blocked }
       *[no] Une carte finit toujours bloquée, ici { NAME($card, article: "le") }
    } : impossible de { PRONOUN($card) } monter ou de lui vider une colonne.
third_run = Trois suites menées par des { PLURAL($king) } sont montées. Il ne reste qu’{ NAME($king, article: "un") } pour deux fondations.

buried =
    { $count ->
        [one] { $count } est sous cette carte
       *[other] { $count } sont sous cette carte
    }
coming =
    { $count ->
        [one] { $count } est dans la pioche sans colonne où aller
       *[other] { $count } sont dans la pioche sans colonne où aller
    }
covered =
    { $count ->
        [one] { $count } est couvert pour de bon
       *[other] { $count } sont couverts pour de bon
    }
up =
    { $count ->
        [one] { $count } ne peut pas redescendre
       *[other] { $count } ne peuvent pas redescendre
    }
gone =
    { $count ->
        [one] { $count } est parti dans une suite
       *[other] { $count } sont partis dans des suites
    }

heading = Problème { $number } : { $theme }
traps = Premiers coups perdants : { $moves }
