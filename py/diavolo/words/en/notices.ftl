## The line of news under the cards, and its buttons.

no_storage = This browser can't save your game, so it will be lost when you close the page.
disk_full = This device can't save your moves, perhaps because it is full. You can play on, but don't close the page.
unsaved = Not saved
saved_again = Saving works again, and all your moves are saved.
seven_days = This browser deletes saved games if you stay away for a week. Export yours, or add the game to your home screen or Dock.
frame_forgets = Games played inside this site are lost when you close the browser. To keep them, play on the game's own page.
own_tab = Open the game's own page
empty_app = Your earlier games aren't in this app yet. In your browser, export them to a file. Then import that file here.
import = Import
two_ways = This game was open twice, and you made different moves in each. Both versions are saved.
show_both = Show games
reading_results = Reading your results…
bad_save =
    { $fault ->
        [newer] One saved game needs a newer version of this site. It has not been deleted.
       *[damaged] One saved game is damaged and can't be opened. It has not been deleted.
    }
save_gone = That game can no longer be opened
offline = Ready to play offline.
update = A new version of the game is ready. It starts on your next visit.
bad_link = Something is wrong with this link. { $cause }.
link_in_part =
    { $count ->
        [one] Only the link's first move could be played.
       *[other] Only the link's first { $count } moves could be played.
    } { $cause }.
link_cut_short = The end of the link is missing, so ask for it again
link_shared = This game came from a link. You can play on, but a win won't count in your win rate.
link_punctuated = The link ended with a punctuation mark, which was ignored.
link_played_on = You have played this game further. Here it is as you left it.
back_to_link = Undo back to move { $number }
moves_need_deal = The link has moves but no deal number
bad_look = { $text } is not a { $name }; the choices are { $choices }
message_too_long = A message may be { NUMBER($limit, useGrouping: "true") } characters long at most
message_not_json = A message must be a plain object that JSON can hold
unknown_command = { $text } is not a command; the commands are new-game, theme and share
displaced = Your game of deal { $deal } is saved.
kept = Your last game is saved.
resume = Resume it
review_it = Review it
restarted = Back at the start of this deal.
dealt_random = A random deal.
dealt_graded =
    { $grade ->
        [easy] This is an easy deal, and it can be won.
        [medium] This is a medium deal, and it can be won.
       *[hard] This is a hard deal, but it can be won.
    }
dealt_winnable = This deal can be won.
dealt_unproven = No winnable deal was ready, so this is a random one.
grade_earned =
    { $grade ->
        [easy]
            { $count ->
                [one] You have won 1 easy deal.
               *[other] You have won { $count } easy deals.
            } You are ready for a medium one.
       *[medium]
            { $count ->
                [one] You have won 1 medium deal.
               *[other] You have won { $count } medium deals.
            } You are ready for a hard one.
    }
try_grade =
    { $grade ->
        [medium] Try Medium
       *[hard] Try Hard
    }
nudge =
    { $way ->
        [back] Stuck? Try taking a card back.
        [stock] Stuck? Try the stock again.
        [waste] Stuck? Try playing the card on the waste.
        [up] Stuck? Look for something to send up.
       *[piles] Stuck? Try moving cards between the piles.
    }
seeking_deal = Looking for a deal that can be won…
no_winnable_deal = No winnable deal was found in time. Try again, or play a random deal.
planning = Looking for a good move…
play_hint = Play it
# $count is at least 2.
play_plan = Play { $count } moves
one_move = One move
better_move =
    { $count ->
        [one] The better move that you were shown: { $move }.
       *[other] The better way that you were shown: { $count } moves, ending with { $move }.
    }
