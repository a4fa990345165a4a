"""The rules of each game, as data."""

from __future__ import annotations

import json
import os
from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from diavolo.core.cards import (
    DECK,
    FOLLOW_TEST_BY_BUILD_ORDER,
    KING,
    SUITS,
    BuildOrder,
    Card,
    Cards,
    RankAndColour,
)
from diavolo.core.errors import BadNotation
from diavolo.words import ENGLISH, Message, quoted

# What moves together. "run" is any run in the order `Rules.runs`. "any" is any face-up card with
# every card on it. "single" is one card, or a run that could be moved card by card.
Carries = Literal["run", "any", "single"]
ScoreSystem = Literal["klondike", "diavolo", "spider", "vegas"]  # see scoring.py
Shuffle = Literal["standard", "microsoft"]  # see deals.py
# The id of an owner's own game ends with this and a hash of its rules: `bakers-game~1f0c9a2e`.
# All that is stored is kept by id, so a save is never opened under other rules than its own.
RULES_HASH_MARK = "~"


class Rules(NamedTuple):
    id: str
    decks: int
    piles: tuple[int, ...]  # how many cards each tableau pile is dealt
    foundations: int
    by_colour: bool = False  # foundations build in a colour and stand in red and black pairs
    sequences: int = 0
    draw: int = 1
    deals_rows: bool = False  # the stock deals onto the tableau, and there is no waste
    redeals: int | None = None  # None means that there is no limit
    take_back: bool = True  # a card may return from an ace foundation to the tableau
    suits: str = SUITS  # a deck of fewer suits repeats them to make up its 52 cards
    builds: BuildOrder = "alternate"  # which card may be put on which in the tableau
    runs: BuildOrder = "alternate"  # the order of cards that move together, and of a finished run
    kings_only: bool = True  # only a king fills a space; if False, any card or run does
    deals_to_spaces: bool = True  # if False, a row can't be dealt while a pile is empty
    runs_leave: bool = False  # the app sends a finished run unasked; a record still lists the move
    face_down: tuple[int, ...] | None = None  # for each pile; None means all but the top card
    cells: int = 0  # the free cells, each of which holds one card
    carries: Carries = "run"
    score: ScoreSystem = "klondike"
    shuffle: Shuffle = "standard"
    title: str = ""  # the name of a game that has none in the catalogue of words

    @staticmethod
    def named(text: object) -> Rules:
        return KNOWN_GAMES[parse_game_id(text, KNOWN_GAMES)]

    @property
    def public_id(self) -> str:
        """The id that addresses, records and a host page use. It outlasts a change of the rules."""
        return public_id(self.id)

    @property
    def message(self) -> Message:
        """The game's name. A game that a caller has made up is called by its title or its id."""
        if self.id in GAMES and not self.title:
            return Message(f"games.{self.id}")
        return Message("input.as_given", text=self.title or self.public_id)

    @property
    def about(self) -> Message:
        """One sentence that describes the game. An owner's game has none, so its table is told."""
        if self.id in GAMES:
            return Message(f"games.{self.id}_about")
        parts = [
            Message("games.deck_count", count=self.decks),
            Message("games.pile_count", count=len(self.piles)),
        ]
        if self.cells:
            parts.append(Message("games.cell_count", count=self.cells))
        if not self.has_stock:
            parts.append(Message("games.no_stock"))
        elif self.has_waste and self.redeals is not None:
            parts.append(Message("games.pass_count", count=self.redeals + 1))
        return Message("games.table_about", parts=parts)

    @property
    def name(self) -> str:
        return ENGLISH.say(self)

    def card_or_kind(self, card: Card) -> Card | RankAndColour:
        """The card itself where suits matter, and otherwise only its rank and colour."""
        return card if self.suits_matter else card.kind

    @property
    def suits_matter(self) -> bool:
        return not self.by_colour or "suit" in (self.builds, self.runs)

    @property
    def pack(self) -> Cards:
        """Every card of the game, in the order that the shuffle starts from."""
        suits = (self.suits * len(SUITS))[: len(SUITS)]
        return tuple(card for suit in suits for card in DECK if card.suit == suit) * self.decks

    @property
    def face_down_counts(self) -> tuple[int, ...]:
        """How many cards each pile is dealt face down."""
        if self.face_down is None:
            return tuple(max(size - 1, 0) for size in self.piles)
        return self.face_down

    @property
    def has_stock(self) -> bool:
        """Whether any card is left over once the piles are dealt."""
        return sum(self.piles) < len(DECK) * self.decks

    @property
    def has_waste(self) -> bool:
        return self.has_stock and not self.deals_rows

    @property
    def keeps_piles_in_order(self) -> bool:
        """Whether every face-up card in the tableau always lies on one that it can be built on."""
        dealt_up = (
            size - down for size, down in zip(self.piles, self.face_down_counts, strict=True)
        )
        return max(dealt_up) <= 1 and not (self.deals_rows and self.has_stock)

    @property
    def has_alternating_tableau(self) -> bool:
        """Whether colours alternate and a space takes only a king, as in Klondike."""
        return self.builds == self.runs == "alternate" and self.kings_only

    @property
    def wins_by_runs_only(self) -> bool:
        """Whether every card stays on the tableau until it leaves in a finished run."""
        return not self.foundations

    @property
    def mixes_suits(self) -> bool:
        """Whether a card can be built on one that it won't move with."""
        return self.builds != self.runs and len(self.suits) > 1

    def takes(self, pile: Cards, card: Card) -> bool:
        """Whether a card, with any run on it, can go on a tableau pile with these face-up cards."""
        if pile:
            return FOLLOW_TEST_BY_BUILD_ORDER[self.builds](card, pile[-1])
        return card.rank == KING or not self.kings_only

    def extends_run(self, pile: Cards, card: Card) -> bool:
        """Whether the card can go on the pile, and would then move with the card beneath it."""
        return (
            bool(pile)
            and self.takes(pile, card)
            and FOLLOW_TEST_BY_BUILD_ORDER[self.runs](card, pile[-1])
        )


