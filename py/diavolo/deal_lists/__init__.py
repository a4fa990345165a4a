"""The deal numbers that ship with the game: daily deals, and deals proven winnable."""
