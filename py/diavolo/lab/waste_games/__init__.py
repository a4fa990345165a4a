"""A port to C of the games with a waste, which are Diavolo and the Klondikes, and their players."""
