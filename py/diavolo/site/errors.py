"""The error that the command line reports without a traceback."""


class BuildError(Exception):
    """The site can't be built or served. The message says what to do about it."""
