## A hint is one sentence, of 100 characters or fewer where it can be. coach/advice.py, plans.py,
## purposes.py and reasons.py list what each entry is given.

hint = { $action }: { $reason }.
hint_rather = { $action } rather than { RATHER($other) }: { $reason }.
# Both moves are the same card's.
hint_either_or = { $action }, not { IT($other) }: { $reason }.
hint_and_keep = { $action }, and { KEEP($other) }: { $reason }.
after_change = { $change } { $hint }

## Where there is no hint.

won = The game is won: there is nothing left to play.
nothing_useful = I can't see a useful move from here, though there may be one.

## Actions. The attributes are for a move that is passed over. $card_is_ambiguous: the card's name isn't enough.

draw = Draw a card
deal_row = Deal a row
redeal = Turn the waste over
send_up =
    { $card_is_ambiguous ->
        [yes] Send up the { $card } from { $source }
       *[no] Send the { $card } up
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] send up the { $card } from { $source }
           *[no] send up the { $card }
        }
    .it = a foundation
    .keep = don't send up the { $card } yet
move_card =
    { $card_is_ambiguous ->
        [yes] Move the { $card } from { $source } to { $target }
       *[no] Move the { $card } to { $target }
    }
    .rather =
        { $card_is_ambiguous ->
            [yes] move the { $card } from { $source }
           *[no] move the { $card }
        }
put_down = Put the { $card } on { $target }
    .it = to { $target }
take_back = Take the { $card } back to { $target }
send_run = Send away the finished run in { $source }
    .rather = send away the run in { $source }

## The steps of a plan. .way says what a move does for one; .later holds even after some draws.
## $unique: the pack holds no other.

some_card =
    { $unique ->
        [yes] { NAME($card, article: "the") }
       *[no] { NAME($card, article: "a") }
    }
from_waste = { some_card } in the waste
    .way = lets you play the { $card } from the waste
    .later = { from_stock.later }
from_stock = { some_card } in the stock
    .way = lets you play { from_stock }
    .later =
        { $unique ->
            [yes] later { some_card }
           *[no] { some_card } still to come
        }
from_pile = the { $card } in { $place }
    .way = frees { from_pile }
    .later = { from_pile }
    .card = the { $card }
from_tableau = { some_card } in the piles
    .way = lets { some_card } go up
finished_run = a finished run
    .way = lets you finish a run
    .card = { finished_run }

## Aims: a step, and what it wins.

to_turn = { $step }, to turn a card in { $place }
    .way = frees { CARD($step) } to turn a card in { $place }
to_empty_pile = { $step }, to empty a pile
    .way = frees { $step }, to empty it

## Reasons: what a move does at once.

certain_finish = no card is hidden or left to draw, so the win is certain
turns =
    { $count ->
        [one] that turns the last face-down card in { $place }
       *[other] that turns one of the { $count } face-down cards in { $place }
    }
turns_deeper = { $place } has { $count } cards to turn, and { $other } only { $fewer }
empties = that empties { $place }
empties_for_king = that empties { $place } for a king
uncovers = that uncovers the { $card }
joins_piles =
    { $runs ->
        [yes] that joins two piles, and a win needs long runs
       *[no] that joins two piles into one run
    }
run_counts = it is one of the { $count } runs that a win needs
clears_way_up = that clears the way for the { $card } to go up
builds_run = that builds towards a finished run
last_card = it is the last card left in the stock and waste
clears_waste = the waste must be cleared to win
last_pass = this last pass is your chance to play it

## What it does for the plan. $aim is an aim or a bare step.

makes_way = that { WAY($aim) }
taking_back_makes_way = taking back { $count } cards { WAY($aim) }
sending_up_makes_way = sending up { $count } cards { WAY($aim) }
next_can_follow = { some_card } can follow it up later
makes_place = { LATER($step) } can go on it
follows_up = { LATER($step) } can follow it up
uncovers_next = the { $card } under it can be played next
shifts_draws = then you can draw the { $card }

## Up or down.

needs_place =
    { $count ->
        [one] one { $card_kind } is still to come and may need it
       *[other] a { $card_kind } may need to go on it
    }
kept_for_run = there it can be part of a run
not_needed_up = no card is waiting to follow it on a foundation
ace = that starts a foundation
none_to_come = no more { PLURAL($card_kind) } will come to go on it
has_place = { PLURAL($card_kind) } won't need it, as they can go on { $place }
goes_up_too = { PLURAL($card_kind) } won't need it, as they go up too
leaves_free = that saves the place on { $place } for another card
lower_cards_go_up = no card will need to lie on it
can_come_back = that is safe, as it can come back if needed

## What is wrong with the move that a draw passes over.

takes_only_place = save { $place } for a hidden { $card_kind }
takes_only_space = save the empty pile for a hidden king
no_king_ready = no king is ready to fill { $place } yet
space_already = no need to empty { $place }, as { $space } is empty
covers_card_going_up = it would cover the { $card }, which can go up
covers_only_free = it would cover a { $card_kind } that a foundation will need
none_waiting = no { $card_kind } needs to go on it yet
none_follows = no { $card_kind } is ready to follow it up
takes_only_foundation = a face-down { $card_kind } will need that foundation more
few_go_up = only two { PLURAL($card_kind) } can go up, and { $count } more will come
run_needs = a run needs a { $card_kind }, and the piles have no other
runs_supplied = you have enough { PLURAL($card_kind) } for the runs, so it should go up
run_takes = a foundation may need that run's { $card_kind }

