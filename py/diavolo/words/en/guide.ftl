## How to play. An entry with a .text is a heading and what stands under it.

title = How to play { $game }
solitaire = Solitaire
goal_runs = Clear the table of two decks. Half the cards climb from ace to king on four colour foundations. The other half must be built into four runs, from king down to ace in alternating colours.
goal_suits = Move all { $cards } cards onto the { $foundations } foundations, each built in one suit from ace up to king.
goal_only_runs = Sort all { $cards } cards into { $runs } runs, each from king down to ace in one suit.

## Enough to start

start_down = Build down
    .text = in alternating colours. Only a king can go on an empty pile.
start_any = Build down
    .text = by rank. Any card or run can go on an empty pile.
start_one_suit = Keep to one suit
    .text = where you can: a card goes on any suit, but only a run in one suit moves together.
start_leaves = Finish a run
    .text = from king to ace, and it leaves the table.
start_filled_rows = Deal a row
    .text = from the stock when you are stuck. Every pile needs a card first.
start_pairs = Build up
    .text = from the aces, by colour. Each pair of A places holds one red pile and one black.
start_suits = Build up
    .text = from the aces, by suit, on the A places.
start_runs = Send a run
    .text = to a { LETTER(13) }→{ LETTER(1) } place once it reaches from king to ace.
start_rows = Deal a row
    .text = from the stock when you are stuck.
start_draw = Draw
    .text =
        { $passes ->
            [endless] from the stock, { $draw } at a time, for as many passes as you like.
           *[other] from the stock. You get { $passes } passes.
        }
start_choice = Don't hurry cards up.
    .text =
        { $take_back ->
            [yes] Keep a card in the piles if another card needs to lie on it. You can also take it back.
           *[no] Keep a card in the piles if another card needs to lie on it. You can't take it back.
        }

## The table

table = The table
table_label = A fresh deal: the stock and { $foundations } empty foundations above { $piles } piles, with the top card of each pile face up.
colours = Colour foundations
    .text = Two pairs, built up from the aces.
suits = Foundations
    .text = { $foundations } piles, built up from the aces.
sequences = Run foundations
    .text = A place for each finished run.
waste = Waste
    .text = The cards turned from the stock. The top one can go to the tableau or a foundation.
tableau = Tableau
    .text = { $piles } piles, where the work is done. A face-down card turns up as soon as you uncover it.
