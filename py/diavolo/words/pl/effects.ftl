turns = odkryje kartę
leaves_space = zwolni kolumnę
sends_run = odłoży sekwens
finishes_run = pełny sekwens
finishes_pile = pełna baza
can_follow = potem { $rank }
starts_pile = zacznie bazę
fills_space = zajmie kolumnę
mixes_suits = miesza kolory
builds_to = baza do { $rank }
run_of = sekwens { $count } kart
index = { LETTER($rank) }

at_place = { $place } ({ $effect })
    .to = { TO($place) } ({ $effect })
whichever = W każdym przypadku: { $effect }.
