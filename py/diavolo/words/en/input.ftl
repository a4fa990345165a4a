## Why input is refused. $text is what was given, and $key a key of the JSON.

quoted = “{ $text }”
as_given = { $text }
huge_number = a number that large
bad_card = { $text } is not a card; write a rank and a suit, like 7H or TS
bad_move = { $text } is not a move; write d, r, or two places like w-t3
unknown_game = There is no game called { $text }; the games are { $games }
bad_deal = { $text } is not a deal number; deals run from 1 to { $last }
not_object =
    { $what ->
       *[record] A record
        [pile] A tableau pile
        [position] A position
    } must be a JSON object, not { $text }
not_list = “{ $key }” must be a list, not { $text }
missing = The position has no “{ $key }”
no_start = A record needs a “deal” number or a “position”
two_games = The record names one game and its position another
two_starts = The record names deal { $deal }, and its position is not the start of that deal; give only one of the two
too_many_moves = A record may hold { NUMBER($limit, useGrouping: "true") } moves at most, and this one has { NUMBER($count, useGrouping: "true") }
no_such_move = The game has no move { $number }
move_failed = Move { $number }: { $cause }
move_illegal = Move { $number } ({ $move }) is illegal: { $cause }

## Why no game could reach a position. Here a card is its code, such as 7H.

pile_count = { $game } has { $wanted } piles in “{ $key }”, and this position has { $count }
wrong_pack =
    The pack is wrong: { $faults }; { $game } has each card { $count ->
        [one] once
       *[other] { $count } times
    }
wrong_suits = The pack is wrong: { $faults }; { $game } has only { $suits }, each card { $count } times
card_count =
    { $count ->
        [0] { $card } is missing
        [one] { $card } is there once
       *[other] { $card } is there { $count } times
    }
more_faults = { $count } more cards are miscounted
unturned = { CAPITAL($place) } has a face-down card on top
disordered = { CAPITAL($place) } is out of order: { $card } can't lie on { $top }
bad_foundation = { CAPITAL($place) } is out of order at { $card }: { $cause }
bad_sequence = { CAPITAL($place) } must be empty or hold a whole run, king first
no_waste = { $game } has no waste
no_stock = { $game } has no stock
full_cell = { CAPITAL($place) } holds more than one card
all_face_up = { CAPITAL($place) } has a face-down card, and { $game } deals every card face up
bad_redeals =
    “redeals_left” must be { $limit ->
        [null] null
        [0] 0
       *[other] 0 to { $limit }
    } in { $game }, not { $text }

## Asking for a language.

unknown_language = There is no language called “{ $text }”; the languages are { $languages }
