"""Finds the policies that can't work together."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from diavolo.core.cards import SUITS
from diavolo.core.rules import Rules

MAX_PILE_CARDS = 26  # the most that are dealt to one pile, if a phone is still to show their ranks

Faults = Iterator[tuple[str, str]]  # the key to change, and the reason


def faults(rules: Rules, given: Collection[str]) -> Faults:
    """`given` are the keys that the owner wrote. The others are from the game that it is like."""
    yield from _deal_faults(rules)
    if sum(rules.piles) <= len(rules.pack):
        yield from _stock_faults(rules, given)
    yield from _foundation_faults(rules, given)
    yield from _order_faults(rules)


def without_idle_policies(rules: Rules) -> Rules:
    """Fix the value of each policy that has nothing to act on, such as redeals with no stock.

    Two ways of writing the same game then give the same rules, and so share their saves.
    """
    deals_rows, usual = rules.deals_rows and rules.has_stock, rules._replace(face_down=None)
    return rules._replace(
        face_down=None if rules.face_down == usual.face_down_counts else rules.face_down,
        deals_rows=deals_rows,
        deals_to_spaces=rules.deals_to_spaces or not deals_rows,
        draw=rules.draw if rules.has_waste else 1,
        redeals=rules.redeals if rules.has_waste else 0,
        by_colour=rules.by_colour and bool(rules.foundations),
        take_back=rules.take_back and bool(rules.foundations),
        runs_leave=rules.runs_leave and bool(rules.sequences),
        runs=rules.runs if _has_runs(rules) else rules.builds,
    )


def _has_runs(rules: Rules) -> bool:
    return rules.carries != "any" or bool(rules.sequences)


def _deal_faults(rules: Rules) -> Faults:
    piles, face_down, pack = rules.piles, rules.face_down_counts, len(rules.pack)
    if sum(piles) > pack:
        yield "piles", f"they take {sum(piles)} cards, and the pack has only {pack}"
        return
    rows = -(-(pack - sum(piles)) // len(piles)) if rules.deals_rows else 0
    if (tallest := max(piles) + rows) > MAX_PILE_CARDS:
        dealt = f"one is dealt {tallest} cards{', counting the rows' * bool(rows)}"
        yield "piles", f"{dealt}, and the table can draw at most {MAX_PILE_CARDS}"
    if len(face_down) != len(piles):
        counts = f"it has {len(face_down)} numbers, and piles has {len(piles)}"
        yield "face_down", f"{counts}; give one for each pile"
        return
    for number, (size, down) in enumerate(zip(piles, face_down, strict=True), 1):
        if down and down >= size:
            reason = f"pile {number} has {down} of its {size} cards face down"
            yield "face_down", f"{reason}, and its top card must be face up"


def _stock_faults(rules: Rules, given: Collection[str]) -> Faults:
    if rules.has_waste:
        return
    cause = "the stock deals rows" if rules.has_stock else "the piles take every card"
    if "redeals" in given and rules.redeals != 0:
        yield "redeals", f"{cause}, so there is no waste to turn over"
    if "draw" in given and rules.draw != 1:
        yield "draw", f"{cause}, so there is no waste to draw to"


def _foundation_faults(rules: Rules, given: Collection[str]) -> Faults:
    needed, count = len(SUITS) * rules.decks, rules.foundations + rules.sequences
    if count != needed:
        is_of_sequences = "foundations" not in given and (
            "sequences" in given or not rules.foundations
        )
        yield (
            "sequences" if is_of_sequences else "foundations",
            f"a win takes all {len(rules.pack)} cards, 13 to a place, so foundations and "
            f"sequences must add up to {needed}, not {count}",
        )
    elif rules.by_colour and rules.foundations % 2:
        yield "foundations", "colour foundations stand in pairs, so their number must be even"
    elif rules.runs == "alternate" and rules.sequences % 2:
        yield "sequences", "alternating runs use up the cards two runs at a time; make it even"


def _order_faults(rules: Rules) -> Faults:
    builds, runs = rules.builds, rules.runs if _has_runs(rules) else rules.builds
    if len({card.red for card in rules.pack}) == 1:
        one_colour = f"the suits {rules.suits} are all of one colour"
        for key, order in (("builds", builds), ("runs", runs)):
            if order == "alternate":
                yield key, f"{one_colour}, so no cards can alternate"
        if rules.by_colour and rules.foundations:
            yield "by_colour", f"{one_colour}, and each pair of foundations needs both"
    if builds in ("any", runs) or len(rules.suits) == 1:
        return
    if runs != "any":
        yield (
            "runs",
            f'no "{runs}" run can be built where builds is "{builds}"; make the two the same',
        )
    elif rules.carries == "single":
        yield (
            "runs",
            f'a run in any suits can\'t be moved card by card where builds is "{builds}"; '
            "make the two the same",
        )
