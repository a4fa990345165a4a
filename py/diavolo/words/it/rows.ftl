gains =
    { $count ->
        [one] { $gain }
       *[other] in { $count } mosse { AFTERWARDS($gain) }
    }
borrows = in { $count } mosse { AFTERWARDS($gain) } e riavrai una colonna vuota
best_to_deal =
    { $deals ->
        [one] non vedo nulla di utile da fare prima dell’ultima fila
       *[other] prima non vedo nulla di utile da fare
    }

turns_card = scopri una carta { NAME($place, article: "nel") }
    .afterwards = scopri una carta { NAME($place, article: "nel") }
finishes_run = così completi una scala
    .afterwards = completi una scala { NAME($place, article: "nel") }
sends_run = così togli 13 carte dal tavolo
    .afterwards = mandi in base una scala completa
sends_card = così cresce una base
    .afterwards = mandi in base { NAME($card, article: "il") }
gains_space = così svuoti { NAME($place, article: "il") }
    .afterwards = svuoti { NAME($place, article: "il") }
joins = si lega { NAME($onto, article: "al") }
    .afterwards = leghi { NAME($card, article: "il") } a una scala
uncovers = così liberi { NAME($card, article: "il") }
    .afterwards = liberi { NAME($card, article: "il") }
ready_to_deal =
    { $fills ->
        [yes] per distribuire serve una carta in ogni colonna
       *[no] così prepari il tavolo per una nuova fila
    }
    .afterwards =
        { $fills ->
            [yes] ogni colonna ha una carta e puoi distribuire
           *[no] il tavolo è pronto per una nuova fila
        }
plays_from_waste = così togli una carta dagli scarti
    .afterwards = giochi { NAME($card, article: "il") } degli scarti
frees_cell = così liberi una cella
    .afterwards = hai una cella libera in più
ready_to_draw = così prepari il tavolo per la prossima carta
    .afterwards = il tavolo è pronto per la prossima carta
wins = poi la vittoria è certa
    .afterwards = la vittoria è certa
loosens = non vedo ancora una via d’uscita, ma può servire
    .afterwards = il tavolo migliora, anche se non vedo ancora una via d’uscita
