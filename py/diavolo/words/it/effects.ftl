turns = scopre carta
leaves_space = svuota colonna
sends_run = scala in base
finishes_run = chiude scala
finishes_pile = chiude base
can_follow = segue { $rank }
starts_pile = apre base
fills_space = occupa colonna
mixes_suits = semi misti
builds_to = arriva a { $rank }
run_of = scala di { $count }
index = { LETTER($rank) }

at_place = { NAME($place, article: "al") } ({ $effect })
whichever = Ovunque vada: { $effect }.
