turns = odkryje kartę
leaves_space = zwolni kolumnę
sends_run = odłoży sekwens
finishes_run = pełny sekwens
finishes_pile = pełna baza
can_follow = potem { $rank }
starts_pile = zacznie bazę
fills_space = zajmie kolumnę
mixes_suits = miesza kolory
not_a_run = bez sekwensu
fills_cell = zajmie komórkę
frees_cell = zwolni komórkę
moves_cards =
    ruszy { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
builds_to = baza do { $rank }
run_of = sekwens { $count } kart
index = { LETTER($rank) }

at_place = { $place } ({ $effect })
    .to = { TO($place) } ({ $effect })
whichever = W każdym przypadku: { $effect }.
