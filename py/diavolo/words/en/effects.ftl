## What a move would do, shown on a card that may be 35 px wide: two short lines, and no advice.

turns = turns a card
leaves_space = empties a pile
sends_run = sends a run
finishes_run = finishes a run
finishes_pile = finishes a pile
can_follow = { $rank } can follow
starts_pile = starts a pile
fills_space = uses empty pile
mixes_suits = mixes suits
not_a_run = makes no run
fills_cell = uses a cell
frees_cell = frees a cell
moves_cards = moves { $count } cards
builds_to = builds to { $rank }
run_of = run of { $count }
# A rank, as in a card's corner.
index =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }

## The same, for a screen reader.

at_place = { $place } ({ $effect })
whichever = Wherever it goes, it { $effect }.
