"""A table that a person has entered, and the moves made on it, as one word for a link or a save.

    klondike.QSx...AH___..7H_x-9S8D.n.d,w-t3

The fields are the game, the stock, the waste, the free cells, the foundations, the run foundations,
the tableau, the redeals left (`n` for no limit) and the moves. Piles stand between underscores,
with any face-down cards before a dash. `x` is a card that is not known. Links and saves hold this
form, so it must never change.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from diavolo.core import BadNotation, Card, Game, Move, Pile, Position, Rules
from diavolo.core.cards import ACE, FOLLOW_TEST_BY_BUILD_ORDER, KING, UNKNOWN, Cards
from diavolo.core.records import check_move_count
from diavolo.core.unknown_cards import card_counts
from diavolo.core.validation import check_position
from diavolo.words import Message

FIELD_SEPARATOR = "."
_FIELD_COUNT = 9  # with the moves, which may be left out
_MAX_LENGTH_WITHOUT_MOVES = 1000


class EnteredTable(NamedTuple):
    # A person enters only the top card of a foundation and the king of a finished run, so the other
    # cards there may be UNKNOWN. While the table is being entered, it need not be a possible one.
    start: Position
    moves: tuple[Move, ...] = ()

    def starting_game(self) -> Game:
        """Raises `BadPosition` unless the table is complete and possible."""
        position = with_goals_filled_in(self.start)
        check_position(position)
        return Game(position)

    def encode(self) -> str:
        start = self.start
        groups = [start.stock], [start.waste], start.cells, start.foundations, start.sequences
        fields = [start.rules.id, *("_".join(map(_encode_cards, piles)) for piles in groups)]
        tableau = ("-".join(map(_encode_cards, pile)).lstrip("-") for pile in start.tableau)
        redeals = "n" if start.redeals_left is None else str(start.redeals_left)
        fields += ["_".join(tableau), redeals, ",".join(self.moves)]
        return FIELD_SEPARATOR.join(fields).removesuffix(FIELD_SEPARATOR)

    @staticmethod
    def decode(text: str) -> EnteredTable:
        fields = text.lower().split(FIELD_SEPARATOR)
        moves = fields.pop() if len(fields) == _FIELD_COUNT else ""
        if len(fields) != _FIELD_COUNT - 1 or len(text) - len(moves) > _MAX_LENGTH_WITHOUT_MOVES:
            raise _damaged()
        check_move_count(moves.count(",") + 1)
        game, stock, waste, cells, foundations, sequences, tableau, redeals = fields
        rules = Rules.named(game)
        piles = (pile.rpartition("-") for pile in _split_piles(tableau, len(rules.piles)))
        start = Position(
            rules,
            tuple(Pile(_decode_cards(down), _decode_cards(up)) for down, _, up in piles),
            tuple(map(_decode_cards, _split_piles(foundations, rules.foundations))),
            tuple(map(_decode_cards, _split_piles(sequences, rules.sequences))),
            _decode_cards(stock),
            _decode_cards(waste),
            _decode_redeals(redeals, rules),
            tuple(map(_decode_cards, _split_piles(cells, rules.cells))),
        )
        return EnteredTable(start, tuple(Move.parse(move) for move in moves.split(",") if move))


def with_goals_filled_in(position: Position) -> Position:
    """Work out the unknown cards under each foundation's top card and on each finished run's king.

    Where either of two suits would do, this takes the one that has more copies unaccounted for. So
    the choice may change as more cards become known, and never makes a card seem to be extra.
    """
    rules, pack = position.rules, dict.fromkeys(position.rules.pack)
    spare = Counter(rules.pack)
    spare.subtract(card_counts(position))

    def take(candidates: Iterable[Card]) -> Card:
        card = max(candidates, key=spare.__getitem__, default=UNKNOWN)
        spare[card] -= 1
        return card

    def foundation(cards: Cards) -> Cards:
        def fits(card: Card) -> bool:
            return card.red == cards[-1].red if rules.by_colour else card.suit == cards[-1].suit

        return tuple(
            take(each for each in pack if each.rank == rank and fits(each))
            if card == UNKNOWN != cards[-1]
            else card
            for rank, card in enumerate(cards, ACE)
        )

    def finished_run(cards: Cards) -> Cards:
        follows, run = FOLLOW_TEST_BY_BUILD_ORDER[rules.runs], list(cards)
        for at in range(1, min(len(run), KING)):
            if run[at] == UNKNOWN:
                run[at] = take(each for each in pack if follows(each, run[at - 1]))
        return tuple(run)

    return position._replace(
        foundations=tuple(map(foundation, position.foundations)),
        sequences=tuple(map(finished_run, position.sequences)),
    )


def _damaged() -> BadNotation:
    return BadNotation(Message("reading.damaged_table"))


def _encode_cards(cards: Cards) -> str:
    return "".join("x" if card == UNKNOWN else card.code for card in cards)


def _decode_cards(text: str) -> Cards:
    return tuple(UNKNOWN if code == "x" else Card.parse(code) for code in re.findall("x|..?", text))


def _split_piles(text: str, count: int) -> list[str]:
    piles = text.split("_") if text or count else []
    if len(piles) != count:
        raise _damaged()
    return piles


def _decode_redeals(text: str, rules: Rules) -> int | None:
    if rules.redeals is None and text == "n":
        return None
    if rules.redeals is None or text not in map(str, range(rules.redeals + 1)):
        raise _damaged()
    return int(text)
