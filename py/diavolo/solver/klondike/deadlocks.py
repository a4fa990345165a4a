"""A quick test that some card can never be uncovered, which proves a Klondike game lost."""

from __future__ import annotations

from diavolo.search_tools.card_numbers import CARD_NUMBERS_PER_RANK
from diavolo.solver.klondike.card_masks import ALL_KINGS, next_and_safe_for_foundations
from diavolo.solver.klondike.layout import Layout, LayoutGraph, uncovered_kinds


def is_deadlocked(graph: LayoutGraph, layout: Layout) -> bool:
    """Whether some base can never move, even in a far easier game in which moves only ever help.

    In that game a card that has been on the tableau stays available as a parent, a card that has
    gone up stays up, and the whole talon can be reached. Only a card that is loose now takes up a
    parent, and only until it can go up. So here `face_up` grows into all the cards that may ever
    lie on the tableau, and `sent_up` into all that may ever be on the foundations.
    """
    face_up, bases, talon, sent_up = layout
    loose, available, card_beneath = face_up ^ bases, talon | sent_up, graph.card_beneath
    while bases:
        staying = loose & ~sent_up
        free = uncovered_kinds(face_up, face_up ^ staying)
        going_up = next_and_safe_for_foundations(sent_up)[0] & (talon | face_up & free)
        has_free_parent = free >> CARD_NUMBERS_PER_RANK | (
            ALL_KINGS if graph.space_count(staying, bases) else 0
        )
        coming = available & has_free_parent & ~face_up
        leaving = bases & (going_up | has_free_parent)
        if not going_up | coming | leaving:
            return True
        sent_up |= going_up
        face_up |= coming
        bases ^= leaving
        while leaving:
            base = leaving & -leaving
            leaving ^= base
            card = card_beneath[base]
            face_up |= card
            if card in card_beneath:
                bases |= card
    return False
