"""How to play: the article below the table, which reads without Python."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path

from diavolo.app.links import page_address
from diavolo.core import Game, Rules
from diavolo.core.rules import DIAVOLO, GAMES
from diavolo.site.guide_pictures import move_picture, table_picture, words
from diavolo.words import ENGLISH, Voice, catalogue

_CONTROLS = ("guide.crowded", "guide.hint", "guide.ask", "guide.keyboard")
WIN_RATES = tomllib.loads(Path(__file__).with_name("win_rates.toml").read_text("utf-8"))
_KEY = "\0"  # holds the place of markup while a sentence is escaped


def guide_html(game_id: str, voice: Voice = ENGLISH, games: Sequence[str] = tuple(GAMES)) -> str:
    """The inside of `<article id="guide">`, on a site with those games, the default first."""
    rules = Rules.named(game_id)
    title = words(voice, "guide.title", game=rules)
    goal = "guide.goal_runs" if rules.sequences else "guide.goal_suits"
    goal = "guide.goal_only_runs" if rules.wins_by_runs_only else goal
    places = {"foundations": rules.foundations, "runs": rules.sequences}
    aim = words(voice, goal, cards=len(rules.pack), **places)
    return "".join(
        [
            f'<h2>{title}</h2><p class="g-goal">{aim}</p>',
            _start(rules, voice),
            _table(rules, voice),
            *(_lesson(rules, voice, key, pictures) for key, pictures in lessons(rules).items()),
            _controls(rules, voice),
            _strategy(rules, voice),
            _relatives(rules, voice, games),
        ]
    )


def lessons(rules: Rules) -> dict[str, list[str]]:
    """What a game has to teach, and the pictures for each lesson."""
    taught = _building(rules)
    if rules.by_colour:
        taught["guide.pairs"] = [
            "guide.picture_colour",
            "guide.picture_other_colour",
            "guide.picture_pair",
            "guide.picture_pair_taken",
        ]
    elif rules.foundations:
        taught["guide.climbing"] = [
            "guide.picture_ace",
            "guide.picture_suit",
            "guide.picture_other_suit",
        ]
    if not rules.deals_to_spaces:
        taught["guide.dealing_filled"] = ["guide.picture_covered"]
    elif rules.deals_rows:
        taught["guide.dealing"] = ["guide.picture_ordered_end", "guide.picture_buried"]
    if rules.draw > 1:
        taught["guide.drawing"] = ["guide.picture_fan"]
    if rules.runs_leave:
        taught["guide.leaving"] = ["guide.picture_suit_finished"]
    elif rules.sequences:
        taught["guide.runs"] = ["guide.picture_finished"]
        taught["guide.choice"] = ["guide.picture_either"]
        taught["guide.trap"] = ["guide.picture_third"]
    return taught


def _building(rules: Rules) -> dict[str, list[str]]:
    if rules.has_alternating_tableau:
        colours = ["guide.picture_down", "guide.picture_same_colour"]
        return {"guide.building": [*colours, "guide.picture_run", "guide.picture_space"]}
    ranks = ["guide.picture_rank", "guide.picture_wrong_rank", "guide.picture_suit_run"]
    taught = {"guide.building_any": ranks}
    if rules.mixes_suits:
        taught["guide.mixing"] = ["guide.picture_any_suit", "guide.picture_mixed_run"]
    if not rules.kings_only:
        taught["guide.spaces"] = ["guide.picture_any_space"]
    return taught


def _start(rules: Rules, voice: Voice) -> str:
    """With the goal above it, one phone screen that is enough to begin."""
    lines = _applying(
        {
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
    )
    facts = {"draw": rules.draw, "passes": _passes(rules), "take_back": rules.take_back}
    entries = (_headed(voice, line, **facts) for line in lines)
    listed = "".join(f"<li><b>{name}</b> {text}</li>" for name, text in entries)
    label = words(voice, "dialogs.lesson")
    lesson = f'<a class="button" href="?lesson" data-mode="lesson">{label}</a>' * (rules == DIAVOLO)
    return f'<div class="g-start"><ol>{listed}</ol>{lesson}</div>'


def _applying(entries: dict[str, object]) -> list[str]:
    return [key for key, applies in entries.items() if applies]


def _passes(rules: Rules) -> int | str:
    return "endless" if rules.redeals is None else rules.redeals + 1


def _table(rules: Rules, voice: Voice) -> str:
    parts = ["guide.colours" if rules.by_colour else "guide.suits"] * bool(rules.foundations)
    parts += ["guide.sequences"] * bool(rules.sequences) + ["guide.waste"] * (not rules.deals_rows)
    parts += ["guide.stock" if rules.deals_to_spaces else "guide.stock_filled", "guide.tableau"]
    facts = {
        "foundations": rules.foundations,
        "piles": len(rules.piles),
        "cards": len(rules.pack) - sum(rules.piles),
        "deals": Game.deal(rules.id, 1).position.deals_left,
        "deals_rows": rules.deals_rows,
        "draw": rules.draw,
        "passes": _passes(rules),
    }
    entries = (_headed(voice, part, **facts) for part in parts)
    legend = "".join(f"<li><b>{name}</b> {text}</li>" for name, text in entries)
    body = f"{table_picture(rules, voice)}<ol>{legend}</ol>"
    return _section(words(voice, "guide.table"), body, "g-lesson")


def _lesson(rules: Rules, voice: Voice, key: str, pictures: list[str]) -> str:
    title, text = _headed(voice, key, draw=rules.draw, take_back=rules.take_back)
    figures = "".join(move_picture(each, voice, kings_only=rules.kings_only) for each in pictures)
    return _section(title, f'<p>{text}</p><div class="g-figures">{figures}</div>', "g-lesson")


def _controls(rules: Rules, voice: Voice) -> str:
    tap = "guide.tap_suit" if rules.mixes_suits else "guide.tap"
    controls = ["guide.drag", tap, *["guide.double_click"] * bool(rules.foundations), *_CONTROLS]
    listed = _definitions(_headed(voice, control, key=_KEY) for control in controls)
    key = f"<kbd>{words(voice, 'guide.help_key')}</kbd>"
    return _section(words(voice, "guide.controls"), listed.replace(_KEY, key))


def _strategy(rules: Rules, voice: Voice) -> str:
    figures = _win_rates(rules)
    advice = [_headed(voice, key, **figures) for key in _measured(rules, "advice")]
    odds = "".join(f"<p>{words(voice, key, **figures)}</p>" for key in _measured(rules, "odds"))
    return (_section(words(voice, "guide.strategy"), _definitions(advice)) if advice else "") + (
        _section(words(voice, "guide.odds"), odds) if odds else ""
    )


def _win_rates(rules: Rules) -> dict[str, int]:
    """The values for the placeholders in a game's entries in `strategy.ftl`."""
    figures = dict(WIN_RATES.get(rules.id, {}))
    for player in ("solver", "hints"):
        if deals := figures.get(f"{player}_deals"):
            figures[f"{player}_percent"] = round(100 * figures[f"{player}_won"] / deals)
    return figures


