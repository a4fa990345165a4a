"""What a win is worth: the score, the bests, sharing, and the statistics as a whole."""

import pytest

from diavolo.coach import graded_deals
from diavolo.core.scoring import score
from diavolo.solver import solve
from support import lines
from support.tab import Tab

WIN = lines.played("klondike")
LINK = f"game=klondike&deal={WIN.number}"


def won(disk=None, query=LINK, hint=False, pause=0, **page):
    tab = Tab(disk, query, **page).play(WIN.moves[0]).send("tick", after=pause)
    return (tab.enter("hint").send("dismiss") if hint else tab).play(*WIN.moves[1:])


def honours(tab):
    return tab.view["winCard"]["honours"]


def test_the_score_follows_the_record_and_can_be_hidden():
    tab = won()
    assert tab.view["board"]["scoreLabel"] == f"Score {score(WIN)}"
    assert tab.send("undo").play(WIN.moves[-1]).view["board"]["scoreLabel"] == f"Score {score(WIN)}"
    assert tab.send("set", name="score", value="off").view["appearance"]["score"] == "off"
    assert "Score" not in tab.view["winCard"]["figures"]


def test_the_win_card_says_what_was_special():
    first = won(pause=60_000)
    assert honours(first) == ["Your first win", "No hints", "No undo"]
    second = honours(Tab(first.disk, "game=klondike&deal=2").win())
    assert "New best time" in second
    assert second[-3:] == ["2 wins in a row", "No hints", "No undo"]
    tab = Tab(query=f"deal={graded_deals('diavolo', 'hard')[0]}")
    assert "A hard deal" in honours(tab.play(*solve(tab.game.position, 20).moves))


def test_a_win_with_a_hint_counts_but_sets_no_best():
    tab = won(Tab(query="game=klondike&deal=2").win().disk, hint=True)
    assert (honours(tab), "1 hint" in tab.view["winCard"]["figures"]) == (
        ["2 wins in a row", "No undo"],
        True,
    )
    figures = won(hint=True).figures()
    bests = [figures.get(name) for name in ("Best time", "Fewest moves", "Best score")]
    assert (figures["Won"], figures["Won without undo"], bests) == ("1", "1", [None] * 3)


def test_a_shared_result_spoils_nothing_and_gives_the_figure_to_beat():
    line = won().dialog("share").blocks("copy")[0]["text"]
    text, _, query = line.partition("https://cards.example/?")
    assert f"{score(WIN)} points" in text
    assert "moves=" not in line
    friend = Tab(query=query).send("set", name="tips", value="off")
    assert (friend.game.number, friend.view["moves"]) == (WIN.number, 0)
    assert friend.told.startswith(f"The score to beat is {score(WIN)}, made in ")
    assert (
        Tab(friend.disk, LINK, play=friend.view["board"]["play"]).view["board"]["scoreLabel"]
        == f"Score 0/{score(WIN)}"
    )
    assert (
        honours(won(query=f"{LINK}&beat={score(WIN) - 1}"))[0]
        == f"You beat the score of {score(WIN) - 1}"
    )
    assert honours(won(query=f"{LINK}&beat={score(WIN) + 5}"))[0].endswith(" by 5")


@pytest.mark.parametrize("figure", ["<b>1</b>", "-5", "1e3", "9" * 7, "٣"])
def test_a_figure_that_is_no_number_is_named_and_the_deal_opens(figure):
    tab = Tab(query=f"{LINK}&beat={figure}")
    assert (figure in tab.told, "not a score or time to beat" in tab.told) == (True, True)
    assert (tab.game.number, tab.view["board"]["scoreLabel"]) == (WIN.number, "Score 0")


def test_statistics_list_every_game_played_and_plot_the_win_rate():
    disk = Tab(query="game=spider-2").play("d").disk
    tab = Tab(disk | won().disk, "game=klondike&deal=2").play("d").send("new").play("d")
    tab.dialog("statistics")
    overview = tab.blocks("table")[-1]
    assert [row[0] for row in overview["rows"]] == ["Klondike", "Spider, two suits"]
    assert ["Klondike", 3, 1, "50%"] in overview["rows"]
    assert tab.blocks("plot")[0]["percents"] == [100, 50]


def test_a_reset_asks_first_and_its_export_brings_all_back():
    tab = won().send("new").play("d").dialog("statistics").press("Reset the statistics…")
    file = tab.press("Export to a file").think().files[0]
    assert tab.press("Keep them").figures()["Played"] == "2"
    tab.dialog("reset").press("Erase them").think()
    assert (Tab(dict(tab.disk), "game=klondike").figures()["Played"], tab.game.moves) == (
        "0",
        ["d"],
    )
    assert tab.take_in(file).figures()["Played"] == "2"


def test_a_site_with_one_game_leaves_the_others_saves_and_results_untouched():
    disk = won().send("new").play("d").disk
    before = dict(disk)
    tab = Tab(disk, "game=klondike", games=["diavolo"], felt="green")
    assert (tab.game.rules.id, "klondike" in tab.told) == ("diavolo", True)
    assert tab.view["appearance"]["felt"] == "green"
    assert "Choose a game" not in tab.dialog("menu").buttons()
    assert "Klondike" not in tab.dialog("daily").buttons()
    tab.send("reset").think()
    assert all(disk[key] == text for key, text in before.items())
