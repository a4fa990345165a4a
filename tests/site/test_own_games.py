"""An owner's `[rules.ID]` tables: reading them, refusing them, and the site that they give."""

import json
import re
import shlex

import pytest

from diavolo import cli
from diavolo.core import BadNotation, Game, Pile, Rules
from diavolo.core.moves import DRAW, REDEAL
from diavolo.core.rules import DIAVOLO, FREECELL, GAMES, knowing_games
from diavolo.site import build, page
from diavolo.site.config import read_config
from diavolo.site.errors import BuildError
from diavolo.site.own_games.values import _PARSERS, policy_values
from diavolo.words import catalogue
from support.own_games import OWNERS_GUIDE, WORKED_EXAMPLES, own_games
from support.owner import write_config
from support.pages import Page, generated

GENTLE, RELAXED, BAKERS = own_games(WORKED_EXAMPLES)


def game(*lines):
    (rules,) = own_games("\n".join(["[rules.mine]", *lines]))
    return rules


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder whose `site.toml` holds the worked examples."""
    monkeypatch.chdir(write_config(tmp_path, WORKED_EXAMPLES).parent)

    def run(command):
        return cli.main(shlex.split(command, comments=True)), *capsys.readouterr()

    return run


def test_gentle_diavolo_has_five_passes():
    position, passes = Game.deal(GENTLE, 1).position, 1
    while moves := {DRAW, REDEAL}.intersection(position.legal_moves()):
        passes += REDEAL in moves
        position = position.play(moves.pop())
    assert passes == 5
    assert DIAVOLO._replace(id=GENTLE.id, title="Gentle Diavolo", redeals=4) == GENTLE


def test_relaxed_spider_deals_onto_a_space():
    def can_deal(rules):
        dealt = Game.deal(rules, 1).position
        return DRAW in dealt._replace(tableau=(Pile((), ()), *dealt.tableau[1:])).legal_moves()

    assert (can_deal(RELAXED), can_deal(GAMES["spider-2"])) == (True, False)


def test_bakers_game_is_freecells_deal_built_in_suit():
    def built_pairs(rules):
        positions = [Game.deal(rules, number).position for number in range(1, 9)]
        return [
            (each.moved_cards(move)[0], each.face_up(move.target)[-1])
            for each in positions
            for move in each.legal_moves()
            if move.target.kind == "t"
        ]

    assert Game.deal(BAKERS, 1).position.tableau == Game.deal(FREECELL, 1).position.tableau
    assert {card.suit == top.suit for card, top in built_pairs(BAKERS)} == {True}
    assert {card.suit == top.suit for card, top in built_pairs(FREECELL)} == {False}


def test_the_commands_of_the_owners_guide_run(run):
    deal, survey = re.findall(r"(?m)^diavolo (--rules .*)", OWNERS_GUIDE)
    for command in (deal, f"{survey.partition('#')[0]} --seconds 0.1 --jobs 1"):
        status, out, _ = run(command)
        assert (status, "Baker's Game" in out) == (0, True)


def test_the_owners_guide_gives_every_key_and_value_and_a_true_error():
    rows = dict(
        re.findall(r"(?m)^\| `(\w+)` \| (.*?) \|", OWNERS_GUIDE.partition("### The keys")[2])
    )
    assert set(rows) == set(_PARSERS) == {*Rules._fields, "name", "like"} - {"id", "title"}
    for policy, values in policy_values().items():
        assert rows[policy] == ", ".join(f"`{json.dumps(value)}`" for value in values)
    with pytest.raises(BuildError) as refused:
        own_games('[rules.big]\nlike = "klondike"\ndecks = 2')
    assert f"diavolo: {refused.value}\n" in OWNERS_GUIDE


@pytest.mark.parametrize("command", ["--rules site.toml deal {}", "deal --rules site.toml {}"])
def test_rules_go_before_or_after_the_command_and_last_only_for_it(run, tmp_path, command):
    status, out, _ = run(command.format("--json --game 'Bakers Game' 1"))
    assert (status, json.loads(out)["game"]) == (0, "bakers-game")
    (tmp_path / "position.json").write_text(out)
    assert "t1-c1" in run("moves --rules site.toml position.json")[1]
    assert "There is no game called “bakers-game”" in run("moves position.json")[2]


def test_a_game_may_be_like_one_in_an_earlier_file_but_may_not_replace_it(run, tmp_path):
    (tmp_path / "more.toml").write_text('[rules.tight]\nlike = "bakers-game"\ncells = 2')
    out = run("--rules site.toml deal --rules more.toml --rules site.toml --json --game tight 1")[1]
    assert json.loads(out)["cells"] == [[], []]
    (tmp_path / "more.toml").write_text('[rules.bakers-game]\nlike = "yukon"')
    assert (
        "rules.bakers-game: the id is taken" in run("--rules site.toml --rules more.toml deal 1")[2]
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "more.toml defines no game"),
        ('like = "yukon"', "more.toml: like: there is no such key; a game is a table"),
        ('[rule.a]\nlike = "yukon"', "more.toml: rule: there is no such key"),
        ('[[rules]]\nlike = "yukon"', "more.toml: rules: each game is a table"),
        ('[rules]\nlike = "yukon"', "more.toml: rules.like: each game is a table"),
        ("[rules.a", "more.toml is not valid TOML"),
    ],
)
def test_a_file_that_defines_no_game_is_refused(run, tmp_path, text, cause):
    (tmp_path / "more.toml").write_text(text)
    status, out, error = run("deal 1 --rules more.toml")
    assert (status, out, cause in error) == (1, "", True)


@pytest.mark.parametrize(
    ("like", "lines", "cause"),
    [
        ("klondike", "pile = [1]", "pile: there is no such key; choose from name, like, decks"),
        ("klondike", 'id = "a"', "id: there is no such key"),
        (
            "klondike",
            'cells = "4"',
            "cells: expected a whole number, without quotes, and found the",
        ),
        ("klondike", "cells = true", "cells: expected a whole number"),
        ("klondike", "draw = 1.5", "draw: expected a whole number"),
        ("klondike", "take_back = 1", "take_back: expected true or false"),
        ("klondike", "piles = 7", "piles: expected a list"),
        ("klondike", "piles = [1, -2]", "piles: expected a list"),
        (
            "klondike",
            "redeals = -1",
            'redeals: expected a whole number from 0 to 99, or "unlimited"',
        ),
        ("klondike", 'builds = "up"', "builds: there is no 'up'; choose from alternate, suit, any"),
        ("klondike", 'suits = "CDH"', "suits: a deck has 1, 2 or 4 suits, not 3"),
        ("klondike", 'suits = "SS"', "suits: write each suit once"),
        ("klondike", "name = 7", "name: expected text in quotes"),
        ("klondike", 'name = "a\\u0000b"', "name: the text holds a control character"),
        ("klondike", f'name = "{"a" * 41}"', "name: the text has 41 characters"),
        ("klondike", "decks = 3", "decks: the table takes from 1 to 2, not 3"),
        ("klondike", "cells = 9", "cells: the table takes from 0 to 8, not 9"),
        ("klondike", "draw = 0", "draw: the table takes from 1 to 5, not 0"),
        ("klondike", "piles = []", "piles: the table takes from 1 to 13 piles, not 0"),
        ("klondike", f"piles = {[1] * 14}", "piles: the table takes from 1 to 13 piles, not 14"),
        (
            "klondike",
            "piles = [27]",
            "piles: one is dealt 27 cards, and the table can draw at most",
        ),
        ("spider-1", "piles = [1, 1]", "piles: one is dealt 52 cards, counting the rows"),
        ("klondike", f"piles = {[9] * 6}", "piles: they take 54 cards, and the pack has only 52"),
        ("klondike", "face_down = [0, 0]", "face_down: it has 2 numbers, and piles has 7"),
        ("freecell", "piles = [13, 13]", "face_down: it has 8 numbers, and piles has 2; give one"),
        ("klondike", f"face_down = {[1] * 7}", "face_down: pile 1 has 1 of its 1 cards face down"),
        ("klondike", "foundations = 5", "foundations: a win takes all 52 cards"),
        ("spider-4", "decks = 1; piles = [5, 5, 5]", "sequences: a win takes all 52 cards"),
        ("diavolo", "foundations = 3; sequences = 5", "foundations: colour foundations stand in"),
        ("klondike", "foundations = 3; sequences = 1", "sequences: alternating runs use up"),
        ("klondike", 'suits = "CS"', "builds: the suits CS are all of one colour"),
        ("spider-1", 'runs = "alternate"', "runs: the suits S are all of one colour"),
        ("diavolo", 'suits = "H"; builds = "any"; runs = "any"', "by_colour: the suits H are all"),
        ("freecell", 'builds = "suit"', 'runs: no "alternate" run can be built where builds is'),
        ("freecell", 'runs = "any"', "runs: a run in any suits can't be moved card by card"),
        ("spider-2", "redeals = 1", "redeals: the stock deals rows, so there is no waste"),
        ("yukon", "draw = 3", "draw: the piles take every card, so there is no waste"),
        ("snap", "", "like: there is no 'snap'; choose from diavolo"),
        ("mine", "", "like: this goes round in a circle: mine is like mine"),
    ],
)
def test_rules_that_cannot_work_are_refused_with_the_key_and_the_reason(like, lines, cause):
    with pytest.raises(BuildError, match=re.escape(f"site.toml: rules.mine.{cause}")):
        game(f'like = "{like}"', *lines.split("; "))


@pytest.mark.parametrize(
    ("game_id", "cause"),
    [
        *((each, "the id is taken") for each in ("Yukon", "index", "embed-example", "404", "nul")),
        *(
            (each, "an id names a file")
            for each in ("../a", "a/b", "a.b", "a~1", "é", "", "a" * 41)
        ),
    ],
)
def test_an_id_that_is_taken_or_unsafe_is_refused(game_id, cause):
    with pytest.raises(BuildError, match=cause):
        own_games(f'[rules."{game_id}"]\nlike = "klondike"')


def test_every_mistake_is_named_once(tmp_path):
    tables = "a={like='b'}\nb={like='a'}\nc={like='a'}\nd={cells=-1,draw=9}\ne={decks=1}\nE={}"
    with pytest.raises(BuildError) as refused:
        read_config(write_config(tmp_path, f"felt = 1\ngames = ['a']\n[rules]\n{tables}"))
    named = re.findall(r"site.toml: ([\w.]+): ", str(refused.value))
    keys = "rules.E rules.b.like rules.d.cells rules.d.draw rules.e.like felt"
    assert sorted(named) == sorted(keys.split())
    assert "a is like b is like a" in str(refused.value)


def test_what_people_write():
    text = "[rules.'My Game']\nLike = ' Later '\nRedeals = 'Unlimited'\nsuits = 's h'\n"
    mine, later = own_games(text + "[rules.later]\nlike = 'Vegas'\nBUILDS = ' Any'")
    assert (mine.public_id, mine.name, later.name) == ("my-game", "my-game", "later")
    assert (mine.redeals, mine.suits, mine.builds, mine.score) == (None, "HS", "any", "vegas")


def test_a_policy_with_nothing_to_act_on_follows_the_others():
    assert game('like = "klondike"', f"piles = {[4] * 13}").redeals == 0
    assert game('like = "klondike-3"', "deals_rows = true").draw == 1
    assert game('like = "yukon"', 'builds = "suit"').runs == "suit"


def test_the_ids_under_which_players_have_saves_never_change():
    assert [GENTLE.id, RELAXED.id, BAKERS.id] == [
        "gentle-diavolo~d0e9f065",
        "relaxed-spider~a10b5c1a",
        "bakers-game~a6d5f5db",
    ]


def test_only_a_change_of_rule_changes_the_id():
    klondike = game('like = "klondike"').id
    same = [
        game('like = "klondike"', 'name = "Other"'),
        game('like = "klondike-3"', "draw = 1", f"face_down = {list(range(7))}"),
        game("decks = 1", f"piles = {list(range(1, 8))}", "foundations = 4"),
    ]
    assert {rules.id for rules in same} == {klondike}
    changes = "cells = 1", "redeals = 0", "draw = 2", 'score = "vegas"', 'shuffle = "microsoft"'
    assert len({klondike, *(game('like = "klondike"', each).id for each in changes)}) == 6


def test_an_id_from_other_rules_is_refused_by_name():
    with knowing_games([game('like = "yukon"')]), pytest.raises(BadNotation, match="other rules"):
        Rules.named(game('like = "vegas"').id)


def test_a_game_gets_a_page_in_every_language_and_its_name_is_only_text(tmp_path, monkeypatch):
    name = '</script><b>"$5" {a} & Zoë'
    text = f"games = ['yukon', 'mine']\n[rules.mine]\nname = '{name}'\nlike = 'freecell'"
    config = read_config(write_config(tmp_path, f"url = 'https://example.org/'\n{text}"))
    monkeypatch.setattr(page, "first_deal_files", lambda *_, **__: {})
    with knowing_games(config.rules):
        files = generated(config)
    for language in catalogue.languages():
        folder = "" if language == "en" else f"{language}/"
        own, home = Page(files[f"{folder}mine.html"]), Page(files[f"{folder}index.html"])
        assert name in own.tab
        assert any(name in heading["text"] for heading in own.find(tag="h2"))
        assert name in home.find(tag="a", href="mine.html")[0]["text"]
        assert own.json["pages"][own.json["game"]]["publicId"] == "mine"
    assert not [path for path, data in files.items() if path.endswith("html") and b'<b>"$5' in data]
    assert b"https://example.org/it/mine.html" in files["sitemap.xml"]


def test_a_site_offers_every_own_game_unless_it_lists_its_games(run, tmp_path, monkeypatch):
    built = []
    monkeypatch.setattr(build, "site_files", lambda config, **_: built.append(config.games) or {})
    assert run("build out --rules site.toml")[2] == ""
    assert built.pop() == (*GAMES, GENTLE.id, RELAXED.id, BAKERS.id)
    (tmp_path / "list.toml").write_text('games = ["Bakers Game", "gentle-diavolo"]')
    assert "leaves out relaxed-spider" in run("build out --config list.toml --rules site.toml")[2]
    assert built.pop() == (BAKERS.id, GENTLE.id)


def test_a_site_has_the_weights_that_an_own_game_borrows_from_a_game_that_it_leaves_out(tmp_path):
    text = (
        f"games = ['mine']\n[rules.mine]\nlike = 'spider-2'\npiles = {[4] * 10}\n{WORKED_EXAMPLES}"
    )
    config = read_config(write_config(tmp_path, text))
    files = build._own_games_files(config)
    assert "diavolo/row_dealing/weights/spider-2.json" in files
    (fields,) = json.loads(files["diavolo/core/own_games.json"])
    assert fields[0] == config.games[0]
