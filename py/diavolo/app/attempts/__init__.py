"""Which saved game opens, and what a win earns.

An attempt is one play of one deal. Undo and Restart stay inside it. A shared attempt is one that
began with the moves of someone's link; every other attempt is the player's own.

- `attempt` holds one attempt's moves and clock, and saves them.
- `choosing` decides which attempt each way into the game opens.
- `help` records hints, undos and the solver's help. They belong to the deal, not to one attempt.
- `results` records how each attempt ended, and decides how it counts.
- `statistics`, `days` and `challenges` are worked out from the results.
"""
