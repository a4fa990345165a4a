bad_number = Il rompicapo { $text } non esiste: vanno da 1 a { $last }
bad_day = { $text } non è una data come 2027-01-31

theme_keep_down = Tienila giù
idea_keep_down = Una carta che può salire a volte vale di più dov’è.
theme_take_back = Riprendila
idea_take_back = Una carta in base è ancora in gioco.
theme_which_king = Quale re?
idea_which_king = Per vincere, manda in base solo due scale con re rossi e due con re neri.
theme_stock_order = L’ordine del mazzo
idea_stock_order = All’ultimo giro, leggi tutto il mazzo prima di giocare.
theme_save_place = Tieni il posto
idea_save_place = Quando due carte vogliono lo stesso posto, chiediti quale può aspettare.
theme_keep_run = Tieni la scala
idea_keep_run = Non avere fretta di mandare in base una scala completa. Le sue carte potrebbero servirti.

blocked = { NAME($card, article: "il") } resta bloccat{ ENDING($card) }
keep_down = Tieni { NAME($kept, article: "il") } nelle colonne, per metterci sopra { NAME($guest, article: "il") }. Se l{ ENDING($kept) } mandi in base, { blocked }.
take_back = Riprendi { NAME($host, article: "il") }, per metterci sopra { NAME($guest, article: "il") }. Se prima peschi, { blocked }.
which_king = Manda in base la scala { NAME($free, article: "del") }. Tieni quella { NAME($kept, article: "del") }, perché le sue carte servono per giocare { NAME($card, article: "il") }.
third_king = Due scale con { PLURAL($kept) } sono già in base. Smonta questa, per far posto { NAME($card, article: "al") }.
stock_order = Non giocare ancora { NAME($rival, article: "il") }. Quel posto serve { NAME($card, article: "al") }, perché { NAME($helper, article: "il") } esce troppo tardi.
save_place = { CAPITAL(NAME($card, article: "al")) } serve il posto { NAME($host, article: "sul") }, mentre { NAME($rival, article: "il") } può aspettarne un altro.
keep_run = Le carte di questa scala servono per far posto { NAME($card, article: "al") }. Se prima mandi la scala in base, quella carta resta bloccata.

stuck =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "il")) } resta bloccat{ ENDING($card) }
       *[no] Una carta resta per forza bloccata, e qui è { NAME($card, article: "il") }
    }: non può salire e non resta { NAME($parent, article: "nessun") } su cui metterl{ ENDING($card) }. Delle quattro carte adatte, { $copies }.
no_space =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "il")) } resta bloccat{ ENDING($card) }
       *[no] Una carta resta per forza bloccata, e qui è { NAME($card, article: "il") }
    }: non può salire e nessuna colonna si può svuotare.
third_run = Non puoi più vincere, perché sono salite tre scale con { PLURAL($king) }. Resta solo { NAME($king, article: "un") }, e alle basi ne servono due.

buried =
    { $count ->
        [one] una è sepolta sotto quella carta
       *[other] { $count } sono sepolte sotto quella carta
    }
coming =
    { $count ->
        [one] una è nel mazzo e non ha dove andare
       *[other] { $count } sono nel mazzo e non hanno dove andare
    }
covered =
    { $count ->
        [one] una non si potrà mai liberare
       *[other] { $count } non si potranno mai liberare
    }
up =
    { $count ->
        [one] una non si può riprendere dalle basi
       *[other] { $count } non si possono riprendere dalle basi
    }
gone =
    { $count ->
        [one] una è salita con una scala completa
       *[other] { $count } sono salite con le scale complete
    }

heading = Rompicapo { $number } · { $theme }
traps = Prime mosse che perdono: { $moves }
