turns = destapa carta
leaves_space = deja hueco
sends_run = sube escalera
finishes_run = cierra escalera
finishes_pile = cierra base
can_follow = luego va { $rank }
starts_pile = abre base
fills_space = ocupa hueco
mixes_suits = mezcla palos
not_a_run = sin escalera
fills_cell = ocupa celda
frees_cell = libera celda
moves_cards = mueve { $count } cartas
builds_to = llega a { $rank }
run_of = escalera de { $count }
index =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
at_place = { $place } ({ $effect })
whichever = Vaya donde vaya: { $effect }.
