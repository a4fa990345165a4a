mistake = { $played } Era meglio { $better }.
praise = Ottima scelta: { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Sfortuna: hai pescato { NAME($card, article: "un") }
       *[no] Sfortuna: { NAME($place, article: "nel") } hai scoperto { NAME($card, article: "un") }
    }, mentre l’ideale era { NAME($wanted, article: "un") }. Non potevi saperlo.

drew = Hai pescato.
    .tempting = È stato meglio che pescare.
drew_past = Hai pescato invece di giocare { NAME($card, article: "il") }.
redealt = Hai rigirato gli scarti.
    .tempting = È stato meglio che rigirare gli scarti.
sent_up = Hai mandato in base { NAME($card, article: "il") } { NAME($source, article: "del") }.
    .tempting = È stato meglio che mandare in base { NAME($card, article: "il") } { NAME($source, article: "del") }.
moved = Hai spostato { NAME($card, article: "il") } { NAME($source, article: "dal") }.
    .tempting = È stato meglio che spostare { NAME($card, article: "il") } { NAME($source, article: "dal") }.
took_back = Hai riportato { NAME($card, article: "il") } { NAME($target, article: "nel") }.
sent_run =
    { $losing ->
        [yes] Hai mandato in base una terza scala con il re dello stesso colore.
       *[no] Hai mandato in base la scala { NAME($source, article: "del") }.
    }
    .tempting = È stato meglio che mandare in base la scala { NAME($source, article: "del") }.

go =
    { $same ->
        [yes]
            { $up ->
                [yes] mandarl{ ENDING($card) } in base
               *[no] metterl{ ENDING($card) } { NAME($target, article: "nel") }
            }
       *[no]
            { $up ->
                [yes] mandare in base { NAME($card, article: "il") } { NAME($source, article: "del") }
               *[no] spostare { NAME($card, article: "il") } { NAME($source, article: "dal") } { NAME($target, article: "al") }
            }
    }
turn =
    { go }, per scoprire { $count ->
        [one] l’ultima carta che ha sotto
       *[other] una delle { $count } carte che ha sotto
    }
empty = { go }, per svuotare una colonna
play_waste = { go }, per avere una carta in meno da giocare
uncover = { go }, per liberare { NAME($other, article: "il") }
make_place = { go }, come appoggio per { NAME($other, article: "un") }
use_place = { go } finché lì c’era posto
build_up = { go }, per far salire poi { NAME($other, article: "un") }
up_to_keep_place = { go }, per tenere libera { NAME($place, article: "il") } per { rival }
up_for =
    { $follows ->
        [yes] { go }, per far salire poi { NAME($other, article: "il") } { NAME($other_source, article: "del") }
       *[no] { go }, per far posto { NAME($other, article: "al") } { NAME($other_source, article: "del") }
    }
unbury = { go } e poi far salire { NAME($other, article: "il") } che ha sotto
take_back_for = riportare { NAME($card, article: "il") } { NAME($target, article: "nel") }, come appoggio per { NAME($other, article: "il") } { NAME($other_source, article: "del") }
finish_run =
    { $back ->
        [yes] riportare { NAME($card, article: "il") } { NAME($target, article: "nel") }
       *[no] { go }
    }, per completare una scala e farla salire
send_run =
    mandare in base la scala { NAME($source, article: "del") }, { $turns ->
        [yes] per scoprire una carta
       *[no] per svuotare una colonna
    }
rival =
    { $is_same_kind ->
        [yes] { NAME($other, article: "altro") }
       *[no] { NAME($other, article: "un") }
    }
wait =
    { $redeal ->
        [yes] rigirare gli scarti
       *[no] pescare
    }
wait_to_keep_place = { wait } e tenere libera { NAME($place, article: "il") } per { rival }
wait_to_keep_card = { wait } e tenere { NAME($card, article: "il") } come appoggio per { NAME($other, article: "un") }
wait_to_keep_top = { wait }, così { NAME($card, article: "il") } poteva ancora tornare giù per { NAME($other, article: "un") }
wait_to_keep_run = { wait }, perché per vincere servono due scale con re rossi e due con re neri

habit_missed_move = Lasci passare carte giocabili. Prima di pescare, prova la carta degli scarti e ogni colonna.
habit_take_back = Lasci sulle basi carte che potrebbero servirti. Riprendine una per creare un appoggio.
habit_make_way = Ti sfuggono le mosse in due tempi. Chiediti se, mandando una carta in base o spostando parte di una scala, ne liberi un’altra.
habit_keep_down = Mandi le carte in base troppo presto. Tieni una carta nelle colonne finché serve da appoggio a un’altra che deve ancora uscire.
habit_keep_place = Occupi posti che servono ad altre carte. Prima di prenderne uno, chiediti quale altra lo aspetta.
habit_dig_deep = Scopri prima le carte delle colonne corte. Se puoi scegliere, comincia da quella con più carte coperte.
habit_third_run = Mandi in base tre scale con i re dello stesso colore. Per vincere servono due re rossi e due neri.

no_chances = Per { $game } non si mostra la probabilità di vincere: nessuna stima si è rivelata abbastanza precisa.
summary =
    Probabilità per un giocatore medio: { $first }% all’inizio, { $last }% dopo { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }.
lost_at = Mossa { $number } ({ $move }), −{ $points }. { $reason }
gained_at = Mossa { $number } ({ $move }), +{ $points }. { $reason }
no_mistakes = Nessuna delle tue mosse è stata un errore grave.
