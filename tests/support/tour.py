"""A seeded tour of all that the table says. To read it in a language, with the cards:

PYTHONPATH=tests python -m support.tour it
"""

import sys

from diavolo import GAMES, puzzles
from diavolo.app.dialogs import DIALOGS
from diavolo.app.modes.lesson import STEPS
from diavolo.core.position_text import position_as_text
from diavolo.words import ENGLISH, Message, Voice
from support import lines
from support.tab import Tab

PLANS = 12


class Listener(Voice):
    """Speaks English, and keeps each thing said with the table that it was said at."""

    def __init__(self):
        super().__init__("en")
        self.heard, self.position = {}, None

    def say(self, what, /, **values):
        message = Message(what, **values) if isinstance(what, str) else what.message
        text = ENGLISH.say(message)
        self.heard.setdefault((message.key, text), (message, self.position))
        return text


def tour():
    """Every distinct message, and the position that it was first said of."""
    voice = Listener()
    for game_id in GAMES:
        _play(Tab(query=f"game={game_id}&deal=4", voice=voice), voice)
    voice.position = None
    _learn(Tab(query="lesson", voice=voice))
    for number in (1, puzzles.count() // 2, puzzles.count()):
        puzzle = puzzles.puzzle(number)
        voice.position = puzzle.position
        Tab(query=f"puzzle={number}", voice=voice).play(puzzle.traps[0]).run_out()
    voice.position = None
    reviewing = Tab.at_game(lines.played("dead-end"), voice=voice).think().enter("review").think()
    for _ in reviewing.view["notice"]["timeline"]["flags"]:
        if "Show answer" in reviewing.press("Next").buttons():
            reviewing.press("Show answer")
    reviewing.press("Next")
    won = Tab(query=f"deal={lines.played('diavolo').number}", voice=voice)
    won.play(*lines.played("diavolo").moves)
    for name in DIALOGS.keys() - {"losing-run"}:
        won.dialog(name)
    for link in ("game=x", "deal=0", "theme=pink", "puzzle=0", "deal=1&beat=900&seconds=70"):
        Tab(query=link, voice=voice)
    Tab(query="deal=1", fragment="moves=d,r", voice=voice).take_in("{")
    Tab(voice=voice)
    return list(voice.heard.values())


def _play(tab, voice):
    for nth in range(PLANS):
        position = voice.position = tab.game.position
        tab.enter("hint").think()
        voice.position = None
        tab.enter("hint").run_out()
        if nth == PLANS // 2:
            _blunder(tab.send("undo"), position)


def _blunder(tab, position):
    places = [str(place) for place in position.places()]
    for source, target in zip(places, places[3:] + places[:3], strict=True):
        if tab.drop(source, target).game.position != position:
            tab.send("undo")
    tab.keys("t")


def _learn(tab):
    for step in STEPS[:-1]:
        for move in tab.shown.position.legal_moves() if step.has_wrong_move_text else ():
            if not tab.play(move).reply["refused"]:
                tab.send("undo")
        tab.play(step.move) if step.move else tab.press("Go on")


if __name__ == "__main__":
    voice, told, shown = Voice.named(sys.argv[1]), {}, None
    for message, position in tour():
        told[message.key] = told.get(message.key, 0) + 1
        is_advice = message.key.startswith(("coach.", "rows.", "puzzles."))
        if is_advice and position not in (None, shown) and told[message.key] < 4:
            print(f"\n{position_as_text(shown := position, voice)}")
        if told[message.key] < (12 if is_advice else 4):
            print(f"{message.key}: {voice.say(message)}")
