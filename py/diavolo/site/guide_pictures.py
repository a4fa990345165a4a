"""Draws the guide's pictures as HTML. A test plays every pictured move under the real rules."""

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
_MAX_LISTED_CARDS = 3
_PICTURED_DEAL = 1
_BLANK_SLOT = '<i class="g-slot"></i>'


class ExampleMove(NamedTuple):
    verdict: str
    cards: str  # the cards that move, bottom first; from the waste, only the last of them moves
    target_kind: str  # the kind of pile that they move to
    top: str = ""  # the top card of that pile
    beside: str = ""  # the cards on the foundations next to that pile
    other_target: str = ""  # a tableau card that they could also move to
    source: str = TABLEAU


# The key of each example is the catalogue key of its caption.
EXAMPLES = {
    "guide.picture_down": ExampleMove(YES, "7H", TABLEAU, "8S"),
    "guide.picture_same_colour": ExampleMove(NO, "7H", TABLEAU, "8D"),
    "guide.picture_run": ExampleMove(YES, "JC TH 9S", TABLEAU, "QD"),
    "guide.picture_space": ExampleMove(NO, "QS", TABLEAU),
    "guide.picture_ordered_end": ExampleMove(YES, "4H 3S", TABLEAU, "5C"),
    "guide.picture_buried": ExampleMove(NO, "9C 4H 3S", TABLEAU, "TD"),
    "guide.picture_fan": ExampleMove(YES, "9D JC 5H", TABLEAU, "6S", source=WASTE.kind),
    "guide.picture_colour": ExampleMove(YES, "2D", FOUNDATION, "AH"),
    "guide.picture_other_colour": ExampleMove(NO, "2S", FOUNDATION, "AH"),
    "guide.picture_pair": ExampleMove(YES, "AS", FOUNDATION, beside="AH"),
    "guide.picture_pair_taken": ExampleMove(NO, "AD", FOUNDATION, beside="AH"),
    "guide.picture_ace": ExampleMove(YES, "AH", FOUNDATION),
    "guide.picture_suit": ExampleMove(YES, "2H", FOUNDATION, "AH"),
    "guide.picture_other_suit": ExampleMove(NO, "2D", FOUNDATION, "AH"),
    "guide.picture_finished": ExampleMove(YES, _FINISHED_RUN, SEQUENCE),
    "guide.picture_rank": ExampleMove(YES, "7S", TABLEAU, "8S"),
    "guide.picture_wrong_rank": ExampleMove(NO, "6S", TABLEAU, "8S"),
    "guide.picture_suit_run": ExampleMove(YES, "JS TS 9S", TABLEAU, "QS"),
    "guide.picture_any_suit": ExampleMove(YES, "7H", TABLEAU, "8S"),
    "guide.picture_mixed_run": ExampleMove(NO, "8S 7H", TABLEAU, "9S"),
    "guide.picture_any_space": ExampleMove(YES, "6S 5S", TABLEAU),
    "guide.picture_covered": ExampleMove(NO, "9S 4S", TABLEAU, "TS"),
    "guide.picture_suit_finished": ExampleMove(YES, _SUIT_RUN, SEQUENCE),
    "guide.picture_either": ExampleMove(YES, "6H", FOUNDATION, "5D", other_target="7S"),
    "guide.picture_third": ExampleMove(BEWARE, _FINISHED_RUN, SEQUENCE, beside="KD KH"),
}


def move_picture(name: str, voice: Voice = ENGLISH, *, kings_only: bool = True) -> str:
    example = EXAMPLES[name]
    cards = example.cards.split()
    sideways = example.source != TABLEAU or len(cards) > _MAX_LISTED_CARDS
    moving = _div("g-fan" if sideways else "g-pile", map(_mini_card, cards))
    target = _mini_card(example.top) if example.top else _empty_slot(example.target_kind, voice)
    if example.target_kind == TABLEAU and not example.top and not kings_only:
        target = _BLANK_SLOT
    if example.target_kind != TABLEAU:
        target = _div("g-tray", [target, *map(_mini_card, example.beside.split())])
    arrow = f'<i class="g-arrow g-{example.verdict}"></i>'
    caption = say_html(voice, name)
    if example.other_target:
        scene = f'{target}<i class="g-arrow g-back"></i>{moving}<i class="g-arrow"></i>'
        scene += _mini_card(example.other_target)
    else:
        scene = moving + arrow + target
        caption = f"<b>{say_html(voice, 'guide.verdict', verdict=example.verdict)}</b> {caption}"
    picture = _picture("g-scene", voice.say(_alt_text(example)), scene)
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def table_picture(rules: Rules, voice: Voice) -> str:
    """A new deal. The style sheet numbers its parts in the order of the legend beside it."""
    foundations = [_empty_slot(FOUNDATION, voice)] * rules.foundations
    if rules.by_colour:
        foundations = [_div("g-tray", foundations[:2])] * (rules.foundations // 2)
    piles = [
        _div("g-pile", [*map(_mini_card, "?" * len(down)), *(_mini_card(card.code) for card in up)])
        if up
        else _empty_slot(TABLEAU, voice)
        for down, up in Game.deal(rules.id, _PICTURED_DEAL).position.tableau
    ]
    parts = [
        foundations,
        [_empty_slot(SEQUENCE, voice)] * rules.sequences,
        [] if rules.deals_rows else [_BLANK_SLOT],
        [_mini_card("?")],
        piles,
    ]
    label = voice.say(
        "guide.table_label", foundations=rules.foundations + rules.sequences, piles=len(piles)
    )
    return _picture("g-table", label, "".join(_div("g-part", part) for part in parts if part))


def say_html(voice: Voice, what: Sayable | str, /, **values: object) -> str:
    """The voice's text, escaped for HTML."""
    return escape(voice.say(what, **values), quote=False)


def _alt_text(example: ExampleMove) -> Message:
    cards = _parse_cards(example.cards)
    moving: Message | list[Card] = cards
    if example.source != TABLEAU:
        moving = Message("guide.fan_label", card=cards[-1])
    elif len(cards) > _MAX_LISTED_CARDS:
        moving = Message("guide.run_label", first=cards[0], last=cards[-1])
    target = _target_label(example.target_kind, example.top)
    if example.beside:
        target = Message("guide.beside_label", target=target, cards=_parse_cards(example.beside))
    if example.other_target:
        other = _target_label(TABLEAU, example.other_target)
        return Message("guide.either_label", moving=moving, target=target, other=other)
    return Message("guide.move_label", moving=moving, target=target)


def _parse_cards(codes: str) -> list[Card]:
    return [Card.parse(code) for code in codes.split()]


def _target_label(kind: str, top: str) -> Message:
    if top:
        return Message("guide.card_label", kind=kind, card=Card.parse(top))
    return Message("guide.empty_label", kind=kind)


def _picture(css_class: str, label: str, content: str) -> str:
    return (
        f'<div class="{css_class}" role="img" aria-label="{escape(label)}" data-faces="large">'
        f"{content}</div>"
    )


def _div(css_class: str, members: Iterable[str]) -> str:
    return f'<div class="{css_class}">{"".join(members)}</div>'


def _mini_card(code: str) -> str:
    return f'<span class="mini" data-face="{code}"></span>'


def _empty_slot(kind: str, voice: Voice) -> str:
    return f'<i class="g-slot g-{kind}">{say_html(voice, "guide.slot", kind=kind)}</i>'