def public_id(game_id: str) -> str:
    return game_id.partition(RULES_HASH_MARK)[0]


def parse_game_id(text: object, ids: Collection[str]) -> str:
    """Read one of these ids or its public id, in any letter case and with spaces for hyphens."""
    given = "-".join(text.lower().split()) if isinstance(text, str) else ""
    if given in ids:
        return given
    by_public_id = {public_id(game_id): game_id for game_id in ids}
    if given in by_public_id:
        return by_public_id[given]
    if public_id(given) in by_public_id.keys() - GAMES.keys():
        raise BadNotation(Message("own_games.other_rules", text=quoted(public_id(given))))
    raise BadNotation(Message("input.unknown_game", text=quoted(text), games=list(by_public_id)))


_NINE_PILES = (1, 2, 3, 4, 5, 6, 7, 8, 9)
_SEVEN_PILES = (1, 2, 3, 4, 5, 6, 7)

DIAVOLO = Rules(
    "diavolo",
    decks=2,
    piles=_NINE_PILES,
    foundations=4,
    by_colour=True,
    sequences=4,
    redeals=2,
    score="diavolo",
)
ROUGE_ET_NOIR = Rules(
    "rouge-et-noir",
    decks=2,
    piles=(8, 7, 6, 5, 4, 3, 2, 1, 1, 0),
    foundations=4,
    by_colour=True,
    sequences=4,
    deals_rows=True,
    redeals=0,
    take_back=False,
    score="diavolo",
)
DOUBLE_KLONDIKE = Rules("double-klondike", decks=2, piles=_NINE_PILES, foundations=8)
KLONDIKE = Rules("klondike", decks=1, piles=_SEVEN_PILES, foundations=4)
KLONDIKE_3 = KLONDIKE._replace(id="klondike-3", draw=3)
VEGAS = KLONDIKE._replace(id="vegas", redeals=0, score="vegas")
VEGAS_3 = KLONDIKE_3._replace(id="vegas-3", redeals=2, score="vegas")
FREECELL = KLONDIKE._replace(
    id="freecell",
    piles=(7, 7, 7, 7, 6, 6, 6, 6),
    face_down=(0,) * 8,
    cells=4,
    carries="single",
    kings_only=False,
    take_back=False,
    redeals=0,
    shuffle="microsoft",
)
FORTY_THIEVES = KLONDIKE._replace(
    id="forty-thieves",
    decks=2,
    foundations=8,
    piles=(4,) * 10,
    face_down=(0,) * 10,
    builds="suit",
    runs="suit",
    carries="single",
    kings_only=False,
    take_back=False,
    redeals=0,
)
YUKON = KLONDIKE._replace(
    id="yukon",
    piles=(1, 6, 7, 8, 9, 10, 11),
    face_down=(0, 1, 2, 3, 4, 5, 6),
    carries="any",
    redeals=0,
)
SPIDER_4 = Rules(
    "spider-4",
    decks=2,
    piles=(6, 6, 6, 6, 5, 5, 5, 5, 5, 5),
    foundations=0,
    sequences=8,
    deals_rows=True,
    redeals=0,
    take_back=False,
    builds="any",
    runs="suit",
    kings_only=False,
    deals_to_spaces=False,
    runs_leave=True,
    score="spider",
)
SPIDER_2 = SPIDER_4._replace(id="spider-2", suits="HS")
SPIDER_1 = SPIDER_4._replace(id="spider-1", suits="S")

