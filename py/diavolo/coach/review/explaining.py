"""Why one choice beats another, in terms that can be checked on the table."""

from __future__ import annotations

from diavolo.coach.review import reasons
from diavolo.coach.review.options import is_step
from diavolo.coach.review.reasons import Deed, Way
from diavolo.coach.review.table import (
    CHILD,
    KINGS,
    PARENT,
    PILES,
    RUNS,
    TALON,
    TURN_STOCK,
    UP,
    Line,
    Shift,
    Table,
    kind,
    place,
)
from diavolo.core.cards import Kind
from diavolo.core.moves import Place


def deed(table: Table, move: Shift, better: Line = ()) -> Deed:
    """A draw names the card that it passes, if the better line plays that card."""
    source, target = move
    if move == TURN_STOCK:
        if not table.stock:
            return reasons.Redealt()
        passed = any(source == TALON for source, _ in better)
        return reasons.DrewPast(kind(table.waste[-1])) if passed else reasons.Drew()
    if target == RUNS:
        return reasons.SentRun(place(source), table.after((move,)).spoilt)
    card = kind(table.carried(source, target))
    if UP <= source < TALON:
        return reasons.TookBack(card, place(target))
    return (reasons.SentUp if target >= UP else reasons.Moved)(card, place(source))


def lesson(table: Table, worse: Shift, better: Line, named: bool) -> tuple[str, Way] | None:
    """The habit at fault, and the better way. None where the table shows no reason.

    `named`: the worse move is told first, so its card can be called “it”.
    """
    if better == (TURN_STOCK,):
        found = _waiting(table, worse)
    elif len(better) > 1:
        found = _making_way(table, *better)
    else:
        [move] = better
        same = named and _same_card(table, worse, move)
        found = _other_way(table, worse, move, same) or _other_card(table, worse, move, same)
    if found and worse[1] == RUNS and table.after((worse,)).spoilt:
        return reasons.THIRD_RUN, found[1]
    return found


def _same_card(table: Table, move: Shift, other: Shift) -> bool:
    """A draw counts as a move of the card that it passes."""
    if move[0] != other[0] or RUNS in (move[1], other[1]):
        return False
    if move == TURN_STOCK:
        return bool(table.stock)
    return table.carried(*move) == table.carried(*other)


def _moved(table: Table, move: Shift, same: bool = False) -> tuple[Kind, Place, Place, bool, bool]:
    return kind(table.carried(*move)), place(move[0]), place(move[1]), move[1] >= UP, same


def _waiting(table: Table, worse: Shift) -> tuple[str, Way] | None:
    (source, target), redeal = worse, not table.stock
    if target == RUNS:
        spoils = table.after((worse,)).spoilt
        return (reasons.THIRD_RUN, reasons.WaitToKeepRun(redeal)) if spoils else None
    card = table.carried(source, target)
    if target >= UP:
        covered = table.ups[target - UP]
        if (
            source == TALON
            and PARENT[covered] in table.tops
            and _wants_place(table, CHILD[covered])
        ):
            return reasons.KEEP_DOWN, reasons.WaitToKeepTop(
                redeal, kind(covered), kind(CHILD[covered])
            )
        if not _wants_place(table, CHILD[card]):
            return None
        return reasons.KEEP_DOWN, reasons.WaitToKeepCard(redeal, kind(card), kind(CHILD[card]))
    rival = _rival(table, worse)
    if not rival:
        return None
    way = reasons.WaitToKeepPlace(redeal, place(target), kind(rival), rival == card)
    return reasons.KEEP_PLACE, way


def _making_way(table: Table, first: Shift, second: Shift) -> tuple[str, Way] | None:
    card, _, target, *_ = moved = _moved(table, first)
    habit = reasons.TAKE_BACK if first[0] >= UP else reasons.MAKE_WAY
    if second[1] == RUNS:
        finishes = second[0] == first[1]
        return (habit, reasons.FinishRun(*moved, first[0] >= UP)) if finishes else None
    other = kind(table.after((first,)).carried(*second)), place(second[0])
    if first[0] >= UP:
        fits = second[1] == first[1]
        return (habit, reasons.TakeBackFor(card, target, *other)) if fits else None
    if second[0] == first[0]:
        return habit, reasons.Unbury(*moved, other[0])
    return (habit, reasons.UpFor(*moved, *other, second[1] >= UP)) if first[1] >= UP else None


def _other_way(table: Table, worse: Shift, better: Shift, same: bool) -> tuple[str, Way] | None:
    """The either-or: the same card went up where it should have gone down, or the reverse."""
    target, went = better[1], worse[1]
    if worse == TURN_STOCK or not _same_card(table, worse, better) or (target < UP) == (went < UP):
        return None
    card, moved = table.carried(*better), _moved(table, better, same)
    if target >= UP:
        if rival := _rival(table, worse):
            way = reasons.UpToKeepPlace(*moved, place(went), kind(rival), rival == card)
            return reasons.KEEP_PLACE, way
    elif _wants_place(table, CHILD[card]):
        return reasons.KEEP_DOWN, reasons.MakePlace(*moved, kind(CHILD[card]))
    return None


def _other_card(table: Table, worse: Shift, better: Shift, same: bool) -> tuple[str, Way] | None:
    source, target = better
    hidden = len(table.down[source]) if source < UP else 0
    if target == RUNS:
        return reasons.MISSED_MOVE, reasons.SendRun(place(source), hidden > 0)
    card, moved = table.carried(*better), _moved(table, better, same)
    if not is_step(table, better):
        uncovers = source < UP <= target
        return (reasons.MAKE_WAY, reasons.Uncover(*moved, kind(PARENT[card]))) if uncovers else None
    if worse[0] == target < UP <= worse[1] < TALON:
        return reasons.KEEP_DOWN, reasons.UsePlace(*moved)
    same_card = worse[0] == source and worse != TURN_STOCK
    if source < UP and not same_card:
        if not hidden:
            return reasons.MISSED_MOVE, reasons.Empty(*moved)
        shallower = worse[0] < UP and is_step(table, worse) and len(table.down[worse[0]]) < hidden
        return reasons.DIG_DEEP if shallower else reasons.MISSED_MOVE, reasons.Turn(*moved, hidden)
    if target < UP and not same_card and _wants_place(table, CHILD[card]):
        return reasons.MISSED_MOVE, reasons.MakePlace(*moved, kind(CHILD[card]))
    if target >= UP and card < KINGS and (table.coming[card + 2] or card + 2 in table.tops):
        return reasons.MISSED_MOVE, reasons.BuildUp(*moved, kind(card + 2))
    return None if same_card else (reasons.MISSED_MOVE, reasons.PlayWaste(*moved))


def _wants_place(table: Table, card: int) -> bool:
    return table.coming[card] > 0 or card in table.bases


def _rival(table: Table, move: Shift) -> int:
    """Another card that could have used the place that a move fills; 0 if there is none."""
    source, card = move[0], table.carried(*move)
    for rival in (card ^ 1, card) if card >= KINGS else (card,):
        to_come = table.coming[rival] - (source == TALON and rival == card)
        piles = (pile for pile in PILES if pile != source and table.bases[pile] == rival)
        if to_come or any(rival < KINGS or table.down[pile] for pile in piles):
            return rival
    return 0
