"""The grades, and the games that have them. The deals are in `coach/`, which loads later."""

GRADES = ("easy", "medium", "hard")
GRADED_GAMES = (
    "diavolo",
    "rouge-et-noir",
    "double-klondike",
    "klondike",
    "klondike-3",
    "spider-1",
    "spider-2",
    "spider-4",
)
