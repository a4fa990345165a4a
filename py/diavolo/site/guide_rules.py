"""Decides what the guide says about a game's rules. Each sentence depends on its own policy."""

from __future__ import annotations

from functools import partial, reduce
from typing import NamedTuple

from diavolo.app.narration import two_sentences
from diavolo.core import Game, Rules
from diavolo.core.cards import KING
from diavolo.site import guide_examples as examples
from diavolo.site.guide_examples import ExampleMove
from diavolo.site.policy_words import policy_message
from diavolo.words import Message


class Entry(NamedTuple):
    """A heading, and what stands under it."""

    title: Message
    text: Message
    pictures: tuple[ExampleMove, ...] = ()


def goal(rules: Rules) -> Message:
    name = "goal_both" if rules.foundations else "goal_sequences"
    return _message(
        name if rules.sequences else "goal_foundations",
        cards=len(rules.pack),
        foundations=rules.foundations,
        runs=rules.sequences,
        climbing=KING * rules.foundations,
        others=KING * rules.sequences,
        colour_or_suit=policy_message(rules, "by_colour", "in_"),
        order=policy_message(rules, "runs", "in_"),
    )


def quick_start(rules: Rules) -> list[Entry]:
    """A summary that is enough to start playing. With the goal, it fits on one phone screen."""
    policy = partial(policy_message, rules)
    entry = partial(_entry, draw=rules.draw, passes=_passes(rules), take_back=rules.take_back)
    entries = [_joined("start_down", policy("builds", "start_"), policy("kings_only"))]
    if rules.carries != "run":
        entries.append(entry(f"start_carries_{rules.carries}"))
    if examples.breaking_a_run(rules):
        entries.append(entry("start_unbroken", order=policy("runs", "in_")))
    if rules.cells:
        entries.append(entry("start_cells"))
    if rules.foundations:
        entries.append(entry("start_pairs" if rules.by_colour else "start_suits"))
    if rules.sequences:
        entries.append(entry("start_leaves" if rules.runs_leave else "start_runs"))
    if rules.has_waste:
        entries.append(entry("start_draw"))
    elif rules.has_stock:
        entries.append(entry("start_rows" if rules.deals_to_spaces else "start_filled_rows"))
    if rules.sequences and rules.foundations:
        entries.append(entry("start_choice"))
    return entries


def table_legend(rules: Rules) -> list[Entry]:
    """The parts of the table, in the order in which `table_picture` draws them."""
    entries = [_entry("cells", cells=rules.cells)] * bool(rules.cells)
    if rules.foundations:
        name = "colours" if rules.by_colour else "suits"
        entries.append(_entry(name, foundations=rules.foundations, pairs=rules.foundations // 2))
    entries += [_entry("sequences")] * bool(rules.sequences) + [_entry("waste")] * rules.has_waste
    if rules.has_stock:
        stock = policy_message(
            rules,
            "deals_rows",
            cards=len(rules.pack) - sum(rules.piles),
            deals=Game.deal(rules, 1).position.deals_left,
            draw=rules.draw,
            passes=_passes(rules),
        )
        entries.append(_joined("stock", stock))
    faces = _message("face_down_some" if any(rules.face_down_counts) else "face_down_none")
    return [*entries, _joined("tableau", _message("piles", piles=len(rules.piles)), faces)]


def rule_sections(rules: Rules) -> list[Entry]:
    return [*_tableau_sections(rules), *_stock_sections(rules), *_goal_sections(rules)]


def scoring(rules: Rules) -> Entry:
    """Only the moves that the game has are priced."""
    sentences = [policy_message(rules, "score", cards=len(rules.pack))]
    if rules.score in ("klondike", "diavolo"):
        applies = {
            "points_turned": any(rules.face_down_counts),
            "points_waste": rules.has_waste,
            f"points_back_{rules.score}": rules.take_back and rules.foundations,
            f"points_redeal_{rules.score}": rules.has_waste and rules.redeals != 0,
        }
        sentences += [_message(name, draw=rules.draw) for name in applies if applies[name]]
    return _joined("scoring", *sentences)


def deal_numbers(rules: Rules) -> Entry:
    return _joined("deal_numbers", policy_message(rules, "shuffle"))


def _tableau_sections(rules: Rules) -> list[Entry]:
    policy = partial(policy_message, rules)
    building = _joined("building", policy("builds"), policy("kings_only"))
    # Where any cards move together, only a finished run has an order, and its section gives that.
    run_order = [] if rules.carries == "any" else [policy("runs")]
    carrying = _joined("carrying", *run_order, policy("carries", cells=rules.cells))
    sections = [
        _pictured(building, examples.building(rules)),
        _pictured(carrying, examples.carrying(rules)),
    ]
    if pictures := examples.breaking_a_run(rules):
        sections.append(_pictured(_entry("breaking"), pictures))
    if rules.cells:
        sections.append(_pictured(_entry("using_cells"), examples.using_a_cell(rules)))
    if not rules.kings_only:
        sections.append(_pictured(_entry("spaces"), examples.filling_a_space(rules)))
    return sections


def _stock_sections(rules: Rules) -> list[Entry]:
    if rules.has_stock and rules.deals_rows:
        return [_joined("dealing", _message("rows_land"), policy_message(rules, "deals_to_spaces"))]
    if rules.has_waste and rules.draw > 1:
        sentences = [_message("draw_top"), *[_message("draw_shifts")] * (rules.redeals != 0)]
        return [_pictured(_joined("drawing", *sentences, draw=rules.draw), examples.drawing(rules))]
    return []


def _goal_sections(rules: Rules) -> list[Entry]:
    policy, sections = partial(policy_message, rules), []
    if rules.foundations:
        climbing = _joined("climbing", policy("by_colour"), policy("take_back"))
        sections.append(_pictured(climbing, examples.climbing(rules)))
    if rules.sequences:
        finished = _message("finished_run", order=policy("runs", "in_"))
        sending = _joined("sending", finished, policy("runs_leave"))
        sections.append(_pictured(sending, examples.finishing_a_run(rules)))
    if rules.foundations and rules.sequences:
        sections.append(_pictured(_choice(rules), examples.choosing(rules)))
    if pictures := examples.sending_too_many_runs(rules):
        sections.append(_pictured(_entry("trap", runs=rules.sequences // 2), pictures))
    return sections


def _choice(rules: Rules) -> Entry:
    """Colour foundations take as many red cards of a rank as black, so each colour is counted."""
    name, colours = ("choice_colours", 2) if rules.by_colour else ("choice_suits", 1)
    up, in_runs = rules.foundations // colours, rules.sequences // colours
    return _joined("choice", _message(name, cards=up + in_runs, up=up, in_runs=in_runs))


def _passes(rules: Rules) -> int | str:
    return "endless" if rules.redeals is None else rules.redeals + 1


def _message(name: str, /, **values: object) -> Message:
    return Message(f"guide.{name}", **values)


def _entry(name: str, /, **values: object) -> Entry:
    return Entry(_message(name, **values), _message(f"{name}.text", **values))


def _joined(title: str, /, *sentences: Message, **values: object) -> Entry:
    return Entry(_message(title, **values), reduce(two_sentences, sentences))


def _pictured(entry: Entry, pictures: list[ExampleMove]) -> Entry:
    return entry._replace(pictures=tuple(pictures))
