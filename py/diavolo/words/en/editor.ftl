## Entering a table from real cards or from another site.

open = Enter your own cards
open_detail = Get hints for a game with real cards, or from another site.
title = Enter your own cards
about = Copy in a game from real cards or from another site, and get hints for it. You enter only the cards that you can see.
saved = Tables that you entered
which_game = Which game are you playing?
not_saved_here = That table is saved only on the device where it was entered. Use Share there to get a link that works anywhere

## The editor. $kind is t, f, s, c, w or stock, as in a move.

title_cards = { $game }: enter the cards
type_or_paste = Tap a card's rank, then its suit. Or type cards like 7H 10S, or paste a whole game.
enter_text = Enter
remove = Remove card
start = Start playing
row =
    { $kind ->
       *[t] Pile { $number }
        [f] Foundations
        [s] Finished runs
        [c] Free cells
        [w] Waste
        [stock] Stock
    }
row_detail =
    { $kind ->
        [f] The top card of each
        [s] The king of each
        [w] Every card, bottom first
        [stock] Cards left: { $count }
       *[c] One card in each
    }
face_down = { $count } face down
fewer_face_down = One card fewer face down
more_face_down = One more card face down
pass = Pass
pass_detail = Which time through the stock
pass_number = Pass { $number }
slot_card = { $place }: { $card }
slot_blank = Enter the card on { $place }
slot_add = Add a card to { $place }
placed = { CAPITAL($card) }: { $place }.

## What is wrong with a table. These have no full stop.

too_often =
    { CAPITAL(NAME($card, article: "the")) } is on the table { $count } times, and this game has only { $limit }
not_in_game = This game has no { $card }
needs_card = { CAPITAL($place) } still needs a face-up card
too_many_cards =
    { $count ->
        [one] There is { $count } card too many on the table
       *[other] There are { $count } cards too many on the table
    }
cards_missing =
    { $count ->
        [one] { $count } card is missing. Add it to a pile or a foundation
       *[other] { $count } cards are missing. Add them to the piles or the foundations
    }

## Asking for a card that play has turned up.

which_turned = Which card turned up in { $place }?
which_drawn = Which card did you draw?
which_of_drawn = Which cards did you draw? Give card { $number } of { $count }, the top one last.
which_dealt = Which card was dealt to { $place }?
given = So far
type_card = Tap its rank, then its suit. Or type it, like 7H or 10S.
cards_wanted =
    { $count ->
        [one] Give { $count } card, like 7H
       *[other] Give up to { $count } cards, like 7H 10S
    }
other_is_wrong = An earlier card is wrong

## Playing an entered table.

table_label = Your own cards
playing = These are the cards that you entered. Press Hint for a plan.
edit = Edit
change_card = Wrong card
needs_every_card =
    To answer that or to show you a win, the computer needs every card, and { $count ->
        [one] { $count } is still unknown.
       *[other] { $count } are still unknown.
    } Hint works without them.
next_move =
    Next: { $move }. { $count ->
        [one] { $count } move is left to win.
       *[other] { $count } moves are left to win.
    }
losing_run = This run would lose the game, because its cards are needed on the foundations.
send_anyway = Send it anyway
link_about = This link opens your table as it stands, for anyone.
won = You won!
not_counted = Tables that you enter don't count in your statistics.
another = Enter another
