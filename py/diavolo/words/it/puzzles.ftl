bad_number = Il rompicapo { $text } non esiste: vanno da 1 a { $last }
bad_day = { $text } non è una data come 2027-01-31

theme_keep_down = Tienila giù
idea_keep_down = Una carta che può salire a volte vale di più dov’è.
theme_take_back = Riprendila
idea_take_back = Una carta in base è ancora in gioco.
theme_which_king = Quale re?
idea_which_king = Se una scala completa può salire dipende dal colore del suo re.
theme_stock_order = L’ordine del mazzo
idea_stock_order = All’ultimo giro, leggi tutto il mazzo prima di giocare.
theme_save_place = Tieni il posto
idea_save_place = Quando due carte vogliono lo stesso posto, chiediti quale può aspettare.
theme_keep_run = Tieni la scala
idea_keep_run = In una scala completa ci sono tredici carte che potrebbero servirti.

blocked = { NAME($card, article: "il") } resta bloccat{ ENDING($card) }
keep_down = Restando giù, { NAME($kept, article: "il") } fa da appoggio { NAME($guest, article: "al") }. Se sale, { blocked }.
take_back = Tornando giù, { NAME($host, article: "il") } fa da appoggio { NAME($guest, article: "al") }. Se prima peschi, { blocked }.
which_king = La scala { NAME($free, article: "del") } può salire, ma quella { NAME($kept, article: "del") } ha carte che aprono la strada { NAME($card, article: "al") }.
third_king = Due scale con { PLURAL($kept) } sono già salite, quindi questa va smontata: apre la strada { NAME($card, article: "al") }.
stock_order = { CAPITAL(NAME($card, article: "il")) } esce prima che { NAME($helper, article: "il") } possa aiutarl{ ENDING($card) }, e si blocca se { NAME($rival, article: "il") } non aspetta.
save_place = { CAPITAL(NAME($card, article: "al")) } serve il posto { NAME($host, article: "sul") }, mentre { NAME($rival, article: "il") } può aspettarne un altro.
keep_run = Le carte della scala aprono la strada { NAME($card, article: "al") }. Se prima mandi su la scala, quella carta resta bloccata.

stuck =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "il")) } resta bloccat{ ENDING($card) }
       *[no] Una carta resta per forza bloccata, e qui è { NAME($card, article: "il") }
    }: non può salire e { NAME($parent, article: "nessun") } è liber{ ENDING($parent) }. Delle quattro copie, { $copies }.
no_space =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "il")) } resta bloccat{ ENDING($card) }
       *[no] Una carta resta per forza bloccata, e qui è { NAME($card, article: "il") }
    }: non può salire e nessuna colonna si può svuotare.
third_run = Sono salite tre scale con { PLURAL($king) }. Resta solo { NAME($king, article: "un") } per due basi.

buried =
    { $count ->
        [one] 1 è sotto quella carta
       *[other] { $count } sono sotto quella carta
    }
coming =
    { $count ->
        [one] 1 è nel mazzo e non ha dove andare
       *[other] { $count } sono nel mazzo e non hanno dove andare
    }
covered =
    { $count ->
        [one] 1 è sepolta per sempre
       *[other] { $count } sono sepolte per sempre
    }
up =
    { $count ->
        [one] 1 non può tornare giù
       *[other] { $count } non possono tornare giù
    }
gone =
    { $count ->
        [one] 1 è uscita con una scala
       *[other] { $count } sono uscite con le scale
    }

heading = Rompicapo { $number }: { $theme }
traps = Prime mosse che perdono: { $moves }
