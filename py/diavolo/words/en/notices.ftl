## The line of news under the cards, and its buttons.

no_storage = Nothing can be stored here, so this game lasts only until the page closes.
disk_full = Storage is full or out of order, so your moves aren't being saved. You can play on.
unsaved = Not saved
saved_again = Storage works again, and all your moves are saved.
seven_days = This browser deletes saves after a week away. Export yours, or add the game to your home screen or Dock.
frame_forgets = Inside another site, this browser forgets your games when it quits.
own_tab = Play in its own tab
empty_app = This app starts without your browser's saves. Export them there, then import them here.
import = Import
two_ways = Another tab played this game a different way. Both ways are kept.
show_both = Show games
reading_results = Reading your results…
bad_save =
    { $fault ->
        [newer] A save comes from a newer release. It is kept aside, untouched.
       *[damaged] A save was damaged. It is kept aside, untouched.
    }
save_gone = That game can no longer be opened
offline = Ready to play offline.
update = A new release is ready. It starts on your next visit.
bad_link = This link has a fault. { $cause }.
link_in_part =
    { $count ->
        [one] Only the link's first move could be played.
       *[other] Only the link's first { $count } moves could be played.
    } { $cause }.
link_cut_short = The link stops in the middle of a move
link_shared = A shared game: it counts apart from your own.
link_punctuated = The link's moves are all here, without the mark that followed them.
link_played_on = You have played on since this link, so here is your game.
back_to_link = Back to the link's move
moves_need_deal = It has moves but no deal number
bad_look = { $text } is not a { $name }; the choices are { $choices }
message_too_long = A message may be { NUMBER($limit, useGrouping: "true") } characters long at most
message_not_json = A message must be a plain object that JSON can hold
unknown_command = { $text } is not a command; the commands are new-game, theme and share
displaced = Your game of deal { $deal } is kept.
kept = Your last game is kept.
resume = Resume it
restarted = Back at the start of this deal.
dealt_random = A random deal.
dealt_graded =
    { $grade ->
        [easy] An easy deal, proven winnable.
        [medium] A medium deal, proven winnable.
       *[hard] A hard deal, proven winnable.
    }
dealt_winnable = This deal is proven winnable.
seeking_deal = Looking for a deal that can be won…
no_winnable_deal = The solver couldn't prove a deal winnable in time. Try again, or take a random one.
planning = Looking for a plan…
play_hint = Play it
play_plan = Play all
one_move = One move
better_move =
    { $count ->
        [one] The better move that you were shown: { $move }.
       *[other] The better way that you were shown: { $count } moves, ending with { $move }.
    }
keeps_win =
    { $count ->
        [one] { CAPITAL($move) } keeps the win.
       *[other] The { $count } moves shown keep the win. The last is { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] { CAPITAL($move) } leads to where your game turned.
       *[other] { $count } moves, ending with { $move }, lead to where your game turned.
    }
help_costs = This looks at the hidden cards, so a win would count as helped and not in your win rate.
ask_anyway = Ask anyway
help_anyway = Use it anyway
thinking = Thinking… A move cancels the question.
already_won = This game is won.
well_played = Well played.
verdict =
    { $verdict ->
        [winnable] Yes, seeing every card, this game can still be won.
        [lost] No. From here every line loses.
       *[unknown] I don't know: I found neither a win nor a proof that there is none.
    }
light =
    { $verdict ->
        [winnable] Winnable
        [lost] Lost
        [unknown] Don't know
       *[busy] Thinking
    }
dead_end = A dead end: no win is left.
show_me = Show me
showing =
    { $count ->
        [one] A winning line: 1 move to go.
       *[other] A winning line: { $count } moves to go.
    }
pause = Pause
play_on = Play
step = Step
faster = Faster
slower = Slower
skip = Skip
back_in_own_game = Back in your own game.
take_me_back = Take me back
looking_back = Looking for the last position that can be won…
taken_back =
    { $count ->
        [one] Back 1 move, to the last position known to be winnable.
       *[other] Back { $count } moves, to the last position known to be winnable.
    }
