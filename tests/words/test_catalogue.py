"""The catalogue holds every word that is asked for, and none that isn't."""

import re
from pathlib import Path

import pytest

import diavolo
from diavolo.app.modes.lesson import STEPS
from diavolo.core.rules import GAMES, knowing_games
from diavolo.site.config import Config
from diavolo.site.guide import guide_html
from diavolo.site.paths import web_folder
from diavolo.words import Voice, catalogue
from support.own_games import random_own_games
from support.pages import generated
from support.tab import Tab

TOPICS = catalogue.topics("en")
ENTRIES = {
    f"{topic}.{name}": pattern
    for topic in TOPICS
    for name, pattern in catalogue.topic("en", topic).items()
}


def source(folder, pattern):
    return "\n".join(file.read_text("utf-8") for file in folder.rglob(pattern))


def named_in_source():
    whole_key = rf"""["']((?:{"|".join(TOPICS)})\.(?!(?:json|ftl|css|js)\b)[\w.-]+)["']"""
    in_python = re.findall(whole_key, source(Path(diavolo.__file__).parent, "*.py"))
    in_script = re.findall(r"\bwords\.(\w+)(?!\w*\()", source(web_folder() / "boot", "*.js"))
    return {*in_python, *(f"page.{name}" for name in in_script)}


@pytest.fixture(scope="module")
def asked_by_parts():
    """Keys that are put together at run time count only once they have really been asked for."""
    asked, entry = set(), Voice._format_entry
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Voice, "_format_entry", lambda *call: asked.add(call[1]) or entry(*call))
        generated(Config(languages=("en",)))
        Tab(voice=Voice("fr")).dialog("settings")
        lesson = Tab(query="lesson")
        for step in STEPS[:-1]:
            for move in lesson.shown.position.legal_moves() if step.has_wrong_move_text else ():
                if not lesson.play(move).reply["refused"]:
                    lesson.send("undo")
            lesson.play(step.move) if step.move else lesson.press("Go on")
        for game_id, rules in GAMES.items():
            Tab(query=f"game={game_id}").dialog("settings").dialog("keys").dialog("games")
            counting = Tab(query=f"game={game_id}").send("set", name="counter", value="on")
            if rules.has_stock:
                counting.tap("stock")
        own_games = random_own_games(80)
        with knowing_games(own_games):
            for rules in own_games:
                guide_html(rules)
            widest = max(own_games, key=lambda rules: len(rules.piles))
            Tab(game=widest.id, games=[widest.id]).dialog("keys")
        Tab().dialog("waste").dialog("counter")
        for rules in GAMES.values():
            assert rules.name != rules.id
    return asked


def reached_from(key, entries):
    """The entries that one refers to, and the attributes that its functions can call up."""
    parts = [entries[key]]
    for part in parts:
        if isinstance(part, (list, dict)):
            parts += part.values() if isinstance(part, dict) else part
        match part:
            case ["@", str(name), _]:
                yield f"{key.partition('.')[0]}.{name}"
            case ["()", str(function), _, _]:
                yield from (other for other in entries if other.endswith(f".{function.lower()}"))


def unused(entries, roots):
    used = [key for key in roots if key in entries]
    for key in used:
        used += set(reached_from(key, entries)).difference(used)
    # An attribute is no use without its entry.
    return [key for key in entries if key not in used or ".".join(key.split(".")[:2]) not in used]


def test_every_word_that_is_asked_for_by_name_is_there():
    assert len(named_in_source()) > 300
    assert named_in_source() - set(ENTRIES) == set()


def test_no_entry_is_left_unused(asked_by_parts):
    assert unused(ENTRIES, named_in_source() | asked_by_parts) == []


def test_no_key_passes_for_used_because_it_looks_like_one_that_is(asked_by_parts):
    twins = {f"{key}_twin": "" for key in ENTRIES}
    assert unused(ENTRIES | twins, named_in_source() | asked_by_parts) == list(twins)
