"""Mine the drills: `python -m diavolo.lab.course.mine_drills > py/diavolo/course/drills.txt`.

The scripted student plays deals in order. Wherever the table shows a reason to prefer one way to
another, the ordinary player plays on from both, with the unseen cards shuffled afresh each time.
A choice must pass three rounds, each with more playouts and new shuffles, so that luck in one round
can't get it through. The same arguments always give the same drills. Needs `cc`.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, permutations, zip_longest
from typing import NamedTuple

from diavolo.app.saves.course import STAGES
from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review import reasons as review_reasons
from diavolo.coach.review.compact_table import (
    BLACK_KING,
    BLACK_TWO,
    DRAW_OR_REDEAL,
    FIRST_FOUNDATION,
    PARENT_CODE,
    PILE_INDEXES,
    SEQUENCE_PLACE,
    TALON_PLACE,
    CompactLine,
    CompactMove,
    CompactTable,
    real_move,
)
from diavolo.coach.review.options import available_lines, is_irreversible
from diavolo.coach.review.ordinary_player import choose_line
from diavolo.core import Game
from diavolo.core.moves import TABLEAU
from diavolo.core.rules import DIAVOLO
from diavolo.course import reasons
from diavolo.course.encoding import DrillEntry
from diavolo.course.themes import PLAN_PASS_HABIT, THEMES
from diavolo.lab.course import student
from diavolo.lab.win_chance.playouts import pack_table, playout_win_rates
from diavolo.words import Fact

FIRST_DEAL, DEALS = 200_001, 4000
_DEALS_PER_BATCH = 100
_EARLIEST_MOVE, _LATEST_MOVE = 25, 260
_MAX_LINES = 6  # a table with more choices than this makes a confusing drill
# The drills promise 15 points. With this many playouts, the other 6 are over 5 standard errors.
_REQUIRED_GAP, _FINAL_PLAYOUTS = 0.21, 4000
_CLEAR_LEAD = 0.07  # the best way must beat every other by this much, unless both count as right
_NOISE = 0.03  # another way may seem better than the best by this much, by luck alone
_STUDENTS_HABITS = STAGES[1:-1]

# How many drills are wanted of each kind, which is a theme and a variant of its reason.
WANTED = {
    ("keep_down", "MoveToMakePlace"): 30,
    ("keep_down", "DrawToKeepCardOnTableau"): 20,
    ("keep_down", "UsePlaceBeforeItGoes"): 20,
    ("take_back", "for a pile"): 35,
    ("take_back", "for the waste"): 35,
    ("dig_deep", "MoveToTurnCard"): 45,
    ("third_run", "ThirdRunMustStay"): 14,
    ("third_run", "RunMayGo"): 8,
    ("third_run", "SpaceIsForOtherKing"): 8,
    ("plan_pass", "make a place"): 15,
    ("plan_pass", "keep a place"): 15,
    ("missed_move", "MoveToMakePlace"): 15,
    ("missed_move", "MoveToTurnCard"): 15,
    ("missed_move", "SendUpSoNextCanFollow"): 10,
    ("make_way", "SendUpToHelpOtherCard"): 25,
    ("make_way", "UncoverBaseAndSendItUp"): 15,
    ("keep_place", "SendUpToKeepPlaceFree"): 25,
    ("keep_place", "DrawToKeepPlaceFree"): 20,
}
Kind = tuple[str, str]


class Choice(NamedTuple):
    kind: Kind
    deal: int
    moves: CompactLine  # from the deal to the decision
    table: CompactTable  # as the player sees it
    best: CompactLine
    tempting: CompactLine
    others: tuple[CompactLine, ...]


Chances = list[float]  # after the best way, the tempting way, and each of the others


def mine(deals: range) -> list[DrillEntry]:
    """The drills, theme by theme. Within a theme the kinds take turns, clearest first."""
    found: dict[Kind, list[DrillEntry]] = {kind: [] for kind in WANTED}
    for start in range(0, len(deals), _DEALS_PER_BATCH):
        room = {kind: count - len(found[kind]) for kind, count in WANTED.items()}
        wanted = {kind for kind in room if room[kind]}
        batch = deals[start : start + _DEALS_PER_BATCH]
        choices = [choice for deal in batch for choice in _choices_in_deal(deal, wanted)]
        for choice, chances in _confirmed(choices, room):
            found[choice.kind].append(_entry(choice, chances))
        print(batch[-1], *map(len, found.values()), file=sys.stderr, flush=True)
    drills = []
    for theme in THEMES:
        kinds = [sorted(found[kind], key=_clearest_first) for kind in WANTED if kind[0] == theme]
        drills += filter(None, chain.from_iterable(zip_longest(*kinds)))
    return drills


def _clearest_first(entry: DrillEntry) -> int:
    return entry.tempting_percent - entry.best_percent


def _choices_in_deal(deal: int, wanted: set[Kind]) -> Iterator[Choice]:
    table, themes = student.dealt_table(deal), {theme for theme, _ in wanted}
    moves: list[CompactMove] = []
    for line in student.play(table, _STUDENTS_HABITS):
        in_range = _EARLIEST_MOVE <= len(moves) <= _LATEST_MOVE
        if in_range and any(_is_in_middle_game(table, theme) for theme in themes):
            # The student sends every ace up, but a person may well finish a run with one.
            for extra in [(), *_ways_to_finish_run(table)]:
                seen = student.as_seen(table).after(extra)
                yield from _choices_at(seen, deal, (*moves, *extra), wanted)
        moves += line


def _is_in_middle_game(table: CompactTable, theme: str) -> bool:
    face_down = sum(map(len, table.face_down))
    if theme == review_reasons.THIRD_RUN_HABIT:
        return face_down >= 2 and sum(table.runs_sent) >= 2
    if theme == PLAN_PASS_HABIT:
        return face_down >= 3 and not table.redeals
    return face_down >= 6 and table.redeals > 0


def _ways_to_finish_run(table: CompactTable) -> Iterator[CompactLine]:
    if sum(table.runs_sent) >= 2:
        for slot, ace in enumerate(table.foundation_tops):
            for pile in PILE_INDEXES if 0 < ace < BLACK_TWO else ():
                if (
                    table.pile_top_cards[pile] == PARENT_CODE[ace]
                    and table.bases[pile] >= BLACK_KING
                ):
                    yield ((FIRST_FOUNDATION + slot, pile),)
                    return


def _choices_at(
    table: CompactTable, deal: int, moves: CompactLine, wanted: set[Kind]
) -> Iterator[Choice]:
    lines = available_lines(table) + [
        ((pile, SEQUENCE_PLACE),)
        for pile, base in enumerate(table.bases)
        if base >= BLACK_KING and table.pile_top_cards[pile] < BLACK_TWO
        if table.runs_sent[base & 1] == 2
    ]
    for best, tempting in permutations(lines, 2) if len(lines) <= _MAX_LINES else ():
        if len(tempting) > 1 or best[0] == tempting[0]:
            continue
        if explained := reasons.explain(table, best, tempting):
            kind = explained[0], _variant(explained[1])
            others = tuple(line for line in lines if line not in (best, tempting))
            choice = Choice(kind, deal, moves, table, best, tempting, others)
            if kind in wanted and _is_in_middle_game(table, kind[0]) and _follows_rule(choice):
                yield choice


def _variant(reason: Fact) -> str:
    match reason:
        case reasons.PlaceForComingCard():
            return "keep a place" if reason.has_place else "make a place"
        case reasons.BetterPlayAsSentence(review_reasons.TakeBackForOtherCard() as better):
            return "for a pile" if better.other_source.kind == TABLEAU else "for the waste"
        case reasons.BetterPlayAsSentence(better):
            return type(better).__name__
    return type(reason).__name__


def _follows_rule(choice: Choice) -> bool:
    """Whether the theme's rule, as it is worded, rejects the tempting way and finds the best."""
    table, (source, target) = choice.table, choice.tempting[0]
    match choice.kind[0]:
        case review_reasons.KEEP_DOWN_HABIT:
            card = table.moved_card(source, target)
            return table.pile_top_cards.count(card) == (source != TALON_PLACE)
        case review_reasons.DIG_DEEP_HABIT:
            return choice.best == choose_line(table) and target == choice.best[0][1]
        case (
            review_reasons.TAKE_BACK_HABIT
            | review_reasons.MISSED_MOVE_HABIT
            | review_reasons.MAKE_WAY_HABIT
        ):
            return choice.tempting == (DRAW_OR_REDEAL,)
    return choice.kind[0] != PLAN_PASS_HABIT or choice.tempting == choose_line(table)


