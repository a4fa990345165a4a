bad_number = Le problème { $text } n’existe pas : ils vont de 1 à { $last }
bad_day = { $text } n’est pas une date comme 2027-01-31

theme_keep_down = Garder en bas
idea_keep_down = Une carte qui peut monter vaut parfois plus là où elle est.
theme_take_back = Redescendre
idea_take_back = Une carte sur une fondation est encore en jeu.
theme_which_king = Quel roi ?
idea_which_king = Pour gagner, ne montez que deux suites à roi rouge et deux à roi noir.
theme_stock_order = L’ordre de la pioche
idea_stock_order = Au dernier tour, lisez toute la pioche avant de jouer.
theme_save_place = Garder la place
idea_save_place = Quand deux cartes veulent la même place, cherchez laquelle peut attendre.
theme_keep_run = Garder la suite
idea_keep_run = Ne vous pressez pas de monter une suite complète. Ses cartes peuvent encore servir.

blocked =
    { GENDER($card) ->
        [f] bloquée
       *[m] bloqué
    }
keep_down = Gardez { NAME($kept, article: "le") } dans les colonnes, pour y poser { NAME($guest, article: "le") }. Si vous { PRONOUN($kept) } montez, { NAME($card, article: "le") } reste { blocked }.
take_back = Redescendez { NAME($host, article: "le") }, pour y poser { NAME($guest, article: "le") }. Si vous piochez d’abord, { NAME($card, article: "le") } reste { blocked }.
which_king = Montez la suite { NAME($free, article: "du") }. Gardez celle { NAME($kept, article: "du") }, car il vous faut ses cartes pour jouer { NAME($card, article: "le") }.
third_king = Deux suites menées par des { PLURAL($kept) } sont déjà montées. Défaites celle-ci, pour faire une place { NAME($card, article: "au") }.
stock_order = Ne jouez pas encore { NAME($rival, article: "le") }. { CAPITAL(NAME($card, article: "le")) } a besoin de cette place, car { NAME($helper, article: "le") } sort trop tard pour l’aider.
save_place = { CAPITAL(NAME($card, article: "le")) } a besoin de la place sur { NAME($host, article: "le") }, et { NAME($rival, article: "le") } peut en attendre une autre.
keep_run = Il vous faut les cartes de cette suite pour faire une place { NAME($card, article: "au") }. Si vous montez d’abord la suite, cette carte reste bloquée.

stuck =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "le")) } est { blocked }
       *[no] Une carte finit toujours bloquée, ici { NAME($card, article: "le") }
    } : impossible de { PRONOUN($card) } monter, et { NAME($parent, article: "aucun") } ne peut { PRONOUN($card) } recevoir. Sur les quatre exemplaires, { $copies }.
no_space =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "le")) } est { blocked }
       *[no] Une carte finit toujours bloquée, ici { NAME($card, article: "le") }
    } : impossible de { PRONOUN($card) } monter ou de lui vider une colonne.
third_run = Vous ne pouvez plus gagner, car trois suites menées par des { PLURAL($king) } sont montées. Il ne reste qu’{ NAME($king, article: "un") }, et il en faut deux aux fondations.

buried =
    { $count ->
        [one] { $count } est enfoui sous cette carte
       *[other] { $count } sont enfouis sous cette carte
    }
coming =
    { $count ->
        [one] { $count } est dans la pioche sans colonne où aller
       *[other] { $count } sont dans la pioche sans colonne où aller
    }
covered =
    { $count ->
        [one] { $count } ne pourra jamais être dégagé
       *[other] { $count } ne pourront jamais être dégagés
    }
up =
    { $count ->
        [one] { $count } ne peut pas redescendre des fondations
       *[other] { $count } ne peuvent pas redescendre des fondations
    }
gone =
    { $count ->
        [one] { $count } est parti dans une suite complète
       *[other] { $count } sont partis dans des suites complètes
    }

heading = Problème { $number } : { $theme }
traps = Premiers coups perdants : { $moves }
