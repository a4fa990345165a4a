"""Mine the drills.

Scripted students play the deals in order. Wherever the table shows a reason to prefer one way to
another, that choice goes through three rounds. The first is the review's estimate. In the other
two the ordinary player plays on from every way, with the unseen cards shuffled afresh each time.
The last round has new shuffles and many more, so that luck in an earlier one can't get a choice
through.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, permutations, zip_longest
from pathlib import Path
from typing import NamedTuple

from diavolo.coach.knowledge import Knowledge
from diavolo.coach.review import reasons as review_reasons
from diavolo.coach.review.compact_table import (
    BLACK_KING,
    BLACK_TWO,
    DRAW_OR_REDEAL,
    SEQUENCE_PLACE,
    TALON_PLACE,
    CompactLine,
    CompactMove,
    CompactTable,
    real_move,
)
from diavolo.coach.review.options import available_lines, is_irreversible
from diavolo.coach.review.ordinary_player import choose_line
from diavolo.coach.review.win_chance import WinChanceEstimator
from diavolo.core import Game
from diavolo.core.moves import TABLEAU
from diavolo.core.rules import DIAVOLO
from diavolo.course import reasons, themes
from diavolo.course.encoding import NO_MOVES, DrillEntry
from diavolo.lab.batches import batches_of, checkpointed, parallel_map, report_progress
from diavolo.lab.course import student
from diavolo.lab.win_chance.playouts import pack_table, parallel_playout_win_rates
from diavolo.words import Fact

FIRST_DEAL, DEALS = 200_001, 1400
DEALS_PER_BATCH = 100
_EARLIEST_MOVE, _LATEST_MOVE = 45, 260
_MAX_LINES = 6  # a table with more choices than this makes a confusing drill
_LIKELY_GAP = 0.15  # the review's estimate must show this gap before any playouts are made
_ROUGH_GAP, _ROUGH_PLAYOUTS = 0.18, 300
# The drills promise 15 points. With this many playouts, the other 4 are over 3 standard errors.
_REQUIRED_GAP, _FINAL_PLAYOUTS = 0.19, 3000
_OTHER_PLAYOUTS = 600  # for each way that is neither the best nor the tempting one
_CLEAR_LEAD = 0.07  # a way that is closer to the best than this is not called wrong
_NOISE = 0.04  # another way may seem better than the best by this much, by luck alone
# The habits of the students who play the deals in turn. Weak ones meet the most hard choices.
_STUDENTS = (), ("keep_down",), ("take_back",), ("keep_down", "take_back")
_RUN_BUILDER = "keep_down", "take_back", student.ONE_PAIR_HABIT  # only this one finishes third runs

# The most drills that are wanted of each kind, which is a theme and a variant of its reason.
WANTED = {
    ("keep_down", "MoveToMakePlace"): 50,
    ("keep_down", "DrawToKeepCardOnTableau"): 35,
    ("keep_down", "UsePlaceBeforeItGoes"): 25,
    ("take_back", "for a pile"): 55,
    ("take_back", "for the waste"): 55,
    ("dig_deep", "MoveToTurnCard"): 45,
    ("third_run", "ThirdRunMustStay"): 10,
    ("third_run", "RunMayGo"): 8,
    ("third_run", "SpaceIsForOtherKing"): 8,
    ("plan_pass", "make a place"): 12,
    ("plan_pass", "keep a place"): 12,
    ("missed_move", "MoveToMakePlace"): 35,
    ("missed_move", "MoveToTurnCard"): 20,
    ("make_way", "SendUpToHelpOtherCard"): 20,
    ("make_way", "UncoverBaseAndSendItUp"): 15,
    ("keep_place", "SendUpToKeepPlaceFree"): 20,
    ("keep_place", "DrawToKeepPlaceFree"): 14,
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


def make_drills(work_folder: Path) -> bytes:
    drills = mine(range(FIRST_DEAL, FIRST_DEAL + DEALS), work_folder)
    return "".join(f"{entry}\n" for entry in drills).encode()


def mine(deals: range, work_folder: Path) -> list[DrillEntry]:
    """The drills, theme by theme. Within a theme the kinds take turns, clearest first."""
    found: dict[Kind, list[DrillEntry]] = {kind: [] for kind in WANTED}
    for batch in batches_of(deals, DEALS_PER_BATCH):
        room = {kind: count - len(found[kind]) for kind, count in WANTED.items()}
        for kind, entry in checkpointed(_mine_batch, work_folder)(batch, room):
            found[kind].append(entry)
        report_progress(f"up to deal {batch[-1]}: {sum(map(len, found.values()))} drills")
    return _in_teaching_order(found)


def _mine_batch(deals: range, room: dict[Kind, int]) -> list[tuple[Kind, DrillEntry]]:
    wanted = {kind for kind in room if room[kind]}
    estimated = [*chain(*parallel_map(partial(estimated_choices, wanted=wanted), deals))]
    choices, gaps = [choice for choice, _ in estimated], [gap for _, gap in estimated]
    likely = _widest(choices, gaps, _LIKELY_GAP, per_deal=3)
    return [(choice.kind, _entry(choice, chances)) for choice, chances in _confirmed(likely, room)]


def _in_teaching_order(found: dict[Kind, list[DrillEntry]]) -> list[DrillEntry]:
    drills: list[DrillEntry] = []
    for theme in themes.THEMES:
        kinds = [sorted(found[kind], key=_clearest_first) for kind in WANTED if kind[0] == theme]
        drills += filter(None, chain.from_iterable(zip_longest(*kinds)))
    return drills


def _clearest_first(entry: DrillEntry) -> tuple[bool, int]:
    """A stage takes the first few, so those with one answer, early in the game, come first."""
    return entry.harmless != NO_MOVES, entry.moves.count(",")


def _choices_in_deal(deal: int, wanted: set[Kind]) -> Iterator[Choice]:
    yield from _choices_in_game(deal, _STUDENTS[deal % len(_STUDENTS)], wanted)
    yield from _choices_in_game(deal, _RUN_BUILDER, wanted & {("third_run", "ThirdRunMustStay")})


def _choices_in_game(deal: int, habits: Sequence[str], wanted: set[Kind]) -> Iterator[Choice]:
    table, wanted_themes = student.dealt_table(deal), {theme for theme, _ in wanted}
    moves: list[CompactMove] = []
    for line in student.play(table, habits) if wanted else ():
        in_range = _EARLIEST_MOVE <= len(moves) <= _LATEST_MOVE
        if in_range and any(_is_in_middle_game(table, theme) for theme in wanted_themes):
            yield from _choices_at(student.as_seen(table), deal, tuple(moves), wanted)
        moves += line


def _is_in_middle_game(table: CompactTable, theme: str) -> bool:
    face_down = sum(map(len, table.face_down))
    if theme == review_reasons.THIRD_RUN_HABIT:
        return face_down >= 2
    if theme == themes.PLAN_PASS_HABIT:
        return face_down >= 2 and not table.redeals
    return face_down >= 5 and table.redeals > 0


def _choices_at(
    table: CompactTable, deal: int, moves: CompactLine, wanted: set[Kind]
) -> Iterator[Choice]:
    lines = available_lines(table) + [
        ((pile, SEQUENCE_PLACE),)
        for pile, base in enumerate(table.bases)
        if base >= BLACK_KING and table.pile_top_cards[pile] < BLACK_TWO
        if table.runs_sent[base & 1] == 2 and table.runs_sent[~base & 1] < 2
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
        case themes.PLAN_PASS_HABIT:
            return choice.tempting != (DRAW_OR_REDEAL,) or choice.best != choose_line(table)
    return True


def _confirmed(choices: list[Choice], room: dict[Kind, int]) -> list[tuple[Choice, Chances]]:
    """The choices that pass both rounds of playouts, but no more than there is room for."""
    likely = _limited(choices, room, 4)
    rough = _chances(likely, lambda each: (each.best, each.tempting), _ROUGH_PLAYOUTS, seed=1)
    gaps = [best - tempting for best, tempting in rough]
    finalists = _limited(_widest(likely, gaps, _ROUGH_GAP, per_deal=1), room, 1)
    two_ways = _chances(finalists, lambda each: (each.best, each.tempting), _FINAL_PLAYOUTS, seed=2)
    wide = [
        (choice, chances)
        for choice, chances in zip(finalists, two_ways, strict=True)
        if chances[0] - chances[1] >= _REQUIRED_GAP
    ]
    others = _chances([it for it, _ in wide], lambda each: each.others, _OTHER_PLAYOUTS, seed=3)
    measured = [(it, two + rest) for (it, two), rest in zip(wide, others, strict=True)]
    return [each for each in measured if _has_clear_answer(*each)]


def estimated_choices(deal: int, wanted: set[Kind]) -> list[tuple[Choice, float]]:
    """The deal's choices that have a wide gap by the review's estimate, each with that gap."""
    estimate, found = cache(WinChanceEstimator(DIAVOLO).win_chance), []
    for each in _choices_in_deal(deal, wanted):
        best = estimate(each.table, each.best)
        gap = best - estimate(each.table, each.tempting) if best >= _LIKELY_GAP else 0
        if gap >= _LIKELY_GAP:
            found.append((each, gap))
    return found


def _widest(choices: list[Choice], gaps: list[float], least: float, per_deal: int) -> list[Choice]:
    """The choices with the widest gaps, but only so many of one theme from one deal."""
    taken: Counter[tuple[str, int]] = Counter()
    kept = []
    for gap, each in sorted(zip(gaps, choices, strict=True), key=lambda it: -it[0]):
        taken[each.kind[0], each.deal] += 1
        if gap >= least and taken[each.kind[0], each.deal] <= per_deal:
            kept.append(each)
    return kept


def _limited(choices: list[Choice], room: dict[Kind, int], per_drill: int) -> list[Choice]:
    """Only so many choices for each drill that is still wanted."""
    taken: Counter[Kind] = Counter()
    kept = []
    for choice in choices:
        taken[choice.kind] += 1
        if taken[choice.kind] <= per_drill * room[choice.kind]:
            kept.append(choice)
    return kept


def _chances(
    choices: Sequence[Choice],
    ways_of: Callable[[Choice], Sequence[CompactLine]],
    playouts: int,
    seed: int,
) -> list[Chances]:
    tables = (each.table.after(line) for each in choices for line in ways_of(each))
    rates = iter(parallel_playout_win_rates(b"".join(map(pack_table, tables)), playouts, seed))
    return [[next(rates) for _ in ways_of(each)] for each in choices]


def _has_clear_answer(choice: Choice, chances: Chances) -> bool:
    """Whether no other way beats the best, and none makes a good start of the tempting move."""
    starts = [line[0] for line in _nearly_as_good(choice, chances)]
    return max(chances) <= chances[0] + _NOISE and choice.tempting[0] not in starts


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
    return len(line) == len(best) == 2 and (line[0] == best[0] or line[1][0] == best[1][0])


def _entry(choice: Choice, chances: Chances) -> DrillEntry:
    game = _played(Game.deal(DIAVOLO.id, choice.deal), choice.moves)

    def text(line: CompactLine) -> str:
        return ",".join(_played(game, line).moves[game.move_count :])

    close = _nearly_as_good(choice, chances)
    right_ways = [choice.best, *(line for line in close if _has_same_idea(choice, line))]
    harmless = [
        line[:1]
        for line in close
        if line not in right_ways and is_irreversible(choice.table, line[0])
    ]
    return DrillEntry(
        choice.kind[0],
        choice.deal,
        round(100 * chances[0]),
        round(100 * chances[1]),
        "/".join(map(text, right_ways)),
        text(choice.tempting),
        ",".join(map(text, harmless)) or NO_MOVES,
        ",".join(game.moves),
    )


def _played(game: Game, line: CompactLine) -> Game:
    for move in line:
        game = game.play(real_move(move, Knowledge.of(game)))
    return game
