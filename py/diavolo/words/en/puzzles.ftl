bad_number = There is no puzzle { $text }: they run from 1 to { $last }
bad_day = { $text } is not a date such as 2027-01-31

## The themes. An idea is shown before the puzzle is solved, so it names no card.

theme_keep_down = Keep it down
idea_keep_down = A card that can go up may be worth more where it is.
theme_take_back = Take it back
idea_take_back = A card on a foundation is still in play.
theme_which_king = Which king?
idea_which_king = Whether a finished run is free to go depends on the colour of its king.
theme_stock_order = The order of the stock
idea_stock_order = In the last pass, read the whole stock before you play.
theme_save_place = Save the place
idea_save_place = When two cards want one place, ask which of them can wait.
theme_keep_run = Keep the run
idea_keep_run = A finished run is also thirteen cards that you may need.

## Why the right move works. $card is the one that the tempting move leaves stuck.

keep_down = Kept down, the { $kept } is a place for the { $guest }. Send it up, and the { $card } is stuck.
take_back = Taken back, the { $host } is a place for the { $guest }. Draw first, and the { $card } is stuck.
which_king = The { $free }'s run may go, but the { $kept }'s has cards that make way for the { $card }.
third_king = Two runs under { PLURAL($kept) } have gone, so this one is for taking apart: it makes way for the { $card }.
stock_order = The { $card } is drawn before the { $helper } can help it, and is stuck unless the { $rival } waits.
save_place = The { $card } needs the place on the { $host }, and the { $rival } can wait for another.
keep_run = The run's own cards make way for the { $card }. Send the run first, and that card is stuck.

## Why a try fails. Without $always, another line may leave another card stuck instead.

stuck =
    { $always ->
        [yes] The { $card } is stuck
       *[no] Some card must get stuck, and here it is the { $card }
    }: it can't go up, and no { $parent } is free. Of the four, { $copies }.
no_space =
    { $always ->
        [yes] The { $card } is stuck
       *[no] Some card must get stuck, and here it is the { $card }
    }: it can't go up, and no pile can be emptied for it.
third_run = Three runs under { PLURAL($king) } have gone. That leaves one { $king } for two foundations.

## Where the four are: the items of $copies.

buried =
    { $count ->
        [one] 1 lies under it
       *[other] { $count } lie under it
    }
coming =
    { $count ->
        [one] 1 in the stock has no pile to go to
       *[other] { $count } in the stock have no pile to go to
    }
covered =
    { $count ->
        [one] 1 is covered for good
       *[other] { $count } are covered for good
    }
up = { $count } can't come back down
gone =
    { $count ->
        [one] 1 went up in a run
       *[other] { $count } went up in runs
    }

## The command line.

heading = Puzzle { $number }: { $theme }
traps = First moves that lose: { $moves }
