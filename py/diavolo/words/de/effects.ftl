turns = deckt auf
leaves_space = leert Spalte
sends_run = Folge hoch
finishes_run = Folge fertig
finishes_pile = Stapel fertig
can_follow = { $rank } kann folgen
starts_pile = neuer Stapel
fills_space = füllt Spalte
mixes_suits = mischt Farben
builds_to = baut bis { $rank }
run_of = { $count }er-Folge
index = { LETTER($rank) }

at_place = { $place } ({ $effect })
    .to = { TO($place) } ({ $effect })
whichever = In jedem Fall: { $effect }.
