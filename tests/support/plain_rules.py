"""A second, slow implementation of the rules, on JSON positions. It shares no code with `core`."""

import copy
from itertools import pairwise

RANKS = "A23456789TJQK"
KLONDIKE = {
    "builds": "alternate",
    "runs": "alternate",
    "carries": "run",
    "kings_only": True,
    "by_colour": False,
    "take_back": True,
    "draw": 1,
    "deals_rows": False,
    "deals_to_spaces": True,
}
_SPIDER = {"builds": "any", "runs": "suit", "kings_only": False}
_SPIDER |= {"deals_rows": True, "deals_to_spaces": False}
_CARD_BY_CARD = {"carries": "single", "kings_only": False, "take_back": False}
# How each game differs from Klondike, apart from what its position shows.
DIFFERENCES = {
    "diavolo": {"by_colour": True},
    "rouge-et-noir": {"by_colour": True, "deals_rows": True, "take_back": False},
    **{name: {} for name in ("double-klondike", "klondike", "vegas")},
    **{name: {"draw": 3} for name in ("klondike-3", "vegas-3")},
    **dict.fromkeys(("spider-1", "spider-2", "spider-4"), _SPIDER),
    "freecell": _CARD_BY_CARD,
    "forty-thieves": _CARD_BY_CARD | {"builds": "suit", "runs": "suit"},
    "yukon": {"carries": "any"},
}


def rank(card):
    return RANKS.index(card[0]) + 1


def red(card):
    return card[1] in "DH"


def in_order(cards, order):
    return all(
        rank(a) == rank(b) + 1
        and {"alternate": red(a) != red(b), "suit": a[1] == b[1], "any": True}[order]
        for a, b in pairwise(cards)
    )


def piles(position):
    named = {f"t{n}": pile["up"] for n, pile in enumerate(position["tableau"], 1)}
    for letter, key in [("f", "foundations"), ("s", "sequences"), ("c", "cells")]:
        named |= {f"{letter}{n}": cards for n, cards in enumerate(position.get(key, []), 1)}
    return named | {"w": position["waste"]}


def can_pick_up(rules, source, cards):
    if source[0] == "t":
        return rules["carries"] == "any" or in_order(cards, rules["runs"])
    return len(cards) == 1 and (source[0] in "wc" or (source[0] == "f" and rules["take_back"]))


def most_moved_card_by_card(named, target):
    """Each spare space holds half of the cards, and the free cells hold the last few."""
    empty = [name[0] for name, cards in named.items() if not cards and name != target]
    most = empty.count("c") + 1
    for _ in range(empty.count("t")):
        most += most
    return most


def takes(rules, named, source, target, cards):
    pile, card = named[target], cards[0]
    if target[0] == "t":
        if rules["carries"] == "single" and len(cards) > most_moved_card_by_card(named, target):
            return False
        if pile:
            return in_order([pile[-1], card], rules["builds"])
        return rank(card) == 13 or not rules["kings_only"]
    if target == "w" or source[0] == "f":
        return False
    if target[0] == "s":
        return not pile and len(cards) == 13 and in_order(cards, rules["runs"])
    if target[0] == "c":
        return not pile and len(cards) == 1 and source[0] != "c"
    if len(cards) > 1 or rank(card) != len(pile) + 1:
        return False
    if not rules["by_colour"]:
        return not pile or pile[-1][1] == card[1]
    number = int(target[1:])
    partner = named[f"f{number + 1 if number % 2 else number - 1}"]
    return red(pile[-1]) == red(card) if pile else not partner or red(partner[0]) != red(card)


def can_draw(rules, position):
    sizes = [len(pile["down"] + pile["up"]) for pile in position["tableau"]]
    is_blocked = rules["deals_rows"] and not rules["deals_to_spaces"] and not all(sizes)
    return position["stock"] and not (is_blocked and sum(sizes) >= len(sizes))


def moves(position, rules=None):
    """Each legal move, with how many cards it carries. `rules` is for a game with no name."""
    rules = rules or KLONDIKE | DIFFERENCES[position["game"]]
    named, found = piles(position), {}
    if can_draw(rules, position):
        found["d"] = 0
    if not position["stock"] and position["waste"] and position["redeals_left"] != 0:
        found["r"] = 0
    for source, pile in named.items():
        for count in range(len(pile), 0, -1):
            for target in named if can_pick_up(rules, source, pile[-count:]) else ():
                if target != source and takes(rules, named, source, target, pile[-count:]):
                    move = f"{source}-{target}"
                    found[f"{move}:{count}" if move in found else move] = count
    return found


def play(position, move, rules=None):
    rules = rules or KLONDIKE | DIFFERENCES[position["game"]]
    count, after = moves(position, rules)[move], copy.deepcopy(position)
    named, stock = piles(after), after["stock"]
    if move == "d":
        onto = [after["waste"]] * rules["draw"]
        if rules["deals_rows"]:
            onto = [pile["up"] for pile in after["tableau"]]
        for pile in onto[: len(stock)]:
            pile.append(stock.pop())
    elif move == "r":
        while after["waste"]:
            stock.append(after["waste"].pop())
        if after["redeals_left"] is not None:
            after["redeals_left"] -= 1
    else:
        source, target = move.partition(":")[0].split("-")
        named[target] += named[source][-count:]
        del named[source][-count:]
    for pile in after["tableau"]:
        if pile["down"] and not pile["up"]:
            pile["up"].append(pile["down"].pop())
    return after
