## How to play. An entry with a .text is a heading and what stands under it.

title = How to play { $game }
solitaire = Solitaire
# $colour_or_suit is one of the in_by_colour_… entries, and $order one of the in_runs_… entries.
goal_foundations = Move all { $cards } cards onto the { $foundations } foundations, each built { $colour_or_suit } from ace up to king.
goal_sequences = Sort all { $cards } cards into { $runs } runs, each from king down to ace { $order }.
goal_both =
    Clear the table of all { $cards } cards. Of these, { $climbing } climb from ace to king on the foundations, each pile { $colour_or_suit }. The other { $others } must be built into { $runs ->
        [one] a run
       *[other] { $runs } runs
    }, from king down to ace { $order }.

## The policies. Each value of each policy has an entry named POLICY_VALUE, or the build fails.
## The guide puts them together in many ways, so each must be true whatever the other policies are.

builds_alternate = On the tableau, a card goes on one that is a rank higher and of the other colour.
builds_suit = On the tableau, a card goes on the next higher card of its own suit.
builds_any = On the tableau, a card goes on any card that is a rank higher.
# These three follow the words of start_down.
start_builds_alternate = in alternating colours.
start_builds_suit = in the same suit.
start_builds_any = by rank.
kings_only_yes = Only a king can go on an empty pile.
kings_only_no = Any card can go on an empty pile.
runs_alternate = Cards that go down in alternating colours form a run.
runs_suit = Cards that go down in one suit form a run.
runs_any = Cards that go down by rank form a run, whatever their suits.
in_runs_alternate = in alternating colours
in_runs_suit = in one suit
in_runs_any = in any suits
carries_run = You can move all of a run, or just its end.
carries_any = Any face-up card can move, however deep it lies. All the cards on it go with it, in order or not.
carries_single =
    Cards move one at a time, but you can move a run in one go if there is room to do it card by card. { $cells ->
        [0] One other empty pile lets you move two cards, and each further one doubles that.
       *[other] Count your empty free cells and add one: that many cards can move. Each other empty pile doubles the number.
    }
by_colour_yes = A colour foundation starts with an ace and climbs in that colour, in either suit. They stand in pairs, and each pair holds one red pile and one black.
by_colour_no = Any ace can start an empty foundation, which then climbs in that ace's suit.
in_by_colour_yes = in one colour
in_by_colour_no = in one suit
take_back_yes = The top card of a foundation can come back down to the tableau.
take_back_no = A card that has gone up never comes back.
runs_leave_yes = It goes by itself, though a setting keeps it down until you send it.
runs_leave_no = It waits until you move it.
deals_rows_yes =
    { stock_cards }, enough for { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }. A press deals one face up on every pile, from left to right. There is no redeal.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = You may deal whenever you like, and empty piles get a card too.
deals_to_spaces_no = The stock won't deal while a pile is empty, so fill every pile first.
score_klondike = Each card that goes up earns 10 points.
score_diavolo = Each card that goes up earns 10 points. A move from pile to pile costs 1, unless it turns a card up.
score_spider = You start with 500 points, pay 1 for each move or deal, and gain 100 for each finished run that goes up.
score_vegas = The dollars are only pretend. You pay ${ $cards } for the deal, and get $5 back for each card that goes up.
shuffle_standard = A deal's number always gives the same cards, so a friend can play the same deal.
shuffle_microsoft = The cards are shuffled as in Microsoft's FreeCell. On FreeCell's table, the deal numbers that its players know give the same cards here.

## Enough to start

start_down = Build down
start_carries_any = Move any face-up card,
    .text = with all the cards on it, in order or not.
start_carries_single = Move one card at a time,
    .text = or a run if there is room to move it card by card.
start_unbroken = Keep your runs whole
    .text = where you can: cards move together only { $order }.
start_cells = Park a card
    .text = in a free cell to reach the cards under it.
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
            [endless] from the stock, { at_a_time }, for as many passes as you like.
            [one] from the stock, { at_a_time }. You get only one pass.
           *[other] from the stock, { at_a_time }. You get { $passes } passes.
        }
at_a_time =
    { $draw ->
        [1] one at a time
       *[other] { $draw } at a time
    }
start_choice = Don't hurry cards up.
    .text =
        { $take_back ->
            [yes] Keep a card in the piles if another card needs to lie on it. You can also take it back.
           *[no] Keep a card in the piles if another card needs to lie on it. You can't take it back.
        }

## The table

table = The table
table_label =
    A fresh deal, with { $foundations } empty foundations above { $piles ->
        [one] one pile
       *[other] { $piles } piles
    }.
cells = Free cells
    .text =
        { $cells ->
            [one] One place that holds one card.
           *[other] { $cells } places that each hold one card.
        }
colours = Colour foundations
    .text =
        { $pairs ->
            [one] One pair, built up from the aces.
           *[other] { $pairs } pairs, built up from the aces.
        }
suits = Foundations
    .text =
        { $foundations ->
            [one] One pile, built up from an ace.
           *[other] { $foundations } piles, built up from the aces.
        }
