"""Work out why the coach chose a move, and state that as facts about real cards and piles.

`move_reasons` explains one move, and `plan_purposes` a plan of several. The rest serve those two.
"""
