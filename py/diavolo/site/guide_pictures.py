"""The guide's pictures, made of real cards. A test plays every pictured move under the rules."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from diavolo.core import Card, Game, Rules
from diavolo.core.moves import FOUNDATION, SEQUENCE, TABLEAU, WASTE
from diavolo.words import ENGLISH, Message, Sayable, Voice

YES, NO, BEWARE = "yes", "no", "beware"
_FINISHED_RUN = "KH QS JD TC 9H 8S 7D 6C 5H 4S 3D 2C AH"
_SUIT_RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
_LONGEST_LISTED = 3
_PICTURED_DEAL = 1
_BLANK = '<i class="g-slot"></i>'


class Example(NamedTuple):
    verdict: str
    cards: str  # those that move, bottom first; from the waste, the fan whose top card moves
    kind: str  # of the place that they move to
    top: str = ""  # the card showing there
    beside: str = ""  # the cards that name the foundations next to it
    otherwise: str = ""  # a tableau card that would take them too
    source: str = TABLEAU


# By the key of each one's caption.
EXAMPLES = {
    "guide.picture_down": Example(YES, "7H", TABLEAU, "8S"),
    "guide.picture_same_colour": Example(NO, "7H", TABLEAU, "8D"),
    "guide.picture_run": Example(YES, "JC TH 9S", TABLEAU, "QD"),
    "guide.picture_space": Example(NO, "QS", TABLEAU),
    "guide.picture_ordered_end": Example(YES, "4H 3S", TABLEAU, "5C"),
    "guide.picture_buried": Example(NO, "9C 4H 3S", TABLEAU, "TD"),
    "guide.picture_fan": Example(YES, "9D JC 5H", TABLEAU, "6S", source=WASTE.kind),
    "guide.picture_colour": Example(YES, "2D", FOUNDATION, "AH"),
    "guide.picture_other_colour": Example(NO, "2S", FOUNDATION, "AH"),
    "guide.picture_pair": Example(YES, "AS", FOUNDATION, beside="AH"),
    "guide.picture_pair_taken": Example(NO, "AD", FOUNDATION, beside="AH"),
    "guide.picture_ace": Example(YES, "AH", FOUNDATION),
    "guide.picture_suit": Example(YES, "2H", FOUNDATION, "AH"),
    "guide.picture_other_suit": Example(NO, "2D", FOUNDATION, "AH"),
    "guide.picture_finished": Example(YES, _FINISHED_RUN, SEQUENCE),
    "guide.picture_rank": Example(YES, "7S", TABLEAU, "8S"),
    "guide.picture_wrong_rank": Example(NO, "6S", TABLEAU, "8S"),
    "guide.picture_suit_run": Example(YES, "JS TS 9S", TABLEAU, "QS"),
    "guide.picture_any_suit": Example(YES, "7H", TABLEAU, "8S"),
    "guide.picture_mixed_run": Example(NO, "8S 7H", TABLEAU, "9S"),
    "guide.picture_any_space": Example(YES, "6S 5S", TABLEAU),
    "guide.picture_covered": Example(NO, "9S 4S", TABLEAU, "TS"),
    "guide.picture_suit_finished": Example(YES, _SUIT_RUN, SEQUENCE),
    "guide.picture_either": Example(YES, "6H", FOUNDATION, "5D", otherwise="7S"),
    "guide.picture_third": Example(BEWARE, _FINISHED_RUN, SEQUENCE, beside="KD KH"),
}


def move_picture(name: str, voice: Voice = ENGLISH, *, kings_only: bool = True) -> str:
    example = EXAMPLES[name]
    cards = example.cards.split()
    sideways = example.source != TABLEAU or len(cards) > _LONGEST_LISTED
    moving = _group("g-fan" if sideways else "g-pile", map(_mini, cards))
    target = _mini(example.top) if example.top else _slot(example.kind, voice)
    if example.kind == TABLEAU and not example.top and not kings_only:
        target = _BLANK
    if example.kind != TABLEAU:
        target = _group("g-tray", [target, *map(_mini, example.beside.split())])
    arrow = f'<i class="g-arrow g-{example.verdict}"></i>'
    caption = words(voice, name)
    if example.otherwise:
        scene = f'{target}<i class="g-arrow g-back"></i>{moving}<i class="g-arrow"></i>'
        scene += _mini(example.otherwise)
    else:
        scene = moving + arrow + target
        caption = f"<b>{words(voice, 'guide.verdict', verdict=example.verdict)}</b> {caption}"
    picture = _picture("g-scene", voice.say(_label(example)), scene)
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def table_picture(rules: Rules, voice: Voice) -> str:
    """A fresh deal. The style sheet numbers its parts, in the order of the list beside it."""
    foundations = [_slot(FOUNDATION, voice)] * rules.foundations
    if rules.by_colour:
        foundations = [_group("g-tray", foundations[:2])] * (rules.foundations // 2)
    piles = [
        _group("g-pile", [*map(_mini, "?" * len(down)), *(_mini(card.code) for card in up)])
        if up
        else _slot(TABLEAU, voice)
        for down, up in Game.deal(rules.id, _PICTURED_DEAL).position.tableau
    ]
    parts = [
        foundations,
        [_slot(SEQUENCE, voice)] * rules.sequences,
        [] if rules.deals_rows else [_BLANK],
        [_mini("?")],
        piles,
    ]
    label = voice.say(
        "guide.table_label", foundations=rules.foundations + rules.sequences, piles=len(piles)
    )
    return _picture("g-table", label, "".join(_group("g-part", part) for part in parts if part))


def words(voice: Voice, what: Sayable | str, /, **values: object) -> str:
    """What a voice says, as HTML text."""
    return escape(voice.say(what, **values), quote=False)


def _label(example: Example) -> Message:
    cards = _cards(example.cards)
    moving: Message | list[Card] = cards
    if example.source != TABLEAU:
        moving = Message("guide.fan_label", card=cards[-1])
    elif len(cards) > _LONGEST_LISTED:
        moving = Message("guide.run_label", first=cards[0], last=cards[-1])
    target = _place(example.kind, example.top)
    if example.beside:
        target = Message("guide.beside_label", target=target, cards=_cards(example.beside))
    if example.otherwise:
        other = _place(TABLEAU, example.otherwise)
        return Message("guide.either_label", moving=moving, target=target, other=other)
    return Message("guide.move_label", moving=moving, target=target)


def _cards(codes: str) -> list[Card]:
    return [Card.parse(code) for code in codes.split()]


def _place(kind: str, top: str) -> Message:
    if top:
        return Message("guide.card_label", kind=kind, card=Card.parse(top))
    return Message("guide.empty_label", kind=kind)


def _picture(style: str, label: str, content: str) -> str:
    return (
        f'<div class="{style}" role="img" aria-label="{escape(label)}" data-faces="large">'
        f"{content}</div>"
    )


def _group(style: str, members: Iterable[str]) -> str:
    return f'<div class="{style}">{"".join(members)}</div>'


def _mini(code: str) -> str:
    return f'<span class="mini" data-face="{code}"></span>'


def _slot(kind: str, voice: Voice) -> str:
    return f'<i class="g-slot g-{kind}">{words(voice, "guide.slot", kind=kind)}</i>'
