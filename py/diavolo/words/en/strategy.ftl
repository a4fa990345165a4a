## Measured advice and odds. A game's page shows every entry named GAME_advice_… and then every
## GAME_odds_…, in the order of this file. The figures come from site/win_rates.toml.

# These two are for a game that has figures but no GAME_odds_… entry.
odds_solver = Our solver, which sees every card, won { NUMBER($solver_won, useGrouping: "true") } of the first { NUMBER($solver_deals, useGrouping: "true") } deals.
odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

diavolo_advice_keep_a_place = Keep a place for the cards to come
    .text = Don't send a red 6 up while it is the only place for a black 5 that you have yet to play. Wait until sending it lets another card move. This alone took a simple player from { $simple_percent }% of games won to { $keep_a_place_percent }%.
diavolo_advice_take_back = Take cards back
    .text = Before you draw, look at the foundations: a card brought back down may be just the place that the waste's card, or a whole pile, needs. This alone took the same player from { $simple_percent }% to { $take_back_percent }%.
diavolo_advice_dig = Dig in the deepest pile
    .text = When you have a choice of moves, begin with the pile that hides the most cards. This alone took the same player from { $simple_percent }% to { $most_hidden_percent }%.
diavolo_advice_plan = Remember the stock, and plan the pass
    .text = The second and third passes bring the cards in the order you have already seen. Choose what to play by what it lets you play next. Planning ahead took a strong player from { $strong_percent }% to { $planning_percent }%.
diavolo_odds_solver = Nearly every deal can be won. Our solver, which sees every card, won all of the first { NUMBER($solver_deals, useGrouping: "true") }.
diavolo_odds_habits = Real play is harder, because you must choose before you know. Nearly every card can go either up or into a run, and which is right depends on cards that are still face down. A simple computer player that sends up all it can, and never takes a card back, won only { $simple_percent }% of { NUMBER($simple_deals, useGrouping: "true") } deals. With good habits, the first three above among them, it won { $habits_percent }%.
diavolo_odds_hints = The Hint button sees only what you have seen, but it remembers the whole stock and never misses a card that could come back. Following it, with no undo, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals.

rouge-et-noir_odds_solver = Our solver, which sees every card, won all of the first { NUMBER($solver_deals, useGrouping: "true") } deals. Real play is much harder: each row covers your work with cards that you couldn't foresee, and nothing comes back from a foundation.
rouge-et-noir_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

double-klondike_odds_solver = Nearly every deal can be won. Our solver, which sees every card, won { NUMBER($solver_won, useGrouping: "true") } of { NUMBER($solver_deals, useGrouping: "true") }, and ran out of time on the other.
double-klondike_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

klondike_odds_solver = With every card known, about { $solver_percent }% of deals can be won: our solver won { NUMBER($solver_won, useGrouping: "true") } of { NUMBER($solver_deals, useGrouping: "true") }, proved { NUMBER($solver_lost, useGrouping: "true") } lost and left { NUMBER($solver_undecided, useGrouping: "true") } undecided. In real play you must choose without seeing the face-down cards, so fewer are won.
klondike_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

klondike-3_odds_solver = With every card known, about { $solver_percent }% of deals can be won: our solver won { NUMBER($solver_won, useGrouping: "true") } of { NUMBER($solver_deals, useGrouping: "true") }, proved { NUMBER($solver_lost, useGrouping: "true") } lost and left { NUMBER($solver_undecided, useGrouping: "true") } undecided. In real play you must choose without seeing the face-down cards, so far fewer are won.
klondike-3_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

spider-1_odds_solver = Our solver, which sees every card, won all of the first { NUMBER($solver_deals, useGrouping: "true") } deals.
spider-1_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

spider-2_odds_solver = Our solver, which sees every card, won all of the first { NUMBER($solver_deals, useGrouping: "true") } deals.
spider-2_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.

spider-4_odds_solver = Our solver, which sees every card, won { NUMBER($solver_won, useGrouping: "true") } of the first { NUMBER($solver_deals, useGrouping: "true") } deals and ran out of time on the rest.
spider-4_odds_hints = Following the Hint button, which sees only what you have seen, and never undoing, won { NUMBER($hints_won, useGrouping: "true") } of { NUMBER($hints_deals, useGrouping: "true") } deals: about { $hints_percent }%.
