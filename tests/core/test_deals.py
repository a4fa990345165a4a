"""Deal numbers are a promise. If a pinned value here fails, mend the code, never the value."""

import hashlib
import json
from collections import Counter
from itertools import islice, permutations

import pytest

from diavolo import BadNotation, Game
from diavolo.core.cards import DECK
from diavolo.core.deals import LAST_DEAL, parse_deal_number, random_below, shuffled, splitmix64
from diavolo.core.records import position_to_json
from diavolo.words import Message, quoted

FINGERPRINTS = {
    "diavolo": "87cdf4bec2851031a9ffe0c3",
    "rouge-et-noir": "3cc7c086a3c19b9c859b8c77",
    "double-klondike": "c722670612f2fdc81d88df02",
    "klondike": "466528632e55005bfcddbe71",
    "klondike-3": "d0b6f8b7982147ff4f055908",
}
# game, number, the face-up cards, the top of the stock
DEALS = [
    ("diavolo", 1, "6H JC 7D 9C AH JC AC 7D JS", "AC 4H 7S"),
    ("diavolo", 4294967295, "8D QD 7C KH 9D 3H 2S KS 4S", "3D TC 3H"),
    ("rouge-et-noir", 123, "4C 9C 3C 5H QC 2C 6D 6S AS", "AC QD 3D"),
    ("klondike", 1, "7D 4D 5S JC JH 6S 8S", "2S 9H 7S"),
]


@pytest.mark.parametrize(("game", "number", "face_up", "stock"), DEALS)
def test_a_pinned_deal(game, number, face_up, stock):
    position = Game.deal(game, number).position
    assert [str(card) for _, up in position.tableau for card in up] == face_up.split()
    assert [str(card) for card in position.stock[-3:]] == stock.split()


@pytest.mark.parametrize("game", FINGERPRINTS)
def test_every_card_of_many_pinned_deals(game):
    numbers = (*range(1, 51), 2**31, LAST_DEAL)
    text = json.dumps([position_to_json(Game.deal(game, number).position) for number in numbers])
    assert hashlib.sha256(text.encode()).hexdigest()[:24] == FINGERPRINTS[game]


def test_the_generator_gives_splitmix64s_published_words():
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(islice(splitmix64(1234567), 3)) == expected


def test_words_that_would_favour_low_numbers_are_passed_over():
    last_fair = 2**64 - 2**64 % 104 - 1
    assert random_below(104, iter([last_fair])) == 103
    assert random_below(104, iter([last_fair + 1, 2**64 - 1, 5])) == 5


def deviations(counts, cells, freedom):
    """How many standard deviations the counts' chi-squared lies from that of a fair draw."""
    expected = sum(counts.values()) / len(cells)
    chi_squared = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    return abs(chi_squared - freedom) / (2 * freedom) ** 0.5


def order_bias(shuffle):
    orders = Counter(tuple(shuffle(range(5), seed)) for seed in range(1, 12_001))
    return deviations(orders, list(permutations(range(5))), 119)


def test_every_order_is_equally_likely():
    assert order_bias(shuffled) < 4


def test_that_check_catches_the_classic_biased_shuffle():
    def swap_with_any(items, seed):
        pack, words = list(items), splitmix64(seed)
        for place in range(len(pack)):
            other = random_below(len(pack), words)
            pack[place], pack[other] = pack[other], pack[place]
        return pack

    assert order_bias(swap_with_any) > 10


def test_every_card_is_equally_likely_in_every_place():
    seen = Counter(pair for seed in range(1, 1501) for pair in enumerate(shuffled(DECK * 2, seed)))
    assert deviations(seen, [(place, card) for place in range(104) for card in DECK], 103 * 51) < 4


def test_neighbouring_numbers_give_unrelated_deals():
    packs = [shuffled(range(104), seed) for seed in range(1, 402)]
    same = sum(a == b for n in range(400) for a, b in zip(packs[n], packs[n + 1], strict=True))
    assert abs(same - 400) < 4 * 20  # one card a deal stays put, by chance


@pytest.mark.parametrize("given", [12, 12.0, "12", " 012 "])
def test_a_deal_number_may_be_written_several_ways(given):
    assert parse_deal_number(given) == 12


NOT_NUMBERS = [0, -1, LAST_DEAL + 1, 1.5, True, None, "", "1e3", "1_0", "²", [1], float("inf")]


@pytest.mark.parametrize("given", [*NOT_NUMBERS, "9" * 5000, 10**5000], ids=range(14))
def test_anything_else_is_refused(given):
    with pytest.raises(BadNotation) as caught:
        parse_deal_number(given)
    assert caught.value.cause == Message("input.bad_deal", text=quoted(given), last=4294967295)
