"""Find the shipped puzzles among the endings of Diavolo deals. `mine` is the command."""
