turns = odkryje kartę
leaves_space = zwolni miejsce
sends_run = odłoży sekwens
finishes_run = pełny sekwens
finishes_pile = pełna baza
can_follow = potem { $rank }
starts_pile = zacznie bazę
fills_space = zajmie miejsce
mixes_suits = miesza kolory
builds_to = baza do { $rank }
run_of =
    { $count ->
        [one] 1 karta
        [few] { $count } karty z rzędu
       *[many] { $count } kart z rzędu
    }
index = { LETTER($rank) }

at_place = { $place } ({ $effect })
    .to = { TO($place) } ({ $effect })
whichever = W każdym przypadku: { $effect }.
