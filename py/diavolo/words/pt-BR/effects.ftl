turns = abre carta
leaves_space = coluna livre
sends_run = sobe as 13
finishes_run = fecha { LETTER(13) }→{ LETTER(1) }
finishes_pile = fecha a pilha
can_follow = depois vai { $rank }
starts_pile = inicia pilha
fills_space = ocupa a vaga
mixes_suits = mistura naipes
not_a_run = sem sequência
fills_cell = ocupa célula
frees_cell = libera célula
moves_cards = move { $count } cartas
builds_to = chega a { $rank }
run_of = { $count } em ordem
index =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
at_place = { $place } ({ $effect })
whichever = Em qualquer lugar: { $effect }.
