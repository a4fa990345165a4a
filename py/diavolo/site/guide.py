"""Writes the "How to play" article below the table. It is plain HTML, so it needs no Pyodide."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path

from diavolo.core import Rules
from diavolo.core.addresses import page_address
from diavolo.core.rules import GAMES, TAUGHT_GAME
from diavolo.site import guide_rules
from diavolo.site.guide_pictures import move_picture, say_html, table_picture
from diavolo.site.guide_rules import Entry
from diavolo.words import ENGLISH, Voice, catalogue

WIN_RATES = tomllib.loads(Path(__file__).with_name("win_rates.toml").read_text("utf-8"))
_MEASURED_PLAYERS = "solver", "hints"
_KBD_PLACEHOLDER = "\0"  # stands for the <kbd> element while a sentence is escaped


def guide_html(
    game: Rules | str, voice: Voice = ENGLISH, games: Sequence[str] = tuple(GAMES)
) -> str:
    """The contents of `<article id="guide">`. `games` are the site's games, the default first."""
    rules = game if isinstance(game, Rules) else Rules.named(game)
    title, goal = (
        say_html(voice, "guide.title", game=rules),
        say_html(voice, guide_rules.goal(rules)),
    )
    html = f'<h2>{title}</h2><p class="g-goal">{goal}</p>'
    html += _quick_start(rules, voice) + _table_section(rules, voice)
    sections = [
        *guide_rules.rule_sections(rules),
        guide_rules.scoring(rules),
        guide_rules.deal_numbers(rules),
    ]
    html += "".join(_rule_section(rules, voice, section) for section in sections)
    html += _controls_section(rules, voice) + _strategy_sections(rules, voice)
    return html + _other_games_section(rules, voice, games)


def _quick_start(rules: Rules, voice: Voice) -> str:
    listed = _numbered_list(voice, guide_rules.quick_start(rules))
    label = say_html(voice, "dialogs.lesson")
    lesson = f'<a class="button" href="?lesson" data-mode="lesson">{label}</a>'
    return f'<div class="g-start">{listed}{lesson * (rules == TAUGHT_GAME)}</div>'


def _table_section(rules: Rules, voice: Voice) -> str:
    legend = _numbered_list(voice, guide_rules.table_legend(rules))
    title = say_html(voice, "guide.table")
    return _section(title, table_picture(rules, voice) + legend, "g-lesson")


def _rule_section(rules: Rules, voice: Voice, entry: Entry) -> str:
    title, text = say_html(voice, entry.title), f"<p>{say_html(voice, entry.text)}</p>"
    if not entry.pictures:
        return _section(title, text)
    figures = "".join(move_picture(rules, example, voice) for example in entry.pictures)
    return _section(title, f'{text}<div class="g-figures">{figures}</div>', "g-lesson")


def _controls_section(rules: Rules, voice: Voice) -> str:
    tap = "guide.tap_suit" if rules.mixes_suits and rules.runs == "suit" else "guide.tap"
    controls = ["guide.drag", tap, *["guide.double_click"] * bool(rules.foundations)]
    hides_cards = rules.has_stock or any(rules.face_down_counts)
    ask = "guide.ask" if hides_cards else "guide.ask_open"
    controls += ["guide.crowded", "guide.hint", ask, "guide.keyboard"]
    listed = _definition_list(_entry_html(voice, each, key=_KBD_PLACEHOLDER) for each in controls)
    key = f"<kbd>{say_html(voice, 'guide.help_key')}</kbd>"
    return _section(say_html(voice, "guide.controls"), listed.replace(_KBD_PLACEHOLDER, key))


def _strategy_sections(rules: Rules, voice: Voice) -> str:
    figures = _win_rates(rules)
    advice = [_entry_html(voice, key, **figures) for key in _strategy_keys(rules, "advice")]
    odds = [f"<p>{say_html(voice, key, **figures)}</p>" for key in _odds_keys(rules)]
    html = _section(say_html(voice, "guide.strategy"), _definition_list(advice)) if advice else ""
    return html + (_section(say_html(voice, "guide.odds"), "".join(odds)) if odds else "")


def _win_rates(rules: Rules) -> dict[str, int]:
    """The values for the placeholders in a game's entries in `strategy.ftl`."""
    figures = dict(WIN_RATES.get(rules.id, {}))
    for player in _MEASURED_PLAYERS:
        if deals := figures.get(f"{player}_deals"):
            figures[f"{player}_percent"] = round(100 * figures[f"{player}_won"] / deals)
    return figures


def _odds_keys(rules: Rules) -> list[str]:
    """A game with no sentences of its own has the usual one for each player that was measured."""
    measured = [
        each for each in _MEASURED_PLAYERS if f"{each}_deals" in WIN_RATES.get(rules.id, {})
    ]
    return _strategy_keys(rules, "odds") or [f"strategy.odds_{player}" for player in measured]


def _strategy_keys(rules: Rules, kind: str) -> list[str]:
    """The keys of a game's advice or odds. They come from English, so every language gets all."""
    names = (name for name in catalogue.topic(ENGLISH.language, "strategy") if "." not in name)
    return [f"strategy.{name}" for name in names if name.startswith(f"{rules.id}_{kind}_")]


def _other_games_section(rules: Rules, voice: Voice, games: Sequence[str]) -> str:
    links = "".join(
        f'<li><a href="{page_address(other, games[0])}">'
        f"{say_html(voice, other)}</a> {say_html(voice, other.about)}</li>"
        for other in map(Rules.named, games)
        if other != rules
    )
    return _section(say_html(voice, "guide.relatives"), f"<ul>{links}</ul>") if links else ""


def _entry_html(voice: Voice, key: str, /, **values: object) -> tuple[str, str]:
    """An entry's heading and its text, as HTML."""
    return say_html(voice, key, **values), say_html(voice, f"{key}.text", **values)


def _section(title: str, body: str, css_class: str = "") -> str:
    start_tag = f'<section class="{css_class}">' if css_class else "<section>"
    return f"{start_tag}<h3>{title}</h3>{body}</section>"


def _numbered_list(voice: Voice, entries: Iterable[Entry]) -> str:
    items = (
        f"<li><b>{say_html(voice, entry.title)}</b> {say_html(voice, entry.text)}</li>"
        for entry in entries
    )
    return f"<ol>{''.join(items)}</ol>"


def _definition_list(entries: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"<div><dt>{term}</dt><dd>{text}</dd></div>" for term, text in entries)
    return f"<dl>{rows}</dl>"
