"""A player who is stuck is nudged once, and one who leaves a game is offered its review."""

import pytest

from diavolo import Game, puzzles
from diavolo.app.commands.nudge import PAUSE_MS
from diavolo.app.late_parts import PACKAGES
from diavolo.core.cards import ACE
from diavolo.core.moves import WASTE
from diavolo.core.position import Pile
from support import lines
from support.tab import Tab

TAKE_BACK = "Stuck? Try taking a card back."


def stuck(**page):
    """The stock is spent, and only a card from a foundation makes a place for the waste's card."""
    endings = map(puzzles.puzzle, puzzles.numbers_by_theme()["take_back"])
    position = next(each.position for each in endings if len(each.position.stock) == 1)
    waste = position.stock + position.waste
    return Tab.at_position(position._replace(stock=(), waste=waste), **page)


def is_nudged(tab):
    return (tab.told or "").startswith("Stuck?")


def after_a_pause(tab):
    return tab.think().send("tick", after=PAUSE_MS)


def through_the_stock(tab):
    return tab.play_quickly(*"d" * len(tab.game.position.stock), "r").think()


def test_the_nudge_is_shown_and_spoken_and_leads_to_a_hint():
    tab = after_a_pause(stuck())
    assert tab.told == TAKE_BACK
    assert sum(TAKE_BACK in spoken for spoken in tab.heard) == 1
    assert (tab.help.hints, tab.help.helped) == (0, False)
    assert "hint" in tab.press("Hint").think().view["highlights"]


@pytest.mark.parametrize("game_id", ["diavolo", "klondike", "klondike-3"])
def test_a_whole_pass_with_nothing_played_is_nudged_once(game_id):
    tab = Tab(query=f"game={game_id}&deal=1")
    draws = len(tab.game.position.stock) // tab.game.rules.draw
    assert not is_nudged(after_a_pause(tab.play_quickly(*"d" * (draws - 1))))
    can_play_last_card = tab.play("d").game.position.moves_from(WASTE)
    assert is_nudged(tab.think()) == (not can_play_last_card)
    assert is_nudged(after_a_pause(tab))
    assert not is_nudged(after_a_pause(tab.send("dismiss")))
    assert not is_nudged(after_a_pause(tab.reload().play("r")))


def test_a_player_whom_the_hints_took_through_the_stock_is_not_called_stuck():
    tab = Tab(query="game=klondike-3&deal=3")
    while tab.game.position.stock:
        tab.enter("hint").think().enter("hint")
    assert not is_nudged(after_a_pause(tab))
    assert is_nudged(after_a_pause(tab.play("r").play_quickly(*"d" * 8)))


def test_each_game_has_a_nudge_of_its_own():
    tab = through_the_stock(Tab(query="game=klondike&deal=1"))
    assert is_nudged(through_the_stock(tab.send("choose", value=2)))


def test_a_player_with_an_obvious_move_is_nudged_only_after_a_pause():
    position = Game.deal("vegas", 1).position
    ace = next(card for card in position.stock if card.rank == ACE)
    others = tuple(card for card in position.stock if card != ace)
    tab = Tab.at_position(position._replace(stock=(), waste=(*others, ace))).think()
    assert (is_nudged(tab), tab.view["tick"]) == (False, PAUSE_MS)
    assert is_nudged(after_a_pause(tab))


def test_the_setting_turns_it_off():
    tab = stuck().dialog("settings")
    (switch,) = (each for each in tab.blocks("switch") if each["label"].startswith("Nudge"))
    tab.send("set", name=switch["turnOff"]["name"], value="off").send("dialog")
    assert not is_nudged(after_a_pause(tab))


def test_a_game_with_no_stock_has_neither_the_nudge_nor_its_setting():
    tab = after_a_pause(Tab(query="game=freecell&deal=1"))
    assert not is_nudged(tab)
    assert not any("Nudge" in each["label"] for each in tab.dialog("settings").blocks("switch"))


def test_there_is_no_nudge_at_a_dead_end_or_with_finish_on_offer():
    dead_end = lines.played("dead-end")
    assert not is_nudged(after_a_pause(Tab.at_game(dead_end).think().send("dismiss")))
    assert not is_nudged(after_a_pause(Tab.at_game(lines.played("diavolo").previous)))


def test_it_waits_for_the_coach_and_for_a_dialog_to_close():
    tab = after_a_pause(stuck(missing_parts=PACKAGES))
    assert not is_nudged(tab)
    tab.dialog("menu")
    for name in PACKAGES:
        tab.deliver_part(name)
    assert not is_nudged(after_a_pause(tab))
    assert is_nudged(tab.send("dialog"))


def test_the_face_down_cards_make_no_difference_to_it():
    position = Game.deal("diavolo", 1).position
    *others, (down, up) = position.tableau
    shuffled = position._replace(tableau=(*others, Pile(down[::-1], up)))
    told = {through_the_stock(Tab.at_position(each)).told for each in (position, shuffled)}
    assert len(told) == 1
    assert told.pop().startswith("Stuck?")


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.send("new"),
        lambda tab: tab.dialog("new").press("Hard"),
        lambda tab: tab.send("choose", value=2),
        lambda tab: tab.send("choose", value=3),
    ],
)
def test_leaving_a_game_that_was_played_offers_its_review(leave):
    tab = Tab(query="deal=2").play("d").send("choose", value=1).play_quickly(*"d" * 8)
    *others, main = leave(tab).view["notice"]["buttons"]
    assert (main["label"], len(others) <= 2) == ("Review it", True)
    assert "Resume it" in tab.buttons()


def test_the_offer_opens_the_game_that_was_left():
    tab = Tab(query="game=klondike&deal=1").play_quickly(*"d" * 8).send("new")
    dealt = tab.game
    tab.press("Review it").think().press("Review").think()
    assert (tab.view["board"]["dealLabel"], tab.game) == ("Past game: deal 1", dealt)


def test_a_game_that_was_won_or_hardly_begun_is_not_offered_for_review():
    assert "Review it" not in Tab(query="deal=1").play("d").send("new").buttons()
    assert "Review it" not in Tab(query="game=klondike&deal=1").win().send("new").buttons()


def test_the_outside_case_of_a_stuck_player_is_nudged_at_once(cases):
    (case,) = (each for each in cases("faults") if each["name"] == "stuck-but-winnable")
    tab = Tab(query=f"deal={case['deal']}").play_quickly(*case["moves"]).think()
    assert tab.told == TAKE_BACK
