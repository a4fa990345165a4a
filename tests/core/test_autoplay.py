import random

import pytest

from diavolo.core import GAMES, Card, Game, Pile, Position
from diavolo.core.autoplay import safe_move
from diavolo.core.cards import DECK, SUITS
from support.marks import slow
from support.small_klondikes import after_random_moves, can_win, small_position

KLONDIKES = ["klondike", "klondike-3", "double-klondike"]


def table(game, heights, tops="", waste="", stock=""):
    """Foundations of those heights, for clubs, diamonds, hearts and spades in turn."""
    rules = GAMES[game]
    foundations = tuple(
        tuple(card for card in DECK if card.suit == suit)[:height]
        for suit, height in zip(SUITS * rules.decks, heights, strict=True)
    )
    tops, stock, waste = (tuple(map(Card.parse, cards.split())) for cards in (tops, stock, waste))
    tableau = tuple(Pile((), tops[slot : slot + 1]) for slot in range(len(rules.piles)))
    return Position(rules, tableau, foundations, (), stock, waste, None, ((),) * rules.cells)


@pytest.mark.parametrize(
    ("game", "heights", "top", "move"),
    [
        ("klondike", [0, 0, 0, 0], "AH", "t1-f1"),
        ("klondike", [0, 0, 1, 0], "2H", "t1-f3"),
        ("klondike", [4, 3, 5, 4], "6H", "t1-f3"),
        ("klondike", [3, 3, 5, 4], "6H", None),
        ("klondike", [4, 3, 5, 3], "6H", None),
        ("klondike", [5, 2, 5, 5], "6H", None),
        ("klondike", [5, 5, 4, 5], "6H", None),
        ("freecell", [4, 3, 5, 4], "6H", "t1-f3"),
        ("freecell", [3, 3, 5, 4], "6H", None),
        ("yukon", [4, 3, 5, 4], "6H", None),
        ("yukon", [5, 4, 5, 5], "6H", "t1-f3"),
        ("forty-thieves", [0, 0, 5, 0, 0, 0, 5, 0], "6H", "t1-f3"),
        ("forty-thieves", [0, 0, 5, 0, 0, 0, 4, 0], "6H", None),
        ("double-klondike", [0] * 8, "AH", "t1-f1"),
        ("double-klondike", [0, 0, 1, 0, 0, 0, 0, 0], "2H", None),
        ("double-klondike", [4, 3, 5, 4, 4, 3, 5, 4], "6H", "t1-f3"),
        ("double-klondike", [4, 3, 6, 4, 4, 3, 5, 4], "6H", "t1-f7"),
        ("double-klondike", [5, 5, 5, 5, 5, 5, 4, 5], "6H", None),
        ("double-klondike", [5, 5, 5, 5, 3, 5, 5, 5], "6H", None),
        ("double-klondike", [5, 5, 5, 5, 5, 2, 5, 5], "6H", None),
    ],
)
def test_a_card_goes_up_only_when_every_foundation_is_near_enough(game, heights, top, move):
    assert safe_move(table(game, heights, top)) == move


@pytest.mark.parametrize(
    ("game", "stock", "move"),
    [("klondike", "9C", "w-f1"), ("klondike-3", "9C", None), ("klondike-3", "", "w-f1")],
)
def test_drawing_three_the_waste_waits_until_the_stock_is_empty(game, stock, move):
    assert safe_move(table(game, [0] * 4, waste="5D AS", stock=stock)) == move


def test_the_lowest_goes_first_and_a_card_taken_back_stays_back():
    position = table("klondike", [1, 0, 0, 0], "2C AH")
    ace, two = Card.parse("AH"), Card.parse("2C")
    assert safe_move(position) == "t2-f2"
    assert safe_move(position, skip={ace}) == "t1-f1"
    assert safe_move(position, skip={ace, two}) is None


@pytest.mark.parametrize("game", ["diavolo", "rouge-et-noir"])
def test_nothing_goes_up_to_a_colour_foundation(game):
    assert safe_move(table(game, [0] * 8, "AH")._replace(foundations=((),) * 4)) is None


@pytest.mark.parametrize("game", KLONDIKES)
def test_hidden_cards_are_never_read(game):
    def blanked(cards):
        return (None,) * len(cards)

    found = 0
    for number in range(1, 41):
        position = after_random_moves(
            Game.deal(game, number).position, number % 8, random.Random(number)
        )
        tableau = tuple(Pile(blanked(down), up) for down, up in position.tableau)
        blind = position._replace(tableau=tableau, stock=blanked(position.stock))
        assert safe_move(blind) == safe_move(position)
        found += safe_move(position) in position.legal_moves()
    assert found >= 5


@pytest.mark.parametrize("game", KLONDIKES)
@pytest.mark.parametrize("seeds", [range(150), slow(range(3000))])
def test_a_safe_move_never_spoils_a_win(game, seeds):
    confirmed = 0
    for seed in seeds:
        position = small_position(game, seed)
        move = safe_move(position)
        if move and can_win(position.play(move)) is False:
            assert not can_win(position), (position, move)
            confirmed += 1
    assert confirmed >= 5
