"""The grades, and the games that have them. The deals are in `coach/`, which loads later."""

GRADES = ("easy", "medium", "hard")
GRADED_GAMES = ("diavolo",)