## Why that move can wait.

comes_round = that card turns nothing face up, and it will come round again
can_wait = that move will still be there afterwards
turns_nothing = that move turns no card
shown_to_lose = the other move loses the game
see_stock_first = see the whole stock first, as you can redeal

## Why to draw, with no move to pass over.

unseen =
    { $count ->
        [one] one card in the stock is still to be seen
       *[other] { $count } cards in the stock are still to be seen
    }
nowhere_to_go = the { $card } on the waste has nowhere to go
no_move_turns = no move now would turn a face-down card
nothing_worth_playing = I see nothing worth playing yet
coming =
    { $draws ->
        [one] the next draw brings the { $card }, which could be played
       *[other] the { $card } is { $draws } draws away, and could be played
    }
coming_with_room =
    { $draws ->
        [one] the next draw brings the { $card }, and room can be made for it
       *[other] the { $card } is { $draws } draws away, and room can be made for it
    }
coming_to_turn =
    { $draws ->
        [one] the next draw brings the { $card }, which helps turn a card in { $place }
       *[other] the { $card } is { $draws } draws away, and helps turn a card in { $place }
    }
next_pass = the { $card } could be played in the next pass
next_pass_with_room = room can be made for the { $card } in the next pass
next_pass_to_turn = in the next pass the { $card } helps turn a card in { $place }

## Plans of several moves. $leading_moves is all of them but the last, and $gain is what the last wins.

to_place = { $leading_moves } to make a place for the { $card }{ $gain }.
to_send_up = { $leading_moves } so the { $card } can go up{ $gain }.
to_send_run = { $leading_moves } to finish a run and send it away{ $gain }.
to_free = { $leading_moves } to free the { $card }{ $gain }.
draw_and_send_up = { $leading_moves } and send it up: { $reason }.
draw_and_place = { $leading_moves } and put it on { $target }: { $reason }.
draw_to_turn = { $leading_moves }, then make { $count } moves to turn a card in { $place }.
build_and_turn =
    { $up ->
        [yes] { $leading_moves }: the { $card } can follow it up, to turn a card in { $place }.
       *[no] { $leading_moves }: the { $card } can go on it, to turn a card in { $place }.
    }
draw_to_make_way = { $leading_moves } and play it after { BY($then) }.
draw_past =
    { $redeals ->
        [0]
            { $draws ->
                [one] Draw once: I see nothing worth playing yet.
                [2] Draw twice: I see nothing worth playing yet.
               *[other] Draw { $draws } times: I see nothing worth playing yet.
            }
       *[other] Draw on through a redeal: I see nothing worth playing before it.
    }
finish =
    { $count ->
        [one] Make the last move to win.
       *[other] Play out the last { $count } moves: every card has been seen, and the win is certain.
    }

## Means. BY follows “after”, and AND “and”. With a $count of one, $card is the card.

taking_back =
    { $count ->
        [one] Take back the { $card }
       *[other] Take back { $count } cards
    }
    .by =
        { $count ->
            [one] taking back the { $card }
           *[other] taking back { $count } cards
        }
    .and =
        { $count ->
            [one] take back a card
           *[other] take back { $count } cards
        }
sending_up =
    { $count ->
        [one] Send up the { $card }
       *[other] Send up { $count } cards
    }
    .by =
        { $count ->
            [one] sending up the { $card }
           *[other] sending up { $count } cards
        }
    .and =
        { $count ->
            [one] send up a card
           *[other] send up { $count } cards
        }
emptying = Empty { $place }
    .by = emptying { $place }
moving_then = Move the { $card } and { AND($then) }
    .by = moving the { $card } and { BY($then) }
putting = Put the { $card } on { $target }
moving =
    { $more ->
        [0] Move the { $card }
        [one] Move the { $card } and one more card
       *[other] Move the { $card } and { $more } more cards
    }
    .by =
        { $more ->
            [0] moving the { $card }
           *[other] moving the { $card } and { $more } more
        }
drawing =
    { $draws ->
        [one] Draw the { $card }
        [2] Draw twice for the { $card }
       *[other] Draw { $draws } times for the { $card }
    }
redealing =
    { $redeals ->
        [one] Draw and redeal for the { $card }
       *[other] Draw and redeal twice for the { $card }
    }

## Gains. Each goes on from the end of its sentence.

turning_in = , which turns a card in { $place }
emptying_of = , which empties { $place }
uncovering = , which uncovers the { $card } in { $place }
off_the_waste =
    { $last_pass ->
        [yes] { " " }from the waste, on this last pass
       *[no] { " " }from the waste
    }

## What has changed since a hint that passed this move over.

new_card = The { $card } has changed my advice.
second_copy = Now there is a second { KIND($card) }.
no_help = Drawing brought only the { $card }.
