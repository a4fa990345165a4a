## The menu and the other dialogs.

title_menu = Menu
title_settings = Settings
title_keys = Keyboard shortcuts
title_guide = How to play
title_games = Choose a game
title_new = Choose a deal
title_reset = Reset the statistics?
title_share = Share
title_pause = Paused
title_feedback = Feedback
title_data = Export and import
title_losing-run = This run would lose the game
machine_made = The translations from English are machine-made. If a word is wrong, please send a correction through Feedback.
language_unreached = That language couldn't be downloaded. Check your connection.
games = Choose a game
games_detail = Another kind of solitaire
today = Today
today_detail = Daily deals and a puzzle
today_detail_no_puzzle = A new deal every day
lesson = Learn in 3 minutes
puzzles = Puzzles
new = Choose a deal
new_detail = Easy, hard or your own cards
new_detail_ungraded = Winnable, or your own cards
statistics = Statistics
settings = Settings
waste = The waste
counter = Card counter
share = Share
pause = Pause
paused = The clock is stopped, and the cards are hidden until you continue.
end_pause = Continue playing
help = Get help
guide = How to play
keys = Keyboard shortcuts
data = Export and import
feedback = Feedback
about = About
exit_full_screen = Exit full screen
version = Version { $version }.
key = Key
key_does = What it does
games_kept = Each game keeps its own saves and statistics.
winnable = Winnable deal
winnable_detail = Known to have a solution
random = Random deal
random_detail = It may have no solution
kind_kept = From now on, “New game” gives the kind of deal that you choose here.
graded = Choose a difficulty. Each of these deals can be won
ungraded = Or a deal of any difficulty
grade =
    { $grade ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
deal_number = Deal number
deal_it = Deal
unfinished = Unfinished games
resume_deal = Resume deal { $deal }
# $when is a time such as "3 minutes ago".
begun = begun { $when }
last_played = last played { $when }
puzzle = Puzzle
todays_puzzle = Today's puzzle
other_dailies = Daily deals of all games
puzzles_about = Each puzzle is the end of a game, with every card showing. The obvious move loses, so look for the one that wins.
puzzles_solved = { $count } of { $of } solved
by_idea = By idea
all_puzzles = All puzzles
puzzle_range = { $first }–{ $last }
solved = Solved
puzzle_rating = Your rating is { $rating }
no_puzzle_rating = Try one to get a rating
course = The course
stages_done =
    { $count ->
        [0] Start here
       *[other] { $count } of { $of } stages done
    }
dailies_about =
    { $proven ->
        [yes] Everyone gets the same deals, and each can be won.
       *[no] Everyone gets the same deals.
    } Your streak counts the days in a row on which you win one. You have 24 hours from your first move. If you win a past day's deal, the calendar circles that day, but your streak doesn't change.
day_streak =
    { $count ->
        [0] Win one of today's games to start a streak.
       *[other]
            { $count ->
                [one] A streak of 1 day.
               *[other] A streak of { $count } days.
            } { $won ->
                [yes] See you tomorrow!
               *[no] Win one today to keep it.
            }
    }
standing =
    { $standing ->
        [won] Won
        [late] Won late
        [shown] Won with Show me
        [begun] Started
       *[unplayed] Not played
    }
days_deal = { DATE($day, style: "day") }'s deal
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, won
        [late] { day }, won late
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Earlier month
later_month = Later month
all_games = All games
game = Game
percent = { $percent }%
rate_over_time = Win rate over time, of the last { $count } games: from { $first }% to { $last }%
best_score = Best score
running_total = Running total
time_played = Time played
by_grade = Results by difficulty
grade_heading = Deals
accuracy_about = Accuracy runs from 0 to 100. It measures your choices, and leaves luck out.
accuracy_of_one = Your accuracy was { $accuracy } in your last game.
accuracy_trend =
    { $count ->
        [one] Your accuracy was { $accuracy } in your last game
       *[other] Your accuracy averaged { $accuracy } in your last { $count } games
    }, { $way ->
        [up] up from { $before }
        [down] down from { $before }
       *[level] the same as before
    }.
games_ago =
    { $count ->
        [one] 1 game earlier
       *[other] { $count } games earlier
    }
latest_game = Last game
practise_habit = Practise this
habit = A habit to work on
habit_count =
    { $count ->
        [one] It was your biggest mistake in one recent game.
       *[other] It was your biggest mistake in { $count } of your latest games.
    }
reset = Reset the statistics…
reset_about =
    { $puzzles ->
        [yes] This erases the results, best scores and accuracy of every game. Your saved games, course, puzzles and calendar stay. To keep a copy, first press “Export to a file”.
       *[no] This erases the results and best scores of every game. Your saved games and calendar stay. To keep a copy, first press “Export to a file”.
    }
keep_statistics = Keep them
reset_now = Erase them
reset_done = The statistics are reset.
played = Played
won = Won
win_rate = Win rate
streak = Streak
best_streak = Best streak
won_without_undo = Won without undo
best_time = Best time
fewest_moves = Fewest moves
won_with_help = Won with help
nothing_yet = –
no_results = Your results will appear here. A game counts from its first move.
recent_results = Recent results
recent_deals = Recent deals
outcome =
    { $outcome ->
        [won] Won
        [helped] Won with help
        [lost] Not won
        [replay] Replay
        [shared] Shared game
       *[playing] In play
    }
legend = { outcome }: { $count }
how_counted =
    Each deal counts once, from its first move. Replays and shared games don't change your win rate or streak. { $dollars ->
        [yes] A game that you don't win counts too in the running total and the best score.
       *[no] Best scores and times come only from wins with no hint.
    }
