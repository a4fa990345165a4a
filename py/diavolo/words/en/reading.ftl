## Why a text, a link or a file can't be read as a game. These have no full stop.

too_large = A record may be 1 MB ({ NUMBER($limit, useGrouping: "true") } bytes) at most, and this one is larger
# $reason is the JSON parser's own English.
not_json = This is not JSON: { $reason } at line { $line }, column { $column }
too_deep = This JSON is nested too deeply to be a record
long_number = This JSON holds a number of thousands of digits
on_line = Line { $line }: { $cause }
unknown_form = { $text } is not JSON, a link to a game, a printed table or a FreeCell board
not_one_game =
    { $count ->
        [0] There is no game in this text
       *[other] This text holds more than one game; give one at a time
    }
not_a_row = { $text } is not a row of a table; write a place and then its cards, like t3 [2C 5D] 9S
place_twice = There is already a row for { $place }
never_face_down = No card lies face down on { $place }
bad_brackets = Face-down cards go in one pair of square brackets, before the face-up cards
no_game_row = The text doesn't say which game this is; begin it with a line like “game diavolo”
board_lines = A FreeCell board has { $wanted } lines of cards, one for each pile, and this one has { $count }; write a colon alone for an empty pile
board_rows = These lines look like the rows of a FreeCell deal; write one line for each pile, with its bottom card first
bad_foundation = { $text } is not a foundation; write a suit, a dash and the top rank, like H-5
link_without_deal = This link names no deal; use Share in the game's menu to get a link that does
damaged_table = The table in this link is damaged or cut short

## Cards that are given only as “?”.

unknown_face_up = { CAPITAL($place) } has a face-up card that is not known; only a face-down card can be “?”
card_total = { $game } has { $wanted } cards, and this table has { $count }
turns_unknown_card = { $move } turns up a card on { $place } that is not known; give that card in place of its “?”
needs_every_card =
    The solver needs to know every card, and { $count ->
        [one] { $count } card is still unknown
       *[other] { $count } cards are still unknown
    }
