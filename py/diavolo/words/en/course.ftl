## The Learn screen.

learn = Learn
learn_detail = Course and puzzles
# $step is lesson_detail, mistakes_due, more_drills, all_solved, or the name of a stage's step.
next_step = Next step: { $step }
stages_done = The course: { $count } of { $of } done
stage =
    { $done ->
        [yes] Stage { $number }, done
       *[no] Stage { $number }
    }
lesson = The rules
lesson_detail = a lesson of 3 minutes
own_mistakes = Your own mistakes
mistakes_due = { $count } to try again
more_drills = more drills
all_solved = endings to solve
practice = More practice
drills = Drills
puzzles_detail = Endings to solve
solved = { $count } of { $of } done
drills_about = Each drill is one choice from the middle of a game. The cards that you can see tell you which way is best.
mistakes_waiting =
    { $count ->
        [0] Mistakes from your own games come back as drills on later days, until you get them right.
        [one] One mistake from your own games will keep coming back, until you get it right.
       *[other] { $count } mistakes from your own games will keep coming back, until you get them right.
    }

## The habits. Each has a short name, and a rule that a program could follow.

keep_down = Keep a card down
    .rule = Keep a card in the piles while it is the only place for a card still to come. Send it up only if that frees a move.
take_back = Take a card back
    .rule = Before you draw, look at the foundations. Take a card back if the waste's card or a whole pile can then move.
dig_deep = Dig deep
    .rule = When you have a choice, move from the pile with the most face-down cards. Play the waste's card last.
third_run = Count the kings
    .rule = Send up two runs under red kings and two under black, never a third. Until the last pass, don't give the last empty pile to a drawn king whose colour has more runs.
plan_pass = Plan the last pass
    .rule = In the last pass, read the next { $count } cards of the stock. Choose the move that lets you play the most cards.
missed_move = Miss nothing
    .rule = Before you draw, try the waste's card and each pile.
make_way = Make way
    .rule = Before you draw, ask whether sending a card up, or moving part of a run, would free another card.
keep_place = Save the place
    .rule = Before you fill a place, ask which other card is waiting for it.

## The steps of a stage, and their buttons.

example = Example
drill_of = Drill { $number } of { $count }
whole_deal = A whole deal
show_how = Show me how
# $reason is a whole sentence, and $tempting is a move. The table marks the better moves.
guided =
    Tempting: { $tempting }.
    Better: { $reason }
your_turn = Your turn
next_drill = Next drill
next = Go on
play_deal = Play a deal
skip_deal = Skip the deal
skip_deal_detail = The whole deal that ends “{ $stage }”
about_deal = Try your new habit on this deal. { $rule }
stage_won = That finishes this stage of the course.
next_stage = Next stage

## A drill. $best and $tempting are an ordinary player's chances of winning, in percent.

drill = Drill { $number }
task = Find the best move. It may be to draw.
task_last_pass = This is the last pass. Find the best move.
coming_cards = The next cards in the stock are { $cards }.
go_on = Good. Now make the move that this was for.
right = That's right!
found = { FOUND($reason) }
worth = An ordinary player then wins { $best }% of games, not { $tempting }%.
press = Press “{ $button }” to go on.
tempting = That is tempting, but it cuts an ordinary player's chance from { $best }% to { $tempting }%
wrong = There is a better move. Try again
idle = That move is allowed, but another choice matters more here

## A mistake from one of the player's own games.

own_label = Your game
own_title = Deal { $deal }, move { $number }
same_again = That is what you played then. There is a better move
mended = This one won't come back.
comes_back = It will come back on another day.

## Why the best way is best. $better is one of the better ways in review.ftl.
## .found says the same once the player has made the move.

better_play = { CAPITAL($better) }.
    .found = You were right to { $better }.
plain_reason = The best move: { $move }.
third_run_stays = Two runs under { PLURAL($king) } have gone, so the foundations need the cards in { $source }.
    .found = { third_run_stays }
run_may_go =
    Send the run in { $source }: { $count ->
        [0] no run has
       *[other] only one run has
    } gone under { NAME($king, article: "a") }.
    .found = That run could go, because a win needs two runs under { PLURAL($king) }.
space_for_other_king = More runs have { PLURAL($king) } already, so keep the last empty pile for { NAME($other, article: "a") }.
    .found = More runs have { PLURAL($king) } already, so it was right not to give them the last empty pile.
place_for_coming_card =
    { CAPITAL(NAME($card, article: "a")) } comes { $count ->
        [one] next
       *[other] in { $count } draws
    }, for the last time. { $has_place ->
        [yes] Keep a place for it.
       *[no] Make a place for it now.
    }
    .found = { CAPITAL(NAME($card, article: "a")) } comes for the last time, and you have a place for it.

## Links and `diavolo drills`.

bad_drill = There is no drill { $text }: they run from 1 to { $last }
bad_stage = The course has no stage { $text }
heading = Drill { $number }: { $theme }
ways = Best: { $best }. Tempting: { $tempting }.