_SPIDERS = (SPIDER_1, SPIDER_2, SPIDER_4)
_KLONDIKES = (KLONDIKE, KLONDIKE_3, VEGAS, VEGAS_3)
GAMES = {
    rules.id: rules
    for rules in (
        DIAVOLO,
        ROUGE_ET_NOIR,
        DOUBLE_KLONDIKE,
        *_KLONDIKES,
        *_SPIDERS,
        FREECELL,
        FORTY_THIEVES,
        YUKON,
    )
}
DEFAULT_GAME = DIAVOLO.id
TAUGHT_GAME = DIAVOLO  # the game that the lesson and the puzzles teach
# A player sees each of these groups as one game with a choice of variant.
_VARIANT_GROUPS = {"klondike": _KLONDIKES, "spider": _SPIDERS}


def group_variants(ids: Iterable[str]) -> dict[str, list[Rules]]:
    """Those games, by the name of their group. A game without variants is a group of one."""
    group_of = {rules.id: name for name, members in _VARIANT_GROUPS.items() for rules in members}
    found: dict[str, list[Rules]] = {}
    for game_id in ids:
        found.setdefault(group_of.get(game_id, game_id), []).append(KNOWN_GAMES[game_id])
    return found


# The build puts this file in the wheel of a site whose owner has defined games.
OWN_GAMES_FILE = "own_games.json"


def _own_games_of_site() -> dict[str, Rules]:
    path = os.path.join(os.path.dirname(__file__), OWN_GAMES_FILE)
    if not os.path.exists(path):
        return {}
    with open(path, "rb") as file:
        games = [Rules(*(_frozen(field) for field in fields)) for fields in json.load(file)]
    return {rules.id: rules for rules in games}


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


# `GAMES` are those that we ship, with their words and data. This has an owner's own games too.
KNOWN_GAMES = ChainMap(_own_games_of_site(), GAMES)


@contextmanager
def knowing_games(games: Iterable[Rules]) -> Iterator[None]:
    """Within this block, these games can be named wherever those that we ship can."""
    KNOWN_GAMES.maps.insert(0, {rules.id: rules for rules in games})
    try:
        yield
    finally:
        del KNOWN_GAMES.maps[0]
