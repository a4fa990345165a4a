"""Small positions, written as they lie on the table."""

from diavolo import Card, Pile, Position, Rules

RED_KING_RUN = "KH QS JD TC 9H 8S 7D 6C 5H 4S 3D 2C AH"
BLACK_KING_RUN = "KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D AS"


def cards(text):
    return tuple(map(Card.parse, text.split()))


def suit_up_to(rank, suit):
    return " ".join(letter + suit for letter in "A23456789TJQK"[:rank])


def table(game, *, stock="", w="", redeals=..., **places):
    """`table("diavolo", t1="2C / 9S 8D", f1="AH")`: bottom card first, face-down ones before the
    slash. The pack need not be whole."""
    rules = game if isinstance(game, Rules) else Rules.named(game)

    def row(kind, count):
        return [places.pop(f"{kind}{number}", "") for number in range(1, count + 1)]

    piles = [text.rpartition("/") for text in row("t", len(rules.piles))]
    position = Position(
        rules,
        tuple(Pile(cards(down), cards(up)) for down, _, up in piles),
        tuple(map(cards, row("f", rules.foundations))),
        tuple(map(cards, row("s", rules.sequences))),
        cards(stock),
        cards(w),
        rules.redeals if redeals is ... else redeals,
        tuple(map(cards, row("c", rules.cells))),
    )
    assert not places, f"{game} has no {places}"
    return position
