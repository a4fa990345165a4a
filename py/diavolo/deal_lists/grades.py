"""The grades of difficulty, and the games that have graded deals.

The lists of those deals are in `coach/`, which the browser loads later than this package.
"""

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