keeps_win =
    { $count ->
        [one] After { $move }, you can still win.
       *[other] After the { $count } moves shown, you can still win. The last is { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Play { $move } to reach the point where your game was decided.
       *[other] Play these { $count } moves, ending with { $move }, to reach the point where your game was decided.
    }
help_costs = For this, the computer looks at the hidden cards. If you use it, a win won't count in your win rate.
help_costs_open = For this, the computer looks for a solution. If you use it, a win won't count in your win rate.
show_me_costs_day = If you watch the solution, this deal won't count for your streak or your win rate.
ask_anyway = Ask anyway
help_anyway = Use it anyway
thinking = Checking whether you can still win… You can play on instead.
seeking_win = Looking for a way to win… You can play on instead.
already_won = This game is won.
well_played = Well played.
verdict =
    { $verdict ->
        [winnable] Yes, this game can still be won.
        [lost] No. Whatever you play from here, the game is lost.
       *[unknown] I don't know. I found no way to win, but there may be one. Play on, and ask again later.
    }
light =
    { $verdict ->
        [winnable] Winnable
        [lost] Lost
        [unknown] Don't know
       *[busy] Thinking
    }
dead_end = This game can no longer be won.
show_me = Show me
showing =
    { $count ->
        [one] This is a way to win. 1 move is left.
       *[other] This is a way to win. { $count } moves are left.
    }
pause = Pause
play_on = Play
step = Next move
faster = Faster
slower = Slower
skip = Skip to the end
back_in_own_game = Back in your own game.
take_me_back = Take me back
looking_back = Looking for the last position that can be won…
taken_back =
    { $count ->
        [one] You are back 1 move. From here the game can still be won.
       *[other] You are back { $count } moves. From here the game can still be won.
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
reviewing = Finding the moves that decided the game…
review_at = After move { $number }
review_chance = After move { $number }: a { $percent }% chance to win
review_graph = That is an ordinary player's chance, judged from the cards seen so far.
review_verdict =
    { $verdict ->
        [winnable] With the best play, it is still winnable.
        [lost] From here the game can't be won.
       *[unknown] It isn't known whether the game can be won from here.
    }
review_never_slipped = None of your moves lost the game.
review_mistake =
    { $rank ->
        [1] Biggest mistake
        [2] Second biggest mistake
       *[other] Third biggest mistake
    }: move { $number }, chance −{ $points }%
review_luck = Bad luck at move { $number }: your chance fell by { $points }%
review_best = Your best decision: move { $number }
review_fatal = The turning point: move { $number }
review_early_deal = Move { $number }: you dealt a row too early
review_losing_move = { CAPITAL($played) } lost the game.
welcome = Like Klondike, except…
    .text =
        Half of two decks go to foundations, by colour.
        The rest make four runs, from king to ace.
        You choose which card goes where.
tip_start = Drag a card, or tap it to send it to its best place. Tap the face-down stock to draw a card.
tip_run = A glowing run is finished. Tap it to send it to a { LETTER(13) }→{ LETTER(1) } place.
tip_either_or = Don't send every card to a foundation. Half of them must stay in the piles, to make runs.
tip_pairs = Foundations build by colour: any black 2 goes on any black ace. Each pair has one red pile and one black.
tip_last_pass = This is your last time through the stock. A card that you skip now may be lost for good.
tip_space = Only a king, alone or leading a run, can go on an empty pile.
tip_any_space = Any card or run can go on an empty pile. Every pile needs a card before you deal.
tip_mixed = A card goes on any suit, but only a run in one suit moves together. A shaded card can't move until you uncover it.
displaced_same = Your own game of this deal is saved.
other_game = You have a game of { $game } under way.
your_turn = Your turn: play on from here, if you like.
return = Back to where I was
in_turn = { $first } { $second }
bad_figure = { $text } is not a score or time to beat. It must be a whole number of up to six digits
bad_share = { $text } is not an address to share, which starts with https:// or http://, and has no spaces and at most { $limit } characters
to_beat =
    { $timed ->
        [yes] The score to beat is { $score }, made in { $time }.
       *[no] The score to beat is { $score }.
    }
not_on_this_site = That is part of { $game }, which this site doesn't have
to_my_game = Back to my game
try_a_puzzle = Try a puzzle
next_puzzle = Next puzzle
puzzle = Puzzle { $number }
todays_puzzle = Today's puzzle
puzzle_title = Puzzle { $number }: { $theme }
find_the_win = Find the way to win
puzzle_task = You can see every card. The obvious move loses, so look for a better one.
puzzle_stock = The stock holds, in order, { $cards }.
puzzle_on = Good: it can still be won. Go on.
puzzle_fails = That move loses
puzzle_solved = Solved!
rating_change =
    { $way ->
        [up] Rating { $rating }, up { $by }
        [down] Rating { $rating }, down { $by }
       *[level] Rating { $rating }
    }
try_again_here = Try again
not_fetched = That feature couldn't be downloaded. Check your connection, and try again.
won_before =
    { $scored ->
        [yes] You have already won this deal, with a score of { $score }.
       *[no] You have already won this deal.
    } Another win is listed as a replay.
downloading = That feature is still downloading… You can play on meanwhile.
event_dropped = Something went wrong, and your last action was not carried out. Your game is as it was before.
moved = This site has moved. To keep your games, press “Export to a file” here. Then import that file at the new address.
to_new_site = Open the new address
moved_here = This is the site's new address. To get your games back, import the file that you exported at the old one.
