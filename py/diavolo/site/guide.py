"""Writes the "How to play" article below the table. It is plain HTML, so it needs no Pyodide."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path

from diavolo.app.links import page_address
from diavolo.core import Game, Rules
from diavolo.core.rules import DIAVOLO, GAMES
from diavolo.site.guide_pictures import move_picture, say_html, table_picture
from diavolo.words import ENGLISH, Voice, catalogue

WIN_RATES = tomllib.loads(Path(__file__).with_name("win_rates.toml").read_text("utf-8"))
_KBD_PLACEHOLDER = "\0"  # stands for the <kbd> element while a sentence is escaped


def guide_html(game_id: str, voice: Voice = ENGLISH, games: Sequence[str] = tuple(GAMES)) -> str:
    """The contents of `<article id="guide">`. `games` are the site's games, the default first."""
    rules = Rules.named(game_id)
    title = say_html(voice, "guide.title", game=rules)
    goal = "guide.goal_runs" if rules.sequences else "guide.goal_suits"
    goal = "guide.goal_only_runs" if rules.wins_by_runs_only else goal
    places = {"foundations": rules.foundations, "runs": rules.sequences}
    goal_text = say_html(voice, goal, cards=len(rules.pack), **places)
    html = f'<h2>{title}</h2><p class="g-goal">{goal_text}</p>'
    html += _quick_start(rules, voice) + _layout_section(rules, voice)
    html += "".join(_rule_section(rules, voice, *each) for each in rule_sections(rules).items())
    html += _controls_section(rules, voice) + _strategy_sections(rules, voice)
    return html + _other_games_section(rules, voice, games)


def rule_sections(rules: Rules) -> dict[str, list[str]]:
    """The keys of the sections that explain a game's rules, each with the keys of its pictures."""
    sections = _building_sections(rules)
    if rules.by_colour:
        pairs = ["guide.picture_pair", "guide.picture_pair_taken"]
        sections["guide.pairs"] = ["guide.picture_colour", "guide.picture_other_colour", *pairs]
    elif rules.foundations:
        suits = ["guide.picture_suit", "guide.picture_other_suit"]
        sections["guide.climbing"] = ["guide.picture_ace", *suits]
    if not rules.deals_to_spaces:
        sections["guide.dealing_filled"] = ["guide.picture_covered"]
    elif rules.deals_rows:
        sections["guide.dealing"] = ["guide.picture_ordered_end", "guide.picture_buried"]
    if rules.draw > 1:
        sections["guide.drawing"] = ["guide.picture_fan"]
    if rules.runs_leave:
        sections["guide.leaving"] = ["guide.picture_suit_finished"]
    elif rules.sequences:
        sections["guide.runs"] = ["guide.picture_finished"]
        sections["guide.choice"] = ["guide.picture_either"]
        sections["guide.trap"] = ["guide.picture_third"]
    return sections


def _building_sections(rules: Rules) -> dict[str, list[str]]:
    if rules.has_alternating_tableau:
        colours = ["guide.picture_down", "guide.picture_same_colour"]
        return {"guide.building": [*colours, "guide.picture_run", "guide.picture_space"]}
    ranks = ["guide.picture_rank", "guide.picture_wrong_rank", "guide.picture_suit_run"]
    sections = {"guide.building_any": ranks}
    if rules.mixes_suits:
        sections["guide.mixing"] = ["guide.picture_any_suit", "guide.picture_mixed_run"]
    if not rules.kings_only:
        sections["guide.spaces"] = ["guide.picture_any_space"]
    return sections


def _quick_start(rules: Rules, voice: Voice) -> str:
    """A summary that is enough to start playing. With the goal, it fits on one phone screen."""
    applies = {
        "guide.start_down": rules.has_alternating_tableau,
        "guide.start_any": not rules.has_alternating_tableau,
        "guide.start_one_suit": rules.mixes_suits,
        "guide.start_pairs": rules.by_colour,
        "guide.start_suits": rules.foundations and not rules.by_colour,
        "guide.start_runs": rules.sequences and not rules.runs_leave,
        "guide.start_leaves": rules.runs_leave,
        "guide.start_rows": rules.deals_rows and rules.deals_to_spaces,
        "guide.start_filled_rows": not rules.deals_to_spaces,
        "guide.start_draw": not rules.deals_rows,
        "guide.start_choice": rules.sequences and rules.foundations,
    }
    values = {"draw": rules.draw, "passes": _stock_passes(rules), "take_back": rules.take_back}
    listed = _numbered_list(_entry_html(voice, key, **values) for key in applies if applies[key])
    label = say_html(voice, "dialogs.lesson")
    lesson = f'<a class="button" href="?lesson" data-mode="lesson">{label}</a>' * (rules == DIAVOLO)
    return f'<div class="g-start">{listed}{lesson}</div>'