stock = Stock
    .text =
        { $deals_rows ->
            [yes] { $cards } cards. A press deals one face up on every pile, from left to right, empty piles too. There is no redeal.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Stock
    .text = { $cards } cards, enough for { $deals } deals. A press deals one face up on every pile. There is no redeal.
stock_draws =
    { $draw ->
        [1] { $cards } cards, turned one at a time.
       *[other] { $cards } cards, turned { $draw } at a time, or fewer at the end.
    }
stock_passes =
    { $passes ->
        [endless] When it runs out, press it to turn the waste back over, unshuffled, as often as you like.
       *[other] When it runs out, press it to turn the waste back over, unshuffled. You get { $passes } passes in all.
    }

## The lessons

building = Building down
    .text = On the tableau, a card goes on one that is a rank higher and of the other colour. Cards in that order form a run, and you can move all of it or just its end. Only a king, alone or heading a run, can go on an empty pile.
building_any = Building down
    .text = A card goes on any card that is a rank higher. Cards that run down in one suit form a run, and you can move all of it or just its end. Nothing goes on an ace, and a king moves only to an empty pile.
mixing = Mixing suits
    .text = You may build on another suit, and often must. But the cards then don't move together: those under the run are shaded, and wait until you lift it off.
spaces = Empty piles
    .text = Any card or run can go on an empty pile, and so can the end of a run. Empty piles give you room to work: park cards there while you sort a pile, then try to empty them again.
dealing_filled = Dealing a row
    .text = The new cards land on your runs whether they fit or not, so tidy up first. The stock won't deal while a pile is empty: put any card there, splitting a run if you must.
leaving = Finished runs
    .text = When a run reaches from king to ace in one suit, it leaves the table for good. A setting keeps it down until you send it. You start with 500 points, pay 1 for each move or deal, and gain 100 for each run.
dealing = Dealing a row
    .text = You may deal whenever you like, but the new cards land on your runs whether they fit or not. Only the ordered run at the end of a pile can move, so the rest waits until you dig it out.
drawing = Drawing { $draw } at a time
    .text = You see all the cards you turn, but must play the top one to reach the next. Each card taken from the waste shifts those after it, so the next pass brings different ones to the top.
pairs = Building up, in pairs
    .text = A colour foundation starts with an ace and climbs in that colour: suits never matter. The four stand in two pairs, and each pair holds one red pile and one black. { take_back }
climbing = Building up
    .text = Any ace can start an empty foundation, which then climbs in that ace's suit. { take_back }
runs = Finished runs
    .text = When a run reaches from king to ace, send all 13 cards to a run foundation. It waits until you move it, and it never comes back.
choice = Foundation or run?
    .text = There are four red 6s, and four of every other rank and colour. Two must end on the foundations and two in runs. Which goes where is up to you, and that choice is the game.
trap = The third-run trap
    .text = A win has two runs under red kings and two under black. Sending up a third of one colour is legal, but it takes cards that the foundations need, and the game is lost. The table warns you first.
take_back =
    { $take_back ->
        [yes] The top card of a foundation can come back down to the tableau.
       *[no] A card that has gone up never comes back.
    }

## The pictures

verdict =
    { $verdict ->
       *[yes] Yes.
        [no] No.
        [beware] Beware.
    }
# The sign on an empty place. $kind is t, f or s, as in a move.
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_down = A red 7 goes on a black 8.
picture_same_colour = The colours must alternate.
picture_run = A run moves as one.
picture_space = Only a king can go on an empty pile.
picture_ordered_end = The 4 and 3 are in order.
picture_buried = The 9 is buried under the 4.
picture_fan = Playing the 5 frees the jack.
picture_colour = A diamond can follow a heart.
picture_other_colour = A red pile stays red.
picture_pair = A black ace completes the pair.
picture_pair_taken = This pair has its red pile.
picture_ace = An ace starts the pile.
picture_suit = The next card of the suit.
picture_other_suit = The colour is not enough.
picture_finished = King to ace, moved whole.
picture_rank = A 7 goes on an 8.
picture_wrong_rank = It must be one rank lower.
picture_suit_run = A run moves as one.
picture_any_suit = Any suit will take it.
picture_mixed_run = Two suits don't move together.
picture_any_space = It needn't be a king.
picture_covered = The 9 is buried under the 4.
picture_suit_finished = King to ace, in one suit.
picture_either = Up on the red 5, or down on the black 7, where it can hold a black 5?
picture_third = Two red kings have gone already.

## What a screen reader hears of a picture. $moving is a list of cards, a run or a fan, and $target
## is one of the places below. NAME() hands its options on to them, as it does to a card.

move_label = { CAPITAL($moving) }, moving to { $target }
either_label = { CAPITAL($moving) }, moving to { $target } or to { $other }
run_label = a run from { $first } to { $last }
fan_label = { $card }, on top of the waste
card_label =
    { $kind ->
       *[t] { $card } on the tableau
        [f] { $card } on a foundation
    }
empty_label =
    { $kind ->
       *[t] an empty pile
        [f] an empty foundation
        [s] a run foundation
    }
beside_label = { $target }, beside { $cards }

## Controls

controls = Controls
drag = Drag
    .text = Carry a card or a run to a highlighted place.
tap = Click or tap
    .text = Send a card to its best place. Where there is a real choice, the places light up: pick one.
tap_suit = Click or tap
    .text = Send a card or a run to its own suit, or else to another suit, or else to an empty pile.
double_click = Double or right click
    .text = Send a card up.
crowded = Crowded pile
    .text = Press and hold to spread it.
hint = Hint
    .text = Shows a good move, using only the cards that you have seen.
ask = Can I still win?
    .text = This looks at the hidden cards, so a win then counts as helped.
keyboard = Keyboard
    .text = Every move has a key. Press { $key } for the list.
help_key = ?

## The last headings

strategy = Strategy
odds = The odds
relatives = The rest of the family
