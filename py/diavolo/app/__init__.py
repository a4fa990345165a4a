"""The game as the page sees it: it takes events and returns views.

Nothing here needs a browser, so all of it runs under plain pytest.
"""

from diavolo.app.app import App

__all__ = ["App"]