def _stock_passes(rules: Rules) -> int | str:
    return "endless" if rules.redeals is None else rules.redeals + 1


def _layout_section(rules: Rules, voice: Voice) -> str:
    parts = ["guide.colours" if rules.by_colour else "guide.suits"] * bool(rules.foundations)
    parts += ["guide.sequences"] * bool(rules.sequences) + ["guide.waste"] * (not rules.deals_rows)
    parts += ["guide.stock" if rules.deals_to_spaces else "guide.stock_filled", "guide.tableau"]
    values = {
        "foundations": rules.foundations,
        "piles": len(rules.piles),
        "cards": len(rules.pack) - sum(rules.piles),
        "deals": Game.deal(rules.id, 1).position.deals_left,
        "deals_rows": rules.deals_rows,
        "draw": rules.draw,
        "passes": _stock_passes(rules),
    }
    legend = _numbered_list(_entry_html(voice, part, **values) for part in parts)
    title = say_html(voice, "guide.table")
    return _section(title, table_picture(rules, voice) + legend, "g-lesson")


def _rule_section(rules: Rules, voice: Voice, key: str, pictures: list[str]) -> str:
    title, text = _entry_html(voice, key, draw=rules.draw, take_back=rules.take_back)
    figures = "".join(move_picture(each, voice, kings_only=rules.kings_only) for each in pictures)
    return _section(title, f'<p>{text}</p><div class="g-figures">{figures}</div>', "g-lesson")


def _controls_section(rules: Rules, voice: Voice) -> str:
    tap = "guide.tap_suit" if rules.mixes_suits else "guide.tap"
    controls = ["guide.drag", tap, *["guide.double_click"] * bool(rules.foundations)]
    controls += ["guide.crowded", "guide.hint", "guide.ask", "guide.keyboard"]
    listed = _definition_list(_entry_html(voice, each, key=_KBD_PLACEHOLDER) for each in controls)
    key = f"<kbd>{say_html(voice, 'guide.help_key')}</kbd>"
    return _section(say_html(voice, "guide.controls"), listed.replace(_KBD_PLACEHOLDER, key))


def _strategy_sections(rules: Rules, voice: Voice) -> str:
    figures = _win_rates(rules)
    advice = [_entry_html(voice, key, **figures) for key in _strategy_keys(rules, "advice")]
    odds = [f"<p>{say_html(voice, key, **figures)}</p>" for key in _strategy_keys(rules, "odds")]
    html = _section(say_html(voice, "guide.strategy"), _definition_list(advice)) if advice else ""
    return html + (_section(say_html(voice, "guide.odds"), "".join(odds)) if odds else "")


def _win_rates(rules: Rules) -> dict[str, int]:
    """The values for the placeholders in a game's entries in `strategy.ftl`."""
    figures = dict(WIN_RATES.get(rules.id, {}))
    for player in ("solver", "hints"):
        if deals := figures.get(f"{player}_deals"):
            figures[f"{player}_percent"] = round(100 * figures[f"{player}_won"] / deals)
    return figures


def _strategy_keys(rules: Rules, kind: str) -> list[str]:
    """The keys of a game's advice or odds. They come from English, so every language gets all."""
    names = (name for name in catalogue.topic(ENGLISH.language, "strategy") if "." not in name)
    return [f"strategy.{name}" for name in names if name.startswith(f"{rules.id}_{kind}_")]


def _other_games_section(rules: Rules, voice: Voice, games: Sequence[str]) -> str:
    links = "".join(
        f'<li><a href="{page_address(other, games[0])}">'
        f"{say_html(voice, other)}</a> {say_html(voice, f'games.{other.id}_about')}</li>"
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


def _numbered_list(entries: Iterable[tuple[str, str]]) -> str:
    return "<ol>" + "".join(f"<li><b>{name}</b> {text}</li>" for name, text in entries) + "</ol>"


def _definition_list(entries: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"<div><dt>{term}</dt><dd>{text}</dd></div>" for term, text in entries)
    return f"<dl>{rows}</dl>"
