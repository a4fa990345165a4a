## Measured advice and odds. A game's page shows every entry named GAME_advice_… and then every
## GAME_odds_…, in the order of this file.

diavolo_advice_keep_a_place = Keep a place for the cards to come
    .text = Don't send a red 6 up while it is the only place for a black 5 that you have yet to play. Wait until sending it lets another card move. This alone took a simple player from 10% of games won to 30%.
diavolo_advice_take_back = Take cards back
    .text = Before you draw, look at the foundations: a card brought back down may be just the place that the waste's card, or a whole pile, needs. This alone took the same player from 10% to 32%.
diavolo_advice_dig = Dig in the deepest pile
    .text = When you have a choice of moves, begin with the pile that hides the most cards. This alone took the same player from 10% to 18%.
diavolo_advice_plan = Remember the stock, and plan the pass
    .text = The second and third passes bring the cards in the order you have already seen. Choose what to play by what it lets you play next. Planning ahead took a strong player from 84% to 95%.
diavolo_odds_solver = Nearly every deal can be won. Our solver, which sees every card, won all of the first 10,000.
diavolo_odds_habits = Real play is harder, because you must choose before you know. Nearly every card can go either up or into a run, and which is right depends on cards that are still face down. A simple computer player that sends up all it can, and never takes a card back, won only 10% of 400 deals. With good habits, the first three above among them, it won 58%.
diavolo_odds_hints = The Hint button sees only what you have seen, but it remembers the whole stock and never misses a card that could come back. Following it, with no undo, won 969 of 1,000 deals.

rouge-et-noir_odds_solver = Our solver, which sees every card, won all of the first 100 deals. Real play is much harder: each row covers your work with cards that you couldn't foresee, and nothing comes back from a foundation.
rouge-et-noir_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 416 of 1,000 deals: about 42%.

double-klondike_odds_solver = Nearly every deal can be won. Our solver, which sees every card, won 299 of 300, and ran out of time on the other.
double-klondike_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 298 of 300 deals: about 99%.

klondike_odds_solver = With every card known, about 90% of deals can be won: our solver won 1,806 of 2,000, proved 189 lost and left 5 undecided. In real play you must choose without seeing the face-down cards, so fewer are won.
klondike_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 223 of 300 deals: about 74%.

klondike-3_odds_solver = With every card known, about 82% of deals can be won: our solver won 1,634 of 2,000, proved 312 lost and left 54 undecided. In real play you must choose without seeing the face-down cards, so far fewer are won.
klondike-3_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 234 of 500 deals: about 47%.

spider-1_odds_solver = Our solver, which sees every card, won all of the first 100 deals.
spider-1_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 4,746 of 5,000 deals: about 95%.

spider-2_odds_solver = Our solver, which sees every card, won 98 of the first 100 deals and ran out of time on the rest.
spider-2_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 622 of 1,000 deals: about 62%.

spider-4_odds_solver = Our solver, which sees every card, won 79 of the first 100 deals and ran out of time on the rest.
spider-4_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won 99 of 500 deals: about 20%.
