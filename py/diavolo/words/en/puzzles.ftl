bad_number = There is no puzzle { $text }: they run from 1 to { $last }
bad_day = { $text } is not a date such as 2027-01-31

## The themes. An idea is shown before the puzzle is solved, so it names no card.

theme_keep_down = Keep it down
idea_keep_down = A card that can go up may be worth more where it is.
theme_take_back = Take it back
idea_take_back = A card on a foundation is still in play.
theme_which_king = Which king?
idea_which_king = To win, send up only two runs with red kings and two with black.
theme_stock_order = The order of the stock
idea_stock_order = In the last pass, read the whole stock before you play.
theme_save_place = Save the place
idea_save_place = When two cards want one place, ask which of them can wait.
theme_keep_run = Keep the run
idea_keep_run = Don't hurry to send a finished run up. You may still need its cards.

## Why the right move works. $card is the one that the tempting move leaves stuck.

keep_down = Keep the { $kept } in the piles, so that the { $guest } can go on it. If you send it up, the { $card } is stuck.
take_back = Take the { $host } back, so that the { $guest } can go on it. If you draw first, the { $card } is stuck.
which_king = Send up the run with the { $free }. Keep the run with the { $kept }, because you need its cards to play the { $card }.
third_king = Two runs with { PLURAL($kept) } have gone up already. Take this one apart, to make room for the { $card }.
stock_order = Don't play the { $rival } yet. The { $card } needs that place, because the { $helper } comes too late to help.
save_place = The { $card } needs the place on the { $host }, and the { $rival } can wait for another.
keep_run = You need this run's cards to make room for the { $card }. If you send the run up first, that card is stuck.

## Why a try fails. Without $always, another line may leave another card stuck instead.

stuck =
    { $always ->
        [yes] The { $card } is stuck
       *[no] Some card must get stuck, and here it is the { $card }
    }: it can't go up, and no { $parent } is left for it to lie on, because { $copies }.
no_space =
    { $always ->
        [yes] The { $card } is stuck
       *[no] Some card must get stuck, and here it is the { $card }
    }: it can't go up, and no pile can be emptied for it.
third_run = You can't win now, because three runs with { PLURAL($king) } have gone up. Only one { $king } is left, and the foundations need two.

## Where the four are: the items of $copies.

buried =
    { $count ->
        [one] one is buried beneath it
       *[other] { $count } are buried beneath it
    }
coming =
    { $count ->
        [one] one is in the stock with no pile to go to
       *[other] { $count } are in the stock with no pile to go to
    }
covered =
    { $count ->
        [one] one can never be uncovered
       *[other] { $count } can never be uncovered
    }
up = { $count } can't be taken back from the foundations
gone =
    { $count ->
        [one] one has left in a finished run
       *[other] { $count } have left in finished runs
    }

## The command line.

heading = Puzzle { $number }: { $theme }
traps = First moves that lose: { $moves }