def _confirmed(choices: list[Choice], room: dict[Kind, int]) -> list[tuple[Choice, Chances]]:
    """The choices that pass all three rounds: one to a deal, and no more than there is room for."""
    likely = _passing(_limited(choices, room, 150), 40, 1, _has_wide_gap, with_others=False)
    clear = _passing(_limited([choice for choice, _ in likely], room, 20), 300, 2, _is_clear)
    # Where a deal has several, the rarest kind comes last, and so is the one that is kept.
    counts = Counter(choice.kind for choice, _ in clear)
    by_deal = {each.deal: each for each, _ in sorted(clear, key=lambda it: -counts[it[0].kind])}
    return _passing(_limited([*by_deal.values()], room, 1), _FINAL_PLAYOUTS, 3, _is_clear)


def _limited(choices: list[Choice], room: dict[Kind, int], per_drill: int) -> list[Choice]:
    """Only so many choices for each drill that is still wanted."""
    taken: Counter[Kind] = Counter()
    kept = []
    for choice in choices:
        taken[choice.kind] += 1
        if taken[choice.kind] <= per_drill * room[choice.kind]:
            kept.append(choice)
    return kept


def _passing(
    choices: Sequence[Choice],
    playouts: int,
    seed: int,
    passes: Callable[[Choice, Chances], bool],
    with_others: bool = True,
) -> list[tuple[Choice, Chances]]:
    lines = [[each.best, each.tempting, *each.others * with_others] for each in choices]
    tables = (c.table.after(line) for c, ways in zip(choices, lines, strict=True) for line in ways)
    rates = iter(playout_win_rates(b"".join(map(pack_table, tables)), playouts, seed))
    chances = [[next(rates) for _ in ways] for ways in lines]
    return [each for each in zip(choices, chances, strict=True) if passes(*each)]


