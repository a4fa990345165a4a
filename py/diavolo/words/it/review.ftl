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
use_place = { go }, approfittando di quel posto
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
wait_to_keep_top = { wait }, per poter ancora riprendere { NAME($card, article: "il") } come appoggio per { NAME($other, article: "un") }
wait_to_keep_run = { wait }, perché per vincere servono due scale con re rossi e due con re neri

habit_missed_move = Lasci passare carte giocabili. Prima di pescare, prova la carta degli scarti e ogni colonna.
habit_take_back = Lasci sulle basi carte che potrebbero servirti. Riprendine una per creare un appoggio.
habit_make_way = Ti sfuggono le mosse in due tempi. Chiediti se, mandando una carta in base o spostando parte di una scala, ne liberi un’altra.
habit_keep_down = Mandi le carte in base troppo presto. Tieni una carta nelle colonne finché serve da appoggio a un’altra che deve ancora uscire.
habit_keep_place = Occupi posti che servono ad altre carte. Prima di prenderne uno, chiediti quale altra lo aspetta.
habit_dig_deep = Scopri prima le carte delle colonne corte. Se puoi scegliere, comincia da quella con più carte coperte.
habit_third_run = Mandi in base tre scale con i re dello stesso colore. Per vincere servono due re rossi e due neri.

accuracy = Precisione: { $accuracy } su 100
cost_most =
    Che cosa è costato di più: { $habit ->
        [take_back] non riprendere le carte
        [make_way] non vedere le mosse in due tempi
        [keep_down] mandare le carte in base troppo presto
        [keep_place] occupare posti che servono ad altre carte
        [dig_deep] scavare prima nelle colonne corte
        [third_run] una terza scala con il re dello stesso colore
       *[missed_move] lasciar passare carte giocabili
    }.
early_deals =
    { $count ->
        [one] Una volta hai distribuito troppo presto.
       *[other] Hai distribuito troppo presto { $count } volte.
    }
unfinished = Una partita non finita vale meno.
won =
    { $count ->
        [one] Hai vinto in 1 mossa.
       *[other] Hai vinto in { $count } mosse.
    }
lost_by_move = La mossa { $number } ti è costata la partita.
winnable_until = Dopo la mossa { $number } si poteva vincere. Non si sa se la mossa { $next } fu fatale.
still_winnable = Si può ancora vincere.
conclusion = Fine dell’analisi
watch = Guarda
practise = Esercitati
done = Fatto
retry = Riprova

find_better = Hai spostato { $played }. Trova una mossa migliore e giocala.
find_better_than_stock =
    { $did ->
        [redeal] Hai rigirato gli scarti.
        [deal] Hai distribuito una fila.
       *[draw] Hai pescato.
    } Trova una mossa migliore e giocala.
show_answer = Soluzione
checking = Controllo la tua mossa…
same_move = È la mossa che hai fatto in partita. Provane un’altra.
not_best = C’è una mossa migliore di questa. Riprova.
loses_too = Anche così perdi. Prova un’altra mossa.
cannot_tell = Non so dire se questa mossa vince. Provane un’altra.
go_on = E dopo che cosa giochi?
found = Ottimo!
already_lost = Ma la partita era già persa.
lost_unseen = La partita è già persa, anche se dalle carte viste finora non si capisce.
repeated_title = Mossa { $number }: una di { $count } sviste simili

percent = { $percent }%
legend_chance = Probabilità
legend_winnable = Vincibile
legend_lost = Persa
legend_mistake = Errore
legend_turning_point = Mossa fatale
legend_luck = Sfortuna
legend_best = Mossa migliore
legend_early_deal = Fila prematura

past_label = Partita passata: n. { $deal }
past_opened = Una partita passata a { $game }, smazzata { $deal }.
past_costs = L’analisi guarda le carte nascoste di quella smazzata. Se in seguito la vinci, non conterà nella tua percentuale di vittorie.
past_costs_open = L’analisi cerca la soluzione di quella smazzata. Se in seguito la vinci, non conterà nella tua percentuale di vittorie.
past_is_fixed = È una partita passata, quindi le sue mosse non si possono cambiare.
past_missing = Le mosse di quella partita non sono salvate su questo dispositivo.

no_chances = Per { $game } non si mostra la probabilità di vincere: nessuna stima si è rivelata abbastanza precisa.
summary =
    Probabilità per un giocatore medio: { $first }% all’inizio, { $last }% dopo { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }.
lost_at = Mossa { $number } ({ $move }), −{ $points }. { $reason }
gained_at = Mossa { $number } ({ $move }), +{ $points }. { $reason }
repeated_at = Mossa { $number } ({ $move }) e altre simili, { $count } in tutto, −{ $points }. { $reason }
no_mistakes = Nessuna delle tue mosse è stata un errore grave.
