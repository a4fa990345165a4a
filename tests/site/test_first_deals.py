"""The recorded replies, read by the page's own reader, against the app that they stand in for."""

import json
import random
import subprocess
import zlib
from functools import cache

import pytest

from diavolo.app.late_parts import PACKAGES
from diavolo.app.recording.inputs import possible_inputs
from diavolo.core import Game
from diavolo.core.moves import DRAW, REDEAL
from diavolo.core.rules import GAMES
from diavolo.site import first_deals
from diavolo.site.external_programs import find_node
from diavolo.site.paths import web_folder
from diavolo.words import Voice
from support.games import NON_SPIDER_GAMES
from support.marks import slow
from support.player import keys_for
from support.recordings import STAMP, played_at_random, recorded
from support.tab import Tab

READ = """
  const { RecordedReplyLookup } = await import(process.argv[1]);
  const { pages, walks } = await new Response(process.stdin).json();
  console.log(JSON.stringify(walks.map((walk) => {
    const book = new RecordedReplyLookup(pages);
    return walk.map((event) => book.answer(event) ?? null);
  })));
"""
READER = "data:text/javascript," + "".join(
    f"%{byte:02x}" for byte in (web_folder() / "boot" / "recorded-reply-lookup.js").read_bytes()
)
NEVER_ALONE = {"again", "soon"}  # these follow from the input before
first_deal_files = cache(first_deals.first_deal_files)
every_game = pytest.mark.parametrize("game", NON_SPIDER_GAMES)


def first_visit(game, nth=0, **page):
    board = json.loads(first_deal_files()[f"{game}-{nth}.json"])
    return {"game": game, "previewed": {"game": game, "deal": board["deal"]}, **page}


def recorded_moves(visit):
    return first_deals.recorded_moves(GAMES[visit["game"]], visit["previewed"]["deal"])


def looked_up(game, walks, nth=0, language="en"):
    pages = json.loads(
        zlib.decompress(first_deal_files(language=language)[f"{game}-{nth}.replies"])
    )
    return look_up(pages, walks)


def look_up(pages, walks):
    command = [find_node(), "--input-type=module", "--eval", READ, READER]
    given = json.dumps({"pages": pages, "walks": walks})
    return json.loads(subprocess.check_output(command, input=given, text=True))


class Walk:
    """A first visit with Python there from the start, and all that is sent and replied."""

    def __init__(self, visit):
        self.tab, self.events, self.replies = Tab(**visit), [], []

    def send(self, event, after=1000):
        details = {name: value for name, value in event.items() if name != "type"}
        self.tab.send(event["type"], after, **details, recorded=True)
        self.events.append({**event, "at": self.tab.at})
        self.replies.append(self.tab.reply)

    @property
    def steps(self):
        return self.tab.app.session.attempt.history.steps_done


def timeless(view):
    return {**view, "board": {**view["board"], "ms": 0, "play": ""}}


def assert_alike(walks, answers):
    for walk, found in zip(walks, answers, strict=True):
        for nth, (reply, answer) in enumerate(zip(walk.replies, found, strict=True)):
            about = walk.events[: nth + 1]
            assert answer is not None, about
            if answer == "nothing":
                assert not reply["spoken"], about
                assert not nth or timeless(reply["view"]) == timeless(walk.replies[nth - 1]["view"])
            else:
                assert answer["view"] == timeless(reply["view"]), about
                assert answer.get("spoken", "") == reply["spoken"], about
                assert answer.get("refused", False) == reply["refused"], about


def answered_events(walk, answers):
    pairs = zip(walk.events, answers, strict=True)
    return [STAMP | event for event, answer in pairs if answer != "nothing"]


def lines_from(game, length):
    if not length:
        yield []
        return
    for move in game.position.legal_moves():
        yield from ([move, *rest] for rest in lines_from(game.play(move), length - 1))


def by_drag(tab, move):
    size = len(tab.game.position.moved_cards(move))
    return [{"type": "drop", **tab.grip(str(move.source), size), "to": str(move.target)}]


def by_space_bar(tab, move):
    size = len(tab.game.position.moved_cards(move))
    ends = tab.grip(str(move.source), size), tab.grip(str(move.target))
    return [{"type": "pick", **end} for end in ends]


def by_shortcuts(tab, move):
    names = (key.lower().replace("digit", "") for key in keys_for(move))
    return [{"type": "key", "key": name, **tab.grip("t2")} for name in names]


@every_game
def test_any_recorded_first_moves_are_answered_as_python_answers_them(game):
    visit, walks = first_visit(game), []
    for line in lines_from(Tab(**visit).game, recorded_moves(visit)):
        for way in (by_drag, by_space_bar, by_shortcuts):
            walks.append(walk := Walk(visit))
            for move in line:
                on_stock = move == DRAW and way != by_shortcuts
                for event in (
                    [{"type": "tap", "pile": "stock"}] if on_stock else way(walk.tab, move)
                ):
                    walk.send(event)
            assert walk.tab.game.moves == line
    assert_alike(walks, looked_up(game, [walk.events for walk in walks]))