def _has_wide_gap(_: Choice, chances: Chances) -> bool:
    return chances[0] - chances[1] >= _REQUIRED_GAP


def _is_clear(choice: Choice, chances: Chances) -> bool:
    """Whether the gap is wide, and no third way makes the answer doubtful.

    A way that starts with a move that decides nothing is no rival, because the drill only asks the
    player to try again after such a move.
    """
    if not _has_wide_gap(choice, chances) or max(chances) > chances[0] + _NOISE:
        return False
    return not any(
        is_irreversible(choice.table, line[0]) or line[0] in (choice.best[0], choice.tempting[0])
        for line in _nearly_as_good(choice, chances)
        if not _has_same_idea(choice, line)
    )


def _nearly_as_good(choice: Choice, chances: Chances) -> list[CompactLine]:
    """The other ways that come close, except those that only shorten or extend the best."""
    return [
        line
        for line, chance in zip(choice.others, chances[2:], strict=True)
        if chance > chances[0] - _CLEAR_LEAD
        if choice.best[: len(line)] != line[: len(choice.best)]
    ]


def _has_same_idea(choice: Choice, line: CompactLine) -> bool:
    """Whether another way keeps the third run too, or shares one of the best way's two moves."""
    best = choice.best
    if choice.kind[1] == reasons.ThirdRunMustStay.__name__:
        return True
    both_are_pairs = len(line) == len(best) == 2 and line[0] != choice.tempting[0]
    return both_are_pairs and (line[0] == best[0] or line[1][0] == best[1][0])


def _entry(choice: Choice, chances: Chances) -> DrillEntry:
    best, tempting = chances[:2]
    game = _played(Game.deal(DIAVOLO.id, choice.deal), choice.moves)

    def text(line: CompactLine) -> str:
        return ",".join(_played(game, line).moves[game.move_count :])

    close = _nearly_as_good(choice, chances)
    right_ways = [choice.best, *(line for line in close if _has_same_idea(choice, line))]
    return DrillEntry(
        choice.kind[0],
        choice.deal,
        round(100 * best),
        round(100 * tempting),
        "/".join(map(text, right_ways)),
        text(choice.tempting),
        ",".join(game.moves),
    )


def _played(game: Game, line: CompactLine) -> Game:
    for move in line:
        game = game.play(real_move(move, Knowledge.of(game)))
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description="Mine the drills, and print them.")
    parser.add_argument("--deals", type=int, default=DEALS, help="how many (default: %(default)s)")
    for entry in mine(range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals)):
        print(entry)


if __name__ == "__main__":
    main()
