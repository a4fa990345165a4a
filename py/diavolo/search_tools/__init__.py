"""Small tools that the searches of the solver, the coach and the puzzles share."""
