"""The searches' quick forms of the safe-to-send rule, held to its one statement."""

from itertools import product

from diavolo.core.cards import DECK, KING, SUITS
from diavolo.core.rules import KLONDIKE
from diavolo.core.safe_cards import is_safe
from diavolo.search_tools.card_numbers import card_number
from diavolo.solver.double_klondike.states import lowest_card_unsafe_to_send_up
from diavolo.solver.klondike.card_masks import mask_of, next_and_safe_for_foundations

BY_SUIT = [[card for card in DECK if card.suit == suit] for suit in SUITS]
FOUNDATION_MASKS = [[mask_of(cards[:height]) for height in range(KING + 1)] for cards in BY_SUIT]


def test_the_masks_say_the_same_and_the_two_deck_search_says_no_more():
    for heights in product(range(KING + 1), repeat=len(SUITS)):
        lowest = dict(zip(SUITS, heights, strict=True))
        wanted = [BY_SUIT[suit][height] for suit, height in enumerate(heights) if height < KING]
        safe = [card for card in wanted if is_safe(card, lowest, KLONDIKE)]
        sent_up = sum(FOUNDATION_MASKS[suit][height] for suit, height in enumerate(heights))
        assert next_and_safe_for_foundations.__wrapped__(sent_up) == (
            mask_of(wanted),
            mask_of(safe),
        )
        assert all(
            card in safe
            for card in wanted
            if card_number(card) < lowest_card_unsafe_to_send_up(heights)
        )
