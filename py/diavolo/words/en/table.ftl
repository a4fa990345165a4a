## The table's labels, and what a screen reader is told of each move.

deal = Deal { $deal }
moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
todays_deal = Today's deal
score = Score { NUMBER($score, useGrouping: "true") }
score_to_beat = Score { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
# The pretend money of the Vegas games.
dollars =
    { $is_loss ->
        [yes] −${ NUMBER($amount, useGrouping: "true") }
       *[no] ${ NUMBER($amount, useGrouping: "true") }
    }
# In the next entries, $dollars, $beat and $by are amounts as `dollars` writes them.
dollars_to_beat = { $dollars } (beat { $beat })
running_total = Total { $dollars }
dollars_line = I made { $dollars } in { $deal }. Can you beat that? { $link }
# $outcome is `against_dollars`.
beaten_in_play = { $outcome }!
against_dollars =
    { $way ->
        [beaten] You beat the score of { $beat }
        [tied] You tied with the score of { $beat }
       *[short] You missed the score of { $beat } by { $by }
    }
today =
    { $unplayed ->
        [yes] Today: not played yet
       *[no] Today
    }
seated = { $game }, deal { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Redeal
mark_spent = Empty
top = { $place }: { $card }.
no_top = { $place }: empty.
pile_empty = { CAPITAL($place) }, empty
pile_hidden = { CAPITAL($place) }, { $down } face down, { $up } face up
pile_open = { CAPITAL($place) }, { $up } face up
pile_stacked =
    { $up ->
        [one] { CAPITAL($place) }, 1 card
       *[other] { CAPITAL($place) }, { $up } cards
    }
pile_mixed =
    { $count ->
        [one] { $pile }, only the top card can move
       *[other] { $pile }, the top { $count } move together
    }
has_run = { $pile }, with a finished run ready to go up
takes_run = { pile_empty }, takes a finished run, king to ace
takes_ace = { pile_empty }, takes { NAME($ace, article: "a") }
takes_any_ace = { CAPITAL($place) }, empty, takes any ace
stock = The stock, { $state }
stock_draw = Draw from the stock, { $state }
stock_deal = Deal a row from the stock, { $state }
stock_redeal = Redeal the stock, { $state }
stock_spent = the stock is empty, with no passes left
cards_left =
    { $count ->
        [one] 1 card left
       *[other] { $count } cards left
    }
passes_left =
    { $count ->
        [one] 1 pass left
       *[other] { $count } passes left
    }
last_pass = last pass
only_pass = one pass
cards_and_passes = { cards_left }, { $passes }
rows_left =
    { $count ->
        [one] last deal
       *[other] { $count } deals left
    }
run =
    { $count ->
        [one] { $card } and 1 more card
       *[other] { $card } and { $count } more cards
    }
finished_run = the finished run under the { $card }
onto = { $place } on { $card }
move = { $cards } from { $source } to { $target }
move_in_full = { NAME($card, article: "the") } from { $source } to { $target }
to_draw = drawing from the stock
to_deal = dealing a row
to_redeal = a redeal
turned = { CAPITAL($move) }. Turned up { $card }.
uncovered = { CAPITAL($move) }. Uncovered { $card }.
emptied = { CAPITAL($move) }. { CAPITAL($place) } is empty.
drew = Drew { $cards }. { CAPITAL($stock) }.
dealt_row = Dealt, from left to right, { $cards }. { CAPITAL($stock) }.
redealt = Redealt: { $stock }.
more_moves =
    { $count ->
        [one] And 1 more move.
       *[other] And { $count } more moves.
    }
did_undo = Undid { $step }.
did_redo = Redid { $step }.
# $told is whole sentences.
did_redo_move = Redid { $told }
step_back = the return to move { $number }
step_restart = the restart
nothing_to_undo = There is nothing to undo
nothing_to_redo = There is nothing to redo
nothing_to_restart = This is the start of the deal
undo_that = Undo that
holding = Holding { $cards }. It can go to { $places }.
choices = It can go to { $places }.
let_go = Put back.
refused = { $why }.
either_or = This card can go to a foundation or onto a pile. Tap a highlighted place.
hint_move =
    { $count ->
        [one] The move is { $moves }.
       *[other] The moves are { $moves }.
    }
draws =
    { $count ->
        [one] a draw
       *[other] { $count } draws
    }
pause_to_redeal = That was the last card. Wait a moment, then press again to turn the waste over.
pause_to_deal = One row at a time. To deal another, wait a moment and press again.
none_chosen = Choose a card first. On the keyboard, press W for the waste, or a pile's number
no_pile_chosen = Choose a card first. On the keyboard, press a pile's number
on_the_felt = Drop a card on a pile. This { NAME($card) } can go to { $place }
space_takes = Any card or run can go on an empty pile
cell_takes = A free cell takes any one card
waste_takes = The waste takes only cards drawn from the stock
foundation_takes = Only { NAME($ace, article: "a") } can start this foundation
card_has_moved = That card has just moved
not_up = No foundation takes { NAME($card, article: "a") } now
nowhere = { CAPITAL(NAME($card, article: "a")) } has nowhere to go. It needs { NAME($needs, article: "a") } to lie on
nowhere_no_cell = The free cells are full, and { NAME($card, article: "a") } needs { NAME($needs, article: "a") } to lie on
ace_nowhere = No foundation is free for { NAME($card, article: "a") }. In the piles it needs { NAME($needs, article: "a") } to lie on
king_nowhere = This king needs an empty pile
king_settled = This king already has a pile of its own
finish = Finish the game
finish_not_certain = The win is not certain yet: there are still cards to turn up, or to find a place for
won = You won!
won_text = The devil tips his hat.
won_spoken = You won, in { $moves } moves!
shared = Shared game won
shared_text = This game began with moves from a link, so this win doesn't count in your win rate.
shared_spoken = This shared game is won, in { $moves } moves.
with_help = with help
won_today = You have won today's deal.
hints =
    { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
without_undo = No undo
without_hints = No hints
first_win = Your first win
best_score = New best score
best_time = New best time
best_moves = Fewest moves yet
wins_in_a_row = { $count } wins in a row
days_in_a_row =
    { $count ->
        [one] Day 1 of a streak
       *[other] { $count } days in a row
    }
graded =
    { $grade ->
        [easy] An easy deal
        [medium] A medium deal
       *[hard] A hard deal
    }
against =
    { $way ->
        [beaten] You beat the score of { NUMBER($beat, useGrouping: "true") }
        [tied] You tied with the score of { NUMBER($beat, useGrouping: "true") }
       *[short] You missed the score of { NUMBER($beat, useGrouping: "true") } by { NUMBER($by, useGrouping: "true") }
    }
deal_again = Next deal
choose = You can move the whole run or just this card. Tap a highlighted place.
just_now = just now
minutes_ago =
    { $count ->
        [one] a minute ago
       *[other] { $count } minutes ago
    }
hours_ago =
    { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
days_ago =
    { $count ->
        [one] a day ago
       *[other] { $count } days ago
    }
shared_label = Shared game
play_again = Play again
play_from_start = Play from the start
won_replay = You had won this deal before, so this win is listed as a replay.
first_win_stands = You won this game once already. This is the result of that first win.
won_shown = You used Show me on this deal, so this win doesn't count for your streak.
won_late = This win is too late for your streak. A deal counts if you begin it on its day and win within 24 hours.
won_in_time = This win counts for the day on which you began the deal.
early_refused = A move that you made while the game was loading could not be played. { $reason }
early_dropped = What you did while the game was loading was not played, because your saved game or settings had changed. Please check the cards.

## Tips about the rules of some games. Each is shown once.

tip_start_no_stock = Drag a card, or tap it to send it to its best place. Every card is already on the table.
tip_open_space = Any card can go on an empty pile, so an empty pile is worth keeping.
tip_cells = Each free cell holds one card until you need it. Keep the cells empty when you can.
tip_carry_single = Cards move one at a time. A run can move at once only if you have enough empty piles.
tip_carry_any = Any face-up card can move, and it takes all the cards on it along, in order or not.
tip_dollars = Each card costs you a pretend dollar, and pays $5 when it reaches a foundation.
tip_only_pass = You go through the stock only once. A card that you skip may be lost for good.