result = Your result, without your moves
copy_result = Copy the result
share_with = Share…
result_deal = { $game }, deal { $deal }
result_day = { $game }, the deal of { day }
result_line =
    I won { $deal }: { NUMBER($score, useGrouping: "true") } points in { $time }, { $helped ->
        [yes] with the solver's help
       *[no]
            { $hints ->
                [0] with no hints
                [one] with 1 hint
               *[other] with { $hints } hints
            }
    }. Can you beat that? { $link }
embed = Embed this game
embed_about = Paste this line into your own page. It is free, and tracks nobody.
embed_line = The line to paste
copy_embed_line = Copy the line
embed_example = See an example
deal_link = This deal, from the start
copy_deal_link = Copy the deal's link
game_link = This game, with your moves
copy_game_link = Copy the game's link
too_long_to_share = A link holds { NUMBER($limit, useGrouping: "true") } moves at most, and this game has more.
copied = Copied.
copy_failed = The text is selected: copy it from there.
report = Report
copy_report = Copy the report
report_text =
    What happened:


    Version: { $version } ({ $release })
    Browser: { $browser }
    Game: { $link }
open_contact = Copy and get in touch
feedback_contact = Paste this report into your message. Nothing is sent until you send it.
feedback_alone = Copy this report and send it to whoever runs this site. Nothing is sent from here.
data_kept = Your games, statistics and settings are kept in this browser, and nowhere else. To move them to another browser, export them here and import the file there.
export = Export to a file
exported = The file is on its way to your downloads.
import = Import a file
import_adds = An import adds to the games and results that are here.
imported_nothing = Every game and result in that file was here already.
imported =
    Imported { $games ->
        [one] 1 saved game
       *[other] { $games } saved games
    } and { $results ->
        [one] 1 result
       *[other] { $results } results
    } that weren't here.
kept_aside =
    { $count ->
        [one] 1 saved item can't be opened. It has not been deleted, and an export includes it.
       *[other] { $count } saved items can't be opened. They have not been deleted, and an export includes them.
    }
bad_file = Nothing was changed. { $cause }.
file_too_large = The file is over { $limit } MB
file_not_json = This is the wrong kind of file, or part of it is missing
file_not_ours = The file is not an export of this game
file_newer = The file needs a newer version of this site
no_room = This browser's storage has no room for all that is in the file
importing = Checking the file: { $percent }%
import_stopped = The import was stopped. Nothing was changed.
entry_unread =
    { $fault ->
        [newer] The saved item { $key } needs a newer version of this site. It has not been deleted.
       *[damaged] The saved item { $key } is damaged. It has not been deleted.
    }
entry_unplayable = { $game }, deal { $deal }, can't be opened. It has not been deleted. { $cause }.
more_aside =
    { $count ->
        [one] 1 more item can't be opened.
       *[other] { $count } more items can't be opened.
    }
other_settings = The file has other settings. Do you want them here?
setting = { $name }: { $value }
take_settings = Use the file's settings
keep_settings = Keep mine
settings_taken = The file's settings are now yours.
settings_kept = Your settings are as they were.
waste_order =
    { $count ->
        [0] The waste is empty.
        [one] One card has been turned.
       *[other] { $count } cards, in the order they were turned. The last is on top.
    }
stock_order = These cards are still in the stock. The first one comes next.
counter_about = This shows where the cards that you have seen are. “Up” means on the foundations, and “Table” means face up in the piles.
counter_about_table = This shows where the cards that you have seen are. “Table” means face up in the piles.
count_rank = Rank
losing_run = You have already sent up two runs that start with { PLURAL($king) }. To win, the other two must start with { PLURAL($other) }. This run's cards are needed on the foundations.
keep_run = Leave it in place
send_run = Send it anyway
show_me_detail = Watch how this game can be won from here.
take_me_back_detail = Go back to the last point where you could still win.
review_detail = Look through your moves, and see which ones mattered.
dealt_day = The deal of the day for { day }.
type_a_number = Type a number from 1 to { $last }
exported_in_frame = If no file is downloaded, this site doesn't allow it. Try again on the game's own page.
counter_runs = “In runs” means in the finished runs that you have sent up.
more_saves = Show { $count } more
exporting = Preparing the file…
resetting = Erasing your results…
import_finished = The file has been imported.
