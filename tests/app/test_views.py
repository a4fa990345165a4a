"""What holds for every view, whatever the player does."""

import gc
import json
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diavolo import GAMES, Game, Pile
from diavolo.app.dialogs import DIALOGS
from diavolo.app.input.keys import COMMAND_KEYS
from diavolo.app.saves.settings import SETTINGS
from diavolo.app.view.view import view
from diavolo.site.deck import BACKS
from diavolo.site.paths import web_folder
from support import lines
from support.player import faces
from support.tab import Tab

PLAIN_DIALOGS = [name for name in DIALOGS if name != "losing-run"]


def point_of_win(game_id, moves):
    won = lines.played(game_id)
    return won.at(min(moves, won.move_count - 1))


def fidget(tab, chance):
    """One thing that a page could send."""
    piles = [pile["id"] for pile in tab.view["board"]["piles"]]
    pile = chance.choice(piles)
    grip = tab.grip(pile, chance.randint(1, max(1, len(tab.pile(pile)["cards"]))))
    legal = tab.game.position.legal_moves()
    roll = chance.random()
    if roll < 0.3 and legal and not tab.view["tick"] and tab.view["isPlayersBoard"]:
        tab.play(chance.choice(legal))
    elif roll < 0.55:
        kind = chance.choice(["tap", "up", "pick", "drop"])
        tab.send(kind, **grip, to=chance.choice(piles), again=chance.random() < 0.2)
    elif roll < 0.8:
        keys = [key for key in tab.view["keys"].split() if key != "h"]
        tab.send("key", key=chance.choice(keys), **grip)
    elif roll < 0.85:
        tab.send(chance.choice(["tick", "dismiss"]))
    elif roll < 0.9:
        tab.enter(chance.choice(["review", "show", "back"]))
    elif offers := [label for label in tab.buttons() if label != "Deal"]:
        tab.press(chance.choice(offers))
    tab.think_once()


@given(st.sampled_from(list(GAMES)), st.integers(0, 140), st.integers())
def test_any_input_leaves_a_legal_saved_game_and_a_true_view(game_id, start, seed):
    tab, chance = (
        Tab.at_game(point_of_win(game_id, start), reducedMotion=False),
        random.Random(seed),
    )
    for _ in range(60):
        fidget(tab, chance)
        shown = {pile["id"]: pile["cards"] for pile in tab.view["board"]["piles"]}
        assert shown == faces(tab.app.mode.scene(tab.app.session).shown.position)
    game = tab.game
    assert Game.deal(game.rules.id, game.number).replay(game.moves).position == game.position
    query = tab.view["address"][1:]
    assert Tab(tab.disk, query, play=tab.view["board"]["play"]).game.moves == game.moves


def state_of(thing, seen):
    """All that can be reached from a thing, short of the games and searches that it holds."""
    if isinstance(thing, dict):
        return {key: state_of(value, seen) for key, value in thing.items()}
    if isinstance(thing, (list, set)):
        return [state_of(item, seen) for item in thing]
    if not type(thing).__module__.startswith("diavolo.app") or isinstance(thing, tuple):
        return thing
    if id(thing) in seen:
        return id(thing)
    seen.add(id(thing))
    return state_of(vars(thing), seen)


@given(st.sampled_from(list(GAMES)), st.integers(0, 140), st.integers())
def test_a_view_changes_nothing_and_is_the_same_twice(game_id, start, seed):
    tab, chance = (
        Tab.at_game(point_of_win(game_id, start), reducedMotion=False),
        random.Random(seed),
    )
    app = tab.app
    for _ in range(20):
        fidget(tab, chance)
        before = state_of(app, set())
        first, second = (view(app.session, app.mode, app.voice) for _ in range(2))
        assert first == second
        assert state_of(app, set()) == before


@given(st.sampled_from(list(GAMES)), st.integers(0, 25), st.integers())
def test_a_view_never_tells_a_face_down_card(game_id, start, seed):
    position = point_of_win(game_id, start).position
    hidden = [*position.stock, *(card for pile in position.tableau for card in pile.down)]
    random.Random(seed).shuffle(hidden)
    tableau = tuple(Pile(tuple(hidden.pop() for _ in down), up) for down, up in position.tableau)
    position = position._replace(redeals_left=position.rules.redeals)
    other = position._replace(tableau=tableau, stock=tuple(hidden))

    def everything_shown(tab):
        for aid in ("seen", "counter"):
            tab.send("set", name=aid, value="on")
        return [json.dumps(tab.dialog(name).view) for name in ("waste", "counter")]

    assert everything_shown(Tab.at_position(position)) == everything_shown(Tab.at_position(other))


@given(st.sampled_from(list(GAMES)), st.integers(0, 140))
def test_a_view_lists_exactly_the_legal_moves_and_names_every_card_on_show(game_id, start):
    tab = Tab.at_game(point_of_win(game_id, start))
    piles = tab.view["board"]["piles"]
    listed = [
        f"{pile['id']}-{to}"
        for pile in piles
        for index, targets in pile["to"].items()
        for to in targets
        # Every card of a glowing run repeats its king's places for a run.
        if to[0] != "s" or int(index) == len(pile["cards"]) - 13
    ]
    legal = [move for move in tab.game.position.legal_moves() if move not in ("d", "r")]
    assert sorted(listed) == sorted(move.partition(":")[0] for move in legal)
    for pile in piles:
        assert pile["name"]
        assert bool(pile["names"]) == bool(pile["cards"])
        if pile["area"] == "tableau":
            assert len(pile["names"]) == len(pile["cards"]) - pile["cards"].count("?")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_dialog_opens_in_every_game(game_id):
    tab = Tab.at_game(lines.played(game_id).at(20)).play(lines.played(game_id).moves[20])
    for name in PLAIN_DIALOGS:
        assert tab.dialog(name).view["dialog"]["blocks"]


def test_memory_stays_flat_over_200_games():
    tab, sizes = Tab(), {}
    for played in range(1, 201):
        tab.play(*"ddd").think().send("new")
        if played in (110, 200):
            gc.collect()
            sizes[played] = sum(isinstance(thing, Game) for thing in gc.get_objects())
    assert sizes[200] <= sizes[110]
    assert sum(map(len, tab.disk.values())) < 200 * 600  # every game is kept


def test_the_shortcuts_dialog_lists_every_command_key():
    rows = Tab().dialog("keys").blocks("table")[0]["rows"]
    listed = {key for keys, _ in rows for key in keys.lower().split(", ")}
    assert set(COMMAND_KEYS) <= listed


def test_every_look_on_offer_is_one_that_the_site_can_draw():
    styles = (web_folder() / "css" / "page.css").read_text()
    assert set(SETTINGS["back"]) == set(BACKS)
    assert set(SETTINGS["felt"]) == set(re.findall(r'data-felt="(\w+)"', styles))


def test_no_game_is_named_in_javascript():
    source = "".join(file.read_text() for file in web_folder().rglob("*.js"))
    assert not re.search(r"klondike|rouge|[\"']diavolo[\"'](?! in |:)", source, re.IGNORECASE)
