## The review. coach/review/reasons.py lists what each entry is given.

mistake = { $played } Better: { $better }.
praise = Good choice: { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Bad luck: you drew { NAME($card, article: "a") }
       *[no] Bad luck: { $place } turned up { NAME($card, article: "a") }
    }, where { NAME($wanted, article: "a") } would have helped most. You couldn't have known.

## A move that was made. .tempting is the same move, where the player passed it over.

drew = You drew.
    .tempting = That was better than drawing.
drew_past = You drew instead of playing the { $card }.
redealt = You turned the waste over.
    .tempting = That was better than turning the waste over.
sent_up = You sent up the { $card } from { $source }.
    .tempting = That was better than sending up { $source }'s { $card }.
moved = You moved the { $card } from { $source }.
    .tempting = That was better than moving { $source }'s { $card }.
took_back = You took the { $card } back to { $target }.
sent_run =
    { $losing ->
        [yes] You sent up a third run whose king has the same colour.
       *[no] You sent away the run in { $source }.
    }
    .tempting = That was better than sending away the run in { $source }.

## A better way, and what it is for. $up: the card goes to a foundation. $same: the sentence
## before has just named the card.

go =
    { $same ->
        [yes]
            { $up ->
                [yes] send it up
               *[no] put it on { $target }
            }
       *[no]
            { $up ->
                [yes] send up { $source }'s { $card }
               *[no] put { $source }'s { $card } on { $target }
            }
    }
turn =
    { go }, to turn { $count ->
        [one] the last card under it
       *[other] one of the { $count } under it
    }
empty = { go }, to empty a pile
play_waste = { go }, to leave one card fewer to play
uncover = { go }, to uncover the { $other }
make_place = { go }, as a place for { NAME($other, article: "a") }
use_place = { go } while it has a place there
build_up = { go }, so that { NAME($other, article: "a") } can follow
up_to_keep_place = { go }, to keep { $place } free for { rival }
up_for =
    { $follows ->
        [yes] { go }, so that { $other_source }'s { $other } can follow
       *[no] { go }, to make a place for { $other_source }'s { $other }
    }
unbury = { go }, then send up the { $other } under it
take_back_for = take the { $card } back to { $target }, for { $other_source }'s { $other }
finish_run =
    { $back ->
        [yes] take the { $card } back to { $target }, to finish a run and send it away
       *[no] { go }, to finish a run and send it away
    }
send_run =
    send away the run in { $source }, { $turns ->
        [yes] to turn a card
       *[no] to empty a pile
    }
rival =
    { $is_same_kind ->
        [yes] another { $other }
       *[no] { NAME($other, article: "a") }
    }
wait =
    { $redeal ->
        [yes] turn the waste over
       *[no] draw
    }
wait_to_keep_place = { wait }, and keep { $place } free for { rival }
wait_to_keep_card = { wait }, and keep the { $card } as a place for { NAME($other, article: "a") }
wait_to_keep_top = { wait }, so the { $card } can still come back for { NAME($other, article: "a") }
wait_to_keep_run = { wait }, because a win needs two runs with red kings and two with black

## The habits that cost a player most.

habit_missed_move = You pass over cards that could be played. Before you draw, try the waste's card and each pile.
habit_take_back = You leave cards on the foundations when they could help. Take one back to make a place.
habit_make_way = You miss moves that take two steps. Ask whether sending a card up, or moving part of a run, would free another.
habit_keep_down = You send cards up too soon. Keep a card in the piles while a card that is still to come needs to lie on it.
habit_keep_place = You fill places that other cards need. Before you take one, ask what else is waiting for it.
habit_dig_deep = You turn cards in the short piles first. If you can choose, start with the pile that has the most face-down cards.
habit_third_run = You send up three runs whose kings have the same colour. A win needs two red kings and two black.

## The summary that opens a review, and its end.

accuracy = Accuracy: { $accuracy } out of 100
cost_most =
    What cost most: { $habit ->
        [take_back] not taking cards back
        [make_way] missing moves that take two steps
        [keep_down] sending cards up too soon
        [keep_place] filling places that other cards need
        [dig_deep] digging in short piles first
        [third_run] a third run under kings of one colour
       *[missed_move] passing over cards that could be played
    }.
early_deals =
    { $count ->
        [one] You dealt a row too early once.
       *[other] You dealt a row too early { $count } times.
    }
unfinished = An unfinished game scores less.
won =
    { $count ->
        [one] You won in 1 move.
       *[other] You won in { $count } moves.
    }
lost_by_move = Move { $number } lost the game.
winnable_until = After move { $number } you could still win. It isn't known whether move { $next } lost the game.
still_winnable = The game can still be won.
conclusion = End of the review
# Buttons. Watch plays the game's moves one after another.
watch = Watch
practise = Practise
done = Done
# It plays on from an earlier position, and stands beside two other buttons.
retry = Retry

## The player looks for the better move. $played is a move, such as "the 7 of hearts from pile 2 to
## pile 3".

find_better = You moved { $played }. Find a better move, and make it.
find_better_than_stock =
    { $did ->
        [redeal] You turned the waste over.
        [deal] You dealt a row.
       *[draw] You drew.
    } Find a better move, and make it.
show_answer = Show answer
checking = Checking your move…
same_move = That is the move that you made in the game. Try another.
not_best = There is a better move than that. Try again.
loses_too = That loses too. Try another move.
cannot_tell = I can't tell whether that move wins. Try another.
go_on = And what do you play after that?
found = Well done!
already_lost = But the game was already lost.
lost_unseen = The game is already lost, though the cards seen so far don't show it.
# $count is 3 or more.
repeated_title = Move { $number }: one of { $count } similar slips

## The graph. The legend's words stand side by side on a phone, so keep them short.

percent = { $percent }%
legend_chance = Chance to win
legend_winnable = Winnable
legend_lost = Lost
legend_mistake = Mistake
legend_turning_point = Losing move
legend_luck = Bad luck
legend_best = Best move
legend_early_deal = Early deal

## A past game, opened from the statistics.

past_label = Past game: deal { $deal }
past_opened = A past game of { $game }, deal { $deal }.
past_costs = The review looks at that deal's hidden cards. If you win that deal later, it won't count in your win rate.
past_costs_open = The review looks for that deal's solution. If you win that deal later, it won't count in your win rate.
past_is_fixed = This is a past game, so its moves can't be changed.
past_missing = That game's moves are not stored on this device.

## diavolo review

no_chances = No chance of winning is shown for { $game }: no estimate has proved accurate enough.
summary =
    An ordinary player's chance: { $first }% at the start, { $last }% after { $count ->
        [one] 1 move
       *[other] { $count } moves
    }.
# $number counts from 1, and $points are of chance.
lost_at = Move { $number } ({ $move }), −{ $points }: { $reason }
gained_at = Move { $number } ({ $move }), +{ $points }: { $reason }
repeated_at = Move { $number } ({ $move }), and { $count } like it in all, −{ $points }: { $reason }
no_mistakes = None of your moves was a large mistake.
