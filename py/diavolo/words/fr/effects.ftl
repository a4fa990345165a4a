turns = révèle 1 carte
leaves_space = colonne vidée
sends_run = monte la suite
finishes_run = finit la suite
finishes_pile = finit la pile
can_follow = { $rank } peut suivre
starts_pile = ouvre la pile
fills_space = prend la case
mixes_suits = suite mêlée
builds_to = monte à { $rank }
run_of = suite de { $count }
index = { LETTER($rank) }

at_place = { $place } ({ $effect })
whichever = Dans tous les cas : { $effect }.