def _measured(rules: Rules, kind: str) -> list[str]:
    """English says which entries a game has, so that no language's page lacks one."""
    names = (name for name in catalogue.topic(ENGLISH.language, "strategy") if "." not in name)
    return [f"strategy.{name}" for name in names if name.startswith(f"{rules.id}_{kind}_")]


def _relatives(rules: Rules, voice: Voice, games: Sequence[str]) -> str:
    links = "".join(
        f'<li><a href="{page_address(other, games[0])}">'
        f"{words(voice, other)}</a> {words(voice, f'games.{other.id}_about')}</li>"
        for other in map(Rules.named, games)
        if other != rules
    )
    return _section(words(voice, "guide.relatives"), f"<ul>{links}</ul>") if links else ""


def _headed(voice: Voice, key: str, /, **values: object) -> tuple[str, str]:
    """An entry that is a heading, and the text under it."""
    return words(voice, key, **values), words(voice, f"{key}.text", **values)


def _section(title: str, body: str, style: str = "") -> str:
    opening = f'<section class="{style}">' if style else "<section>"
    return f"{opening}<h3>{title}</h3>{body}</section>"


def _definitions(entries: Iterable[tuple[str, str]]) -> str:
    rows = "".join(f"<div><dt>{term}</dt><dd>{text}</dd></div>" for term, text in entries)
    return f"<dl>{rows}</dl>"
