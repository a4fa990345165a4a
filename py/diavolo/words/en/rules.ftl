## Why a move is refused. These have no full stop: the table adds one.

no_such_place = This game has no { NAME($place, article: "none") }
empty_source = There is no card on { $place }
stock_empty = The stock is empty
stock_not_empty = The stock must run out before a redeal
waste_empty = There are no cards left to redeal
no_redeals = The stock is empty, and you have no passes left
never_redeals = This game has no redeal
space_before_deal = Every pile needs a card before you deal a row, and { $place } is empty
same_pile = The cards are already on that pile
to_stock = Cards can't be put on { $place }
from_stock = Cards in the stock must be drawn first
face_down = A face-down card turns up when it is uncovered
only_top = Only the top card of { $place } can move
out_of_order = Cards move together only if they go down one by one in alternating colours
not_one_suit = This card is covered. Cards move together only if they go down one by one in the same suit
not_descending = Cards move together only if they go down one by one
one_at_a_time = Cards go up to a foundation one at a time
only_king = Only a king can go on an empty pile
on_ace = No card can go on an ace in the piles
king_needs_space = A king can't go on another card. It needs an empty pile
misfit = { CAPITAL(KIND($card, article: "a")) } can't go on { KIND($onto, article: "a") }; it needs { NAME($needs, article: "a") }
misfit_plain = { CAPITAL(NAME($card, article: "the")) } can't go on { NAME($onto, article: "the") }; it needs { NAME($needs, article: "a") }
too_few_cells =
    You need more free cells or empty piles to move { $count } cards. { $limit ->
        [one] Only { $limit } card can move there now
       *[other] Only { $limit } cards can move there now
    }
too_few_spaces =
    You need more empty piles to move { $count } cards. { $limit ->
        [one] Only { $limit } card can move there now
       *[other] Only { $limit } cards can move there now
    }
cell_holds_one = A free cell holds only one card
between_cells = Cards never move from one free cell to another
foundation_to_cell = A card can't go from a foundation to a free cell
# All three have a suit only where the foundations build by suit.
misfit_up = { CAPITAL(NAME($card, article: "a")) } can't go on { NAME($onto, article: "a") }; this foundation needs { NAME($needs, article: "a") }
only_ace = Only an ace can start a foundation
pair_taken = This pair already has a { COLOUR($card) } foundation. Each pair takes one red ace and one black
foundation_complete = This foundation is complete
between_foundations = Cards never move from one foundation to another
no_take_back = In this game a card never comes back from a foundation
run_stays = A finished run can't be moved back to the piles
only_run = Only a finished run, king to ace in alternating colours, goes here
only_suit_run = Only a finished run, king to ace in one suit, goes here
only_whole_run = Only a finished run, king to ace, goes here
sequence_taken = This place already holds a finished run
