## Reading records. $file is a name, or standard_input.

standard_input = standard input
no_record = There is no record in { $file }
# $reason is the system's own English; $code names it for other languages, as in ENOENT.
unreadable = Could not read { $file }: { $reason }
array_too_large = An array may be { $megabytes } MB at most, and this one is larger; use JSON Lines, with one record on each line
# The first goes to standard error, and the second stands in place of the answer.
bad_record = record { $number } (line { $line }): { $cause }
refused = Record { $number } was refused: { $cause }
working = Working on record { $number }: { $seconds } s
no_games_in_export = This export holds no game

## deal, moves and replay

deal = { $game }, deal { $number }
stock = stock
redeals = redeals
redeals_left = { $count } left
no_limit = no limit
no_moves = No legal moves
# $start is a game, or a deal of one.
outcome =
    { $start }: { $won ->
        [yes] won
       *[no] not won
    } after { $count ->
        [one] 1 move
       *[other] { $count } moves
    }

## solve

lost = Lost: no line of play wins
undecided = Unknown: neither a win nor a loss was proven within { $seconds } s and the memory cap
winnable =
    Winnable in { $count ->
        [one] 1 move
       *[other] { $count } moves
    }:
already_won = Winnable: the game is already won
play_it = This link opens the game with the line played. Use Undo and Redo to go through it:

## hint --follow

verdict_won =
    { $count ->
        [one] Won in 1 move.
       *[other] Won in { $count } moves.
    }
verdict_ended =
    { $count ->
        [one] The hints end after 1 move, without a win.
       *[other] The hints end after { $count } moves, without a win.
    }

## survey

past_last_deal = { $count } deals from { $first } run past the last, { $last }
verdict =
    { $verdict ->
        [winnable] winnable
        [lost] lost
        [won] won
        [ended] not won
       *[unknown] unknown
    }
tally = { $count } { verdict }
progress = { $done }/{ $total } deals in { $seconds } s: { $tallies }
survey =
    { $game }, deals { $first } to { $last }, { $player ->
        [coach] following the coach
       *[solver] the solver, { $seconds } s a deal
    }
interval =
    95% interval for the share { $player ->
        [coach] won
       *[solver] winnable, whichever way the unknown deals fall
    }: { $low } to { $high }
median = Median time for a deal: { $milliseconds } ms

## build and serve

wrote_site = Wrote the site to { $folder }
serving = Play at { $address } (Ctrl+C stops)