@pytest.mark.parametrize(
    ("game", "language"),
    [("diavolo", "ar"), ("klondike", "pl"), *(slow(game, "en") for game in NON_SPIDER_GAMES)],
)
def test_stray_input_is_answered_alike_and_python_catches_up_on_it(game, language):
    visit, walks, chance = first_visit(game, voice=Voice(language)), [], random.Random(1)
    for _ in range(40):
        walks.append(walk := Walk(visit))
        while walk.steps < recorded_moves(visit):
            inputs = list(possible_inputs(walk.tab.view))
            stray = [event for event, cache_key in inputs if cache_key]
            others = [event for event, cache_key in inputs if not cache_key]
            choices = stray if stray and chance.random() < 0.6 else others
            walk.send(chance.choice([each for each in choices if not NEVER_ALONE & {*each}]))
    answers = looked_up(game, [walk.events for walk in walks], language=language)
    assert_alike(walks, answers)

    for walk, found in zip(walks, answers, strict=True):
        tab = Tab(**visit, answered=answered_events(walk, found))
        assert timeless(tab.view) == found[-1]["view"]
        assert (tab.reply["spoken"], tab.reply["refused"]) == ("", False)
        assert Tab(tab.disk, game=game).game.moves == walk.tab.game.moves
        assert tab.keys(*"z" * recorded_moves(visit)).game.move_count == 0


@every_game
def test_a_hurried_second_tap_on_the_stock_does_what_it_would_in_python(game):
    walks = [Walk(first_visit(game)) for _ in range(4)]
    for walk, pause in zip(walks, (0, 120, 399, 400), strict=True):
        walk.send({"type": "tap", "pile": "stock"})
        walk.send({"type": "tap", "pile": "stock"}, after=pause)
    answers = looked_up(game, [walk.events for walk in walks])
    made = [2 - found.count("nothing") for found in answers]
    assert made == [walk.steps for walk in walks]


@pytest.mark.parametrize("game", ["diavolo", "double-klondike", "klondike", "klondike-3"])
def test_a_game_with_few_first_moves_is_recorded_three_moves_deep(game):
    assert recorded_moves(first_visit(game)) == 3


def test_a_fourth_move_and_all_that_is_not_on_the_cards_is_left_to_python():
    draws = [{"type": "tap", "pile": "stock", "at": 1000 * nth} for nth in range(4)]
    found, (undone,) = looked_up("diavolo", [draws, [{"type": "undo", "at": 0}]])
    assert [answer and answer["view"]["moves"] for answer in found] == [1, 2, 3, None]
    assert undone is None


def test_early_moves_are_never_made_in_a_save_that_the_page_did_not_show():
    older = Tab(query="deal=1").play("d", "d")
    draw = {"type": "tap", "pile": "stock", "at": 0, "now": 0, "today": "2027-03-10"}
    visit = first_visit("diavolo", answered=[draw], framed=True)
    tab = Tab(older.disk, **visit)
    assert (tab.game.number, tab.game.moves) == (visit["previewed"]["deal"], ["d"])
    assert tab.view["board"]["ms"] == 1000
    assert [told["diavolo"] for told in tab.to_host] == ["ready", "move"]
    assert tab.press("Resume it").game.moves == ["d", "d"]


@pytest.mark.parametrize("game", GAMES)
def test_a_returning_players_first_move_is_answered_and_replayed_as_python_answers_it(game):
    last_visit, chance, walks = played_at_random(game), random.Random(1), []
    recording, disk = recorded(last_visit), last_visit.disk
    visit, start = {"game": game, "missing_parts": PACKAGES}, last_visit.game

    def new_walk():
        walks.append(Walk({**visit, "disk": dict(disk)}))
        return walks[-1]

    for move in start.position.legal_moves():
        for way in (by_drag, by_space_bar):
            walk, draw = new_walk(), [{"type": "tap", "pile": "stock"}]
            for event in draw if move in (DRAW, REDEAL) else way(walk.tab, move):
                walk.send(event)
            assert walk.tab.game.moves[start.move_count] == move
    for _ in range(10):
        walk = new_walk()
        while walk.tab.game.move_count == start.move_count:
            choices = [event for event, key in possible_inputs(walk.tab.view) if not key]
            walk.send(chance.choice([each for each in choices if not NEVER_ALONE & {*each}]))
    answers = look_up(recording["replies"], [walk.events for walk in walks])
    assert_alike(walks, answers)

    for walk, found in zip(walks, answers, strict=True):
        answered = answered_events(walk, found)
        tab = Tab(dict(disk), **visit, answered=answered, recordingKey=recording["key"])
        assert timeless(tab.view) == found[-1]["view"]
        assert tab.view["board"]["play"] == last_visit.view["board"]["play"]
        assert tab.reload(game=game).game.moves == walk.tab.game.moves


def test_each_recording_is_of_its_own_board_and_is_small():
    files = first_deal_files()
    for game, count in first_deals.first_deal_counts(list(NON_SPIDER_GAMES)).items():
        for nth in range(count):
            board, packed = json.loads(files[f"{game}-{nth}.json"]), files[f"{game}-{nth}.replies"]
            assert json.loads(zlib.decompress(packed))["view"]["board"] == board
            assert len(Game.deal(game, board["deal"]).position.legal_moves()) > 2
            assert len(packed) < 40_000
