"""The coach for the games that deal a row onto the tableau: Spider and Rouge et Noir.

`search` finds the best line of moves, `explain` finds a reason for it, and `hints` joins the two.
"""
