"""Refusals, written briefly. A card is `7H`, and a card of either suit is `red 7`."""

from diavolo import Card
from diavolo.core.cards import RankAndColour
from diavolo.core.moves import Place
from diavolo.core.refusals import WrongCard, WrongFoundationCard

place = Place.parse


def card(text):
    colour, _, rank = text.partition(" ")
    return RankAndColour(colour == "red", int(rank)) if rank else Card.parse(text)


def wrong_card(moving, onto, needs):
    return WrongCard(card(moving), card(onto), card(needs))


def wrong_foundation_card(moving, onto, needs):
    return WrongFoundationCard(card(moving), card(onto), card(needs))