sequences = Run foundations
    .text = A place for each finished run.
waste = Waste
    .text = The cards turned from the stock. Only the top one can be played.
tableau = Tableau
piles =
    { $piles ->
        [one] One pile, where the work is done.
       *[other] { $piles } piles, where the work is done.
    }
face_down_some = A face-down card turns up as soon as you uncover it.
face_down_none = Every card in them is face up.
stock = Stock
stock_cards =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
stock_draws =
    { $draw ->
        [1] { stock_cards }, turned one at a time.
       *[other] { stock_cards }, turned { $draw } at a time, or fewer at the end.
    }
stock_passes =
    { $passes ->
        [endless] When it runs out, press it to turn the waste back over, unshuffled, as often as you like.
        [one] You go through it only once.
       *[other] When it runs out, press it to turn the waste back over, unshuffled. You get { $passes } passes in all.
    }

## The rules, section by section. A heading without a .text stands over sentences about policies.

building = Building down
carrying = Moving several cards
breaking = Broken runs
    .text = You may put a card where it doesn't continue a run, and often must. But the cards then don't move together: those underneath are shaded, and wait until you lift it off.
using_cells = Free cells
    .text = A free cell holds any one card, until you play it to the tableau or a foundation. Empty your cells again as soon as you can: they are your room to work.
spaces = Empty piles
    .text = Empty piles give you room to work: park cards there while you sort a pile, then try to empty them again.
dealing = Dealing a row
rows_land = The new cards land on your runs whether they fit or not, so tidy up first.
drawing = Drawing { $draw } at a time
draw_top = You see all the cards you turn, but must play the top one to reach the next.
draw_shifts = Each card taken from the waste shifts those after it, so the next pass brings different ones to the top.
climbing = Building up
sending = Finished runs
finished_run = When a run reaches from king to ace { $order }, all 13 cards go to a run foundation, and never come back.
choice = Foundation or run?
choice_colours = There are { $cards } red 6s, and as many of every other rank and colour. Of these, { $up } must end on the foundations and { $in_runs } in runs. Which goes where is up to you, and that choice is the game.
choice_suits = There are { $cards } cards of each rank. Of these, { $up } must end on the foundations and { $in_runs } in runs, so think before you send one up.
trap =
    { $runs ->
        [2] The third-run trap
       *[other] One run too many
    }
    .text =
        A win has { $runs ->
            [one] one run under a red king and one under a black
           *[other] { $runs } runs under red kings and { $runs } under black
        }. Sending up one more of a colour is legal, but it takes cards that the foundations need, and the game is lost. The table warns you first.
scoring = The score
points_turned = Turning a face-down card up earns 5.
points_waste = A card played from the waste to the tableau earns 5.
points_back_klondike = Taking a card back costs 15.
points_back_diavolo = Taking a card back costs 10.
points_redeal_klondike =
    { $draw ->
        [1] Each redeal costs 100.
       *[other] The first two redeals are free, and any more cost 20 each.
    }
points_redeal_diavolo = Each redeal costs 50.
deal_numbers = Deal numbers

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
picture_builds_alternate = A red 7 goes on a black 8.
picture_builds_suit = A 7 goes on the 8 of its suit.
picture_builds_any = A 7 goes on an 8.
picture_not_alternate = The colours must alternate.
picture_not_suit = The suit must be the same.
picture_wrong_rank = It must be one rank lower.
picture_space = Only a king can go on an empty pile.
picture_any_space = It needn't be a king.
picture_run = A run moves as one.
picture_buried = The jack is buried under the 4.
picture_carried = The jack takes the 4 and the 9 along.
picture_by_cell = One empty cell lets two cards move.
picture_by_space = One empty pile lets two cards move.
picture_no_room = Three cards need more room.
picture_off_run = The 8 takes any 7.
picture_broken_run = These two are not a run.
picture_cell = An empty cell takes any card.
picture_full_cell = A cell holds only one card.
picture_fan = Playing the 5 frees the jack.
picture_colour = A diamond can follow a heart.
picture_other_colour = A red pile stays red.
picture_pair = A black ace completes the pair.
picture_pair_taken = This pair has its red pile.
picture_ace = An ace starts the pile.
picture_suit = The next card of the suit.
picture_other_suit = The pile keeps to its suit.
picture_finished = King to ace, moved whole.
picture_either = Up on the 5, or down on the 7, where it can hold another 5?
picture_too_many =
    { $count ->
        [one] A red king has gone already.
       *[other] { $count } red kings have gone already.
    }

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
        [c] { $card } in a free cell
    }
empty_label =
    { $kind ->
       *[t] an empty pile
        [f] an empty foundation
        [s] a run foundation
        [c] an empty free cell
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
ask_open = Can I still win?
    .text = This searches ahead for you, so a win then counts as helped.
keyboard = Keyboard
    .text = Every move has a key. Press { $key } for the list.
help_key = ?

## The last headings

strategy = Strategy
odds = The odds
relatives = The rest of the family
