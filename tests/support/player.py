"""Playing through the page with real input, as a person would."""

import re
from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

from diavolo.core import Game, Move
from diavolo.core.moves import CELL, DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
STILL = {"reduced_motion": "reduce"}

CARDS = """() => {
  const piles = {};
  for (const pile of document.querySelectorAll("[data-pile]")) piles[pile.dataset.pile] = [];
  for (const { dataset } of document.querySelectorAll("[data-card]")) {
    piles[dataset.in][dataset.index] = dataset.card;
  }
  return piles;
}"""
_SHOWS = f"""([moves, wanted]) => {{
  const shown = ({CARDS})();
  const isShown = ([pile, cards]) => String(shown[pile]) === String(cards);
  const counted = document.documentElement.dataset.moves === String(moves);
  return counted && Object.entries(wanted).every(isShown);
}}"""
AT_REST = """async () => {
  const moving = () => document.querySelector(".piles").getAnimations({ subtree: true });
  do {
    await Promise.allSettled(moving().map((each) => each.finished));
    // A change of size is noticed after one frame's callbacks, and may set cards moving again.
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  } while (moving().length);
}"""
# A flurry of taps never starts a new pass or row, so the stock must be left alone for a moment.
_STOCK_LEFT_ALONE = "since => performance.now() - since > 420"
# For each label that is not in the menu itself: the entry that leads to it, and that dialog's name.
_BEHIND_THE_MENU = {
    **dict.fromkeys(("Show me", "Take me back", "Review"), ("Get help", "help")),
    **dict.fromkeys(("Keyboard shortcuts", "Export and import", "Feedback"), ("About", "about")),
    **dict.fromkeys(("Drills", "Puzzles"), ("Learn", "learn")),
    "Card counter": ("Seen cards", "waste"),
}


def address(game):
    moves = f"#moves={','.join(game.moves)}" if game.move_count else ""
    return f"?game={game.rules.public_id}&deal={game.number}{moves}"


def faces(position):
    return {
        str(place): ["?"] * position.face_down_count(place)
        + [c.code for c in position.face_up(place)]
        for place in position.places()
    }


class Player:
    """`game` follows each move in the rules, to be held against what the page shows."""

    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page
        self.game = None

    def open(self, site, game=None, extra=""):
        self.game = game or Game.deal("diavolo", 1)
        query, mark, fragment = address(self.game).partition("#")
        self.page.goto(site + query + extra + mark + fragment)
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("html:is([data-state=playing], [data-state=won])")
        return self

    def step_away(self, site):
        """To a blank page that shares the site's storage."""
        blank = '<link rel="icon" href="data:,">'
        address = "/".join(site.split("/")[:3]) + "/blank"
        self.page.route(address, lambda route: route.fulfill(content_type="text/html", body=blank))
        self.page.goto(address)

    def reload(self):
        self.page.reload()
        return self.ready()

    def at_rest(self):
        self.frame.evaluate(AT_REST)

    def deal_number(self):
        return int(re.search(r"\d+", self.frame.locator("#deal-number").text_content())[0])

    def shown(self):
        return self.frame.evaluate(CARDS)

    def sees(self, game=None):
        """Wait for the cards as well as the move count, which the last table may have had too."""
        self.game = game or self.game
        moves, cards = self.game.move_count, faces(self.game.position)
        with suppress(PlaywrightTimeoutError):  # the assertions say what differs
            self.frame.wait_for_function(_SHOWS, arg=[moves, cards])
        assert self.frame.locator("html").get_attribute("data-moves") == str(moves)
        assert self.shown() == cards

    def card(self, pile, index):
        return self.frame.locator(f"[data-in='{pile}'][data-index='{index}']")

    def pile(self, pile):
        return self.frame.locator(f"[data-pile='{pile}']")

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    @property
    def play_plan_button(self):
        return self.button(re.compile(r"^Play \d+ moves$"))

    def menu(self, name):
        """Press an entry of the menu, or of a dialog that the menu leads to."""
        self.button("Menu").click()
        dialog = "menu"
        if name in _BEHIND_THE_MENU:
            entry, inner = _BEHIND_THE_MENU[name]
            self._leave_dialog(dialog, entry)
            dialog = inner
        self._leave_dialog(dialog, name)

    def _leave_dialog(self, name, label):
        dialog = self.frame.locator(f"dialog[open][data-dialog={name}]")
        dialog.get_by_text(label, exact=True).click()
        expect(dialog).to_have_count(0)

    def accept_help(self):
        """Answer the warning that comes before the solver first helps with a deal.

        The pointer is not used, because a quick press where the last one was would be ignored.
        """
        self.button("Use it anyway").dispatch_event("click")

    @property
    def notice(self):
        return self.frame.locator("#notice-text")

    def is_told(self, text):
        expect(self.notice).to_contain_text(text)

    def grip(self, pile, size=1):
        """A point on the uncovered strip of the card that leads `size` cards, once at rest."""
        self.at_rest()
        return self._point(pile, size)

    def _point(self, pile, size=1):
        count = len(faces(self.game.position)[str(pile)])
        box = (self.card(pile, count - size) if count else self.pile(pile)).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["width"] * (0.5 if size == 1 else 0.07)

    def ends(self, move):
        size = len(self.game.position.moved_cards(move))
        return self.grip(move.source, size), self._point(move.target)

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()

    def swipe(self, start, end):
        """A drag by finger."""
        if not hasattr(self, "_devtools"):
            self._devtools = self.page.context.new_cdp_session(self.page)
        middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        path = [("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])]
        for phase, points in path:
            touches = [{"x": x, "y": y} for x, y in points]
            event = {"type": f"touch{phase}", "touchPoints": touches}
            self._devtools.send("Input.dispatchTouchEvent", event)

    def play(self, *moves, by="mouse"):
        for move in moves:
            self.make(Move.parse(move), by)
            self.frame.wait_for_selector(f"html[data-moves='{self.game.move_count}']")

    def make(self, move, by):
        """Give the input for a move, without waiting for the page."""
        next_row = move == DRAW == self.game.last_move and self.game.rules.deals_rows
        if move == REDEAL or next_row:
            since = self.frame.evaluate("performance.now()")
            self.frame.wait_for_function(_STOCK_LEFT_ALONE, arg=since)
        if by == "keyboard" and move.card_count:
            size = len(faces(self.game.position)[str(move.source)])
            self.card(move.source, size - move.card_count).get_by_role("button").focus()
            self.page.keyboard.press("Space")
            self.page.keyboard.press(keys_for(move)[1])
        elif by == "keyboard":
            for key in keys_for(move):
                self.page.keyboard.press(key)
        elif move in (DRAW, REDEAL):
            box = self.pile("stock").bounding_box()
            press = self.page.touchscreen.tap if by == "touch" else self.page.mouse.click
            press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        else:
            (self.swipe if by == "touch" else self.drag)(*self.ends(move))
        self.game = self.game.play(move)


def keys_for(move):
    """At most two keystrokes. U sends a run to the first free place, whichever the move names."""
    if move in (DRAW, REDEAL):
        return ["d"]
    return [_key(move.source), _key(move.target)]


def _key(place):
    if place.kind == TABLEAU:
        return f"Digit{(place.slot + 1) % 10}" if place.slot < 10 else "iop"[place.slot - 10]
    if place.kind == CELL:
        return f"Shift+Key{'ABCDEFGH'[place.slot]}"
    if place.kind == FOUNDATION:
        return f"Shift+Digit{place.slot + 1}"
    return "w" if place == WASTE else "u"
