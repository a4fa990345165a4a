"""The error that a recipe's command shows without a traceback."""


class RecipeError(Exception):
    """A file could not be made. The message says why."""
