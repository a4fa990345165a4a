"""Linked lists, in which a search records the moves that led to each position.

A list is None if it is empty, and otherwise the pair `(last item, list of the earlier items)`. The
items a, b, c are `(c, (b, (a, None)))`. Adding an item copies nothing, so many lists can share
their beginning.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

_Item = TypeVar("_Item")
LinkedList = tuple[_Item, "LinkedList[_Item]"] | None


def with_items_appended(linked: LinkedList[_Item], items: Iterable[_Item]) -> LinkedList[_Item]:
    for item in items:
        linked = item, linked
    return linked


def to_list(linked: LinkedList[_Item]) -> list[_Item]:
    items = []
    while linked:
        item, linked = linked
        items.append(item)
    return items[::-1]
