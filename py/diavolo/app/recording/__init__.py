"""Records the replies that the page answers from until Python has started."""
