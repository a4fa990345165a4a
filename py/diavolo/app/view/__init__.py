"""Describes the state for the page to draw. Nothing in this package changes any state."""
