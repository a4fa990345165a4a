"""Draws the guide's pictures as HTML."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from diavolo.core import Card, Game, Rules
from diavolo.core.moves import CELL, FOUNDATION, SEQUENCE, TABLEAU
from diavolo.site.guide_examples import ExampleMove
from diavolo.words import ENGLISH, Message, Sayable, Voice

_MAX_LISTED_CARDS = 3
_MAX_PILES_AT_FULL_SIZE = 10
_PICTURED_DEAL = 1
_BLANK_SLOT = '<i class="g-slot"></i>'


def move_picture(rules: Rules, example: ExampleMove, voice: Voice = ENGLISH) -> str:
    sideways = example.source != TABLEAU or len(example.cards) > _MAX_LISTED_CARDS
    moving = _div("g-fan" if sideways else "g-pile", map(_mini_card, example.cards))
    kind, top = example.target_kind, example.top
    target = _mini_card(top) if top else _empty_slot(rules, kind, voice)
    if kind != TABLEAU:
        target = _div("g-tray", [target, *map(_mini_card, example.beside)])
    if example.spare_kind:
        target += _div("g-tray", [_empty_slot(rules, example.spare_kind, voice)])
    arrow = f'<i class="g-arrow g-{example.verdict}"></i>'
    caption = say_html(voice, f"guide.picture_{example.caption}", count=len(example.beside))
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
    foundations = [_empty_slot(rules, FOUNDATION, voice)] * rules.foundations
    if rules.by_colour:
        foundations = [_div("g-tray", foundations[:2])] * (rules.foundations // 2)
    piles = [
        _div("g-pile", map(_mini_card, [None] * len(down) + [*up]))
        if up
        else _empty_slot(rules, TABLEAU, voice)
        for down, up in Game.deal(rules, _PICTURED_DEAL).position.tableau
    ]
    parts = [
        [_empty_slot(rules, CELL, voice)] * rules.cells,
        foundations,
        [_empty_slot(rules, SEQUENCE, voice)] * rules.sequences,
        [_BLANK_SLOT] * rules.has_waste,
        [_mini_card(None)] * rules.has_stock,
        piles,
    ]
    label = voice.say(
        "guide.table_label", foundations=rules.foundations + rules.sequences, piles=len(piles)
    )
    css_class = "g-table" + " g-wide" * (len(piles) > _MAX_PILES_AT_FULL_SIZE)
    return _picture(css_class, label, "".join(_div("g-part", part) for part in parts if part))


def say_html(voice: Voice, what: Sayable | str, /, **values: object) -> str:
    """The voice's text, escaped for HTML."""
    return escape(voice.say(what, **values), quote=False)


def _alt_text(example: ExampleMove) -> Message:
    cards = example.cards
    moving: Message | list[Card] = list(cards)
    if example.source != TABLEAU:
        moving = Message("guide.fan_label", card=cards[-1])
    elif len(cards) > _MAX_LISTED_CARDS:
        moving = Message("guide.run_label", first=cards[0], last=cards[-1])
    target = _target_label(example.target_kind, example.top)
    if example.beside:
        target = Message("guide.beside_label", target=target, cards=list(example.beside))
    if example.spare_kind:
        spare = _target_label(example.spare_kind, None)
        target = Message("guide.beside_label", target=target, cards=[spare])
    if example.other_target:
        other = _target_label(TABLEAU, example.other_target)
        return Message("guide.either_label", moving=moving, target=target, other=other)
    return Message("guide.move_label", moving=moving, target=target)


def _target_label(kind: str, top: Card | None) -> Message:
    if top:
        return Message("guide.card_label", kind=kind, card=top)
    return Message("guide.empty_label", kind=kind)


def _picture(css_class: str, label: str, content: str) -> str:
    return (
        f'<div class="{css_class}" role="img" aria-label="{escape(label)}" data-faces="large">'
        f"{content}</div>"
    )


def _div(css_class: str, members: Iterable[str]) -> str:
    return f'<div class="{css_class}">{"".join(members)}</div>'


def _mini_card(card: Card | None) -> str:
    """None stands for a face-down card."""
    return f'<span class="mini" data-face="{card or "?"}"></span>'


def _empty_slot(rules: Rules, kind: str, voice: Voice) -> str:
    if kind == TABLEAU and not rules.kings_only:
        return _BLANK_SLOT
    if kind == CELL:
        return '<i class="g-slot g-cell"></i>'
    return f'<i class="g-slot g-{kind}">{say_html(voice, "guide.slot", kind=kind)}</i>'