never_winnable = This deal could never be won, however it was played.
none_known = I don't know of any position in this game that can be won.
review = Review
timeline = Move
earlier = Earlier move
later = Later move
try_again = Try again from here
next_stop = Next
playing_from = Playing on from move { $number }.
better_kept = Move { $number } could have been played better.
try_it = Try it
reviewing = Working out where the game turned…
review_at = After move { $number }
review_chance = After move { $number }: { $percent }% for an ordinary player
review_graph = That is the chance of winning, from the cards seen so far.
review_verdict =
    { $verdict ->
        [winnable] With the best play, it is still winnable.
        [lost] From here it is proven lost.
       *[unknown] The solver hasn't settled this position.
    }
review_never_slipped = The win never slipped away.
review_mistake =
    { $rank ->
        [1] Costliest
        [2] Second costliest
       *[other] Third costliest
    }: move { $number }, −{ $points }%
review_luck = Not your fault: move { $number }, −{ $points }%
review_best = Your best decision: move { $number }
review_fatal = The turning point: move { $number }
review_early_deal = Move { $number }: you dealt with this still to do
review_losing_move = { CAPITAL($played) } lost the game.
welcome = Like Klondike, except…
    .text =
        To win, send half the cards up, by colour.
        Make the rest into four runs, king to ace.
        Which card goes where is up to you.
tip_start = Drag a card, or tap it to send it to its best place. Tap the stock for more.
tip_run = A glowing run is finished. Tap it to send it to a { LETTER(13) }→{ LETTER(1) } place.
tip_either_or = A card can go up now, or stay down for a run. Half of all cards must stay down.
tip_pairs = Foundations stand in pairs, one red and one black. Either suit of the colour will do.
tip_last_pass = This is the last pass: a card you leave in the waste may stay buried.
tip_space = Only a king, alone or leading a run, can fill a space.
tip_any_space = Any card or run can fill a space. Every pile needs a card before you deal.
tip_mixed = A card goes on any suit, but only a run in one suit moves together. The shaded cards must wait.
displaced_same = Your own game of this deal is kept.
other_game = You have a game of { $game } under way.
your_turn = Your turn: play on from here, if you like.
return = Back to where I was
in_turn = { $first } { $second }
bad_figure = { $text } is not a figure to beat, which is a whole number of up to six digits
bad_share = { $text } is not an address to share, which starts with https:// or http://, and has no spaces and at most { $limit } characters
to_beat =
    { $timed ->
        [yes] The score to beat is { NUMBER($score, useGrouping: "true") }, made in { $time }.
       *[no] The score to beat is { NUMBER($score, useGrouping: "true") }.
    }
not_on_this_site = That is part of { $game }, which this site doesn't have
to_my_game = To my game
try_a_puzzle = Try a puzzle
next_puzzle = Next puzzle
puzzle = Puzzle { $number }
todays_puzzle = Today's puzzle
puzzle_title = Puzzle { $number }: { $theme }
find_the_win = Find the way to win
puzzle_task = Every card is on show, and the tempting move loses.
puzzle_stock = The stock holds, in order, { $cards }.
puzzle_on = Good: it can still be won. Go on.
puzzle_fails = That loses
puzzle_solved = Solved!
try_again_here = Try again
not_fetched = That part of the game couldn't be fetched. Check your connection, and try again.
won_before =
    { $scored ->
        [yes] You have already won this deal, with a score of { NUMBER($score, useGrouping: "true") }.
       *[no] You have already won this deal.
    } Another win is listed as a replay.
downloading = Downloading that part of the game… You can play on.
event_dropped = Something went wrong, and your last action was not carried out. Your game is as it was before.
moved = This site has moved. To take your games along, export them to a file, and then import it at the new address.
to_new_site = Open the new address
moved_here = This is the site's new address. To get your games back, import the file that you exported at the old one.
