gains =
    { $count ->
        [1] { $gain }
       *[other] em { $count } jogadas { AFTERWARDS($gain) }
    }
borrows = em { $count } jogadas { AFTERWARDS($gain) } e a coluna volta a ficar vazia
best_to_deal =
    { $deals ->
        [1] é a última fileira, e não vejo nada de útil para fazer antes
       *[other] não vejo nada de útil para fazer antes
    }
turns_card = isso abre uma carta { NAME($place, article: "in") }
    .afterwards = você abre uma carta { NAME($place, article: "in") }
finishes_run = isso completa uma sequência
    .afterwards = você completa uma sequência { NAME($place, article: "in") }
sends_run = isso tira 13 cartas da mesa
    .afterwards = você sobe uma sequência completa
sends_card = isso adianta uma fundação
    .afterwards = você sobe { NAME($card, article: "the") }
gains_space = isso esvazia { $place }
    .afterwards = você esvazia { $place }
joins = a carta fica em sequência com { NAME($onto, article: "the") }
    .afterwards = você junta { NAME($card, article: "the") } a uma sequência
uncovers = isso libera { NAME($card, article: "the") }
    .afterwards = você libera { NAME($card, article: "the") }
ready_to_deal =
    { $fills ->
        [yes] para distribuir, nenhuma coluna pode estar vazia
       *[no] isso prepara as colunas para a próxima fileira
    }
    .afterwards =
        { $fills ->
            [yes] não sobra coluna vazia, e dá para distribuir
           *[no] tudo fica pronto para a próxima fileira
        }
plays_from_waste = isso tira uma carta do descarte
    .afterwards = você joga { NAME($card, article: "the") } do descarte
frees_cell = isso libera uma célula
    .afterwards = você fica com mais uma célula livre
ready_to_draw = isso deixa a mesa pronta para a próxima carta
    .afterwards = a mesa fica pronta para a próxima carta
wins = com isso a vitória é certa
    .afterwards = a vitória é certa
loosens = ainda não vejo saída, mas pode ajudar
    .afterwards = a mesa melhora, embora eu ainda não veja saída
