"""Find the shipped puzzles among the endings of Diavolo deals. `mine` holds the recipe."""
