## Why a move is made by what it gains. coach/row_dealing/reasons.py and coach/general/reasons.py list what each
## entry is given. A gain is what one move does, and .afterwards is what several do.

gains =
    { $count ->
        [one] { $gain }
       *[other] in { $count } moves { AFTERWARDS($gain) }
    }
# The move fills a space.
borrows = in { $count } moves { AFTERWARDS($gain) }, and get the space back
# Follows "Deal a row:". $deals counts the rows left.
best_to_deal =
    { $deals ->
        [one] I see nothing worth doing before this last one
       *[other] I see nothing worth doing first
    }

turns_card = that turns a card in { $place }
    .afterwards = you turn a card in { $place }
finishes_run = that finishes a run
    .afterwards = you finish a run in { $place }
sends_run = that clears 13 cards
    .afterwards = you send away a finished run
sends_card = that builds a foundation
    .afterwards = you send up the { $card }
gains_space = that empties { $place }
    .afterwards = you empty { $place }
joins = it joins the { $onto }
    .afterwards = you join the { $card } to a run
uncovers = that uncovers the { $card }
    .afterwards = you uncover the { $card }
# $fills: the rules refuse a deal while a pile is empty.
ready_to_deal =
    { $fills ->
        [yes] every pile needs a card before you deal
       *[no] that gets the piles ready for the next row
    }
    .afterwards =
        { $fills ->
            [yes] every pile has a card, and you can deal
           *[no] the piles are ready for the next row
        }
plays_from_waste = that takes a card off the waste
    .afterwards = you play the { $card } from the waste
frees_cell = that frees a cell
    .afterwards = you have one more free cell
ready_to_draw = that gets the table ready for the next card
    .afterwards = the table is ready for the next card
wins = the win is then certain
    .afterwards = the win is certain
loosens = I see no way through yet, but it may help
    .afterwards = the table looks better, though I see no way through yet
