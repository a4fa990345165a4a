"""A solver that sees every card, including the face-down ones.

It answers "winnable" with the moves that win, "lost" when it has proved that no moves do, and
otherwise "unknown".
"""

from diavolo.solver.dead_ends import dead_end
from diavolo.solver.results import Search, Solution
from diavolo.solver.solving import search, solve

__all__ = ["Search", "Solution", "dead_end", "search", "solve"]
