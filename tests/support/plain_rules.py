"""A second, slow implementation of the rules, on JSON positions. It shares no code with `core`."""

import copy

RANKS = "A23456789TJQK"
BY_COLOUR = {"diavolo", "rouge-et-noir"}


def rank(card):
    return RANKS.index(card[0]) + 1


def red(card):
    return card[1] in "DH"


def in_order(cards):
    pairs = zip(cards, cards[1:], strict=False)  # noqa: RUF007
    return all(rank(a) == rank(b) + 1 and red(a) != red(b) for a, b in pairs)


def in_suit(cards):
    return all(card == RANKS[rank(cards[0]) - 1 - n] + cards[0][1] for n, card in enumerate(cards))


def spider_moves(position):
    tableau, found = [pile["up"] for pile in position["tableau"]], {}
    cards = sum(len(pile["down"] + pile["up"]) for pile in position["tableau"])
    if position["stock"] and (all(tableau) or cards < 10):
        found["d"] = 0
    for source, pile in enumerate(tableau, 1):
        tails = [pile[-count:] for count in range(1, len(pile) + 1)]
        runs = [tail for tail in tails if len(tail) <= rank(tail[0]) and in_suit(tail)]
        for run in runs:
            for target, other in enumerate(tableau, 1):
                if not other:
                    found[f"t{source}-t{target}" + f":{len(run)}" * (run != runs[-1])] = len(run)
                elif rank(other[-1]) == rank(run[0]) + 1:
                    found[f"t{source}-t{target}"] = len(run)
            for target, other in enumerate(position["sequences"], 1):
                if len(run) == 13 and not other:
                    found[f"t{source}-s{target}"] = 13
    return found


def piles(position):
    named = {f"t{n}": pile["up"] for n, pile in enumerate(position["tableau"], 1)}
    named |= {f"f{n}": cards for n, cards in enumerate(position["foundations"], 1)}
    named |= {f"s{n}": cards for n, cards in enumerate(position["sequences"], 1)}
    return named | {"w": position["waste"]}


def takes(position, named, target, cards):
    pile, card = named[target], cards[0]
    if target[0] == "t":
        return in_order([pile[-1], card]) if pile else rank(card) == 13
    if target[0] == "s":
        return not pile and len(cards) == 13
    if target == "w" or len(cards) > 1 or rank(card) != len(pile) + 1:
        return False
    if position["game"] not in BY_COLOUR:
        return not pile or pile[-1][1] == card[1]
    partner = named[{"f1": "f2", "f2": "f1", "f3": "f4", "f4": "f3"}[target]]
    return red(pile[-1]) == red(card) if pile else not partner or red(partner[0]) != red(card)


def moves(position):
    """Each legal move, with how many cards it carries."""
    if position["game"].startswith("spider"):
        return spider_moves(position)
    named, found = piles(position), {}
    if position["stock"]:
        found["d"] = 0
    elif position["waste"] and position["redeals_left"] != 0:
        found["r"] = 0
    for source, pile in named.items():
        if source[0] == "s" or (source[0] == "f" and position["game"] == "rouge-et-noir"):
            continue
        for count in range(1, (len(pile) if source[0] == "t" else min(len(pile), 1)) + 1):
            for target in named if in_order(pile[-count:]) else ():
                allowed = target != source and (source[0] != "f" or target[0] == "t")
                if allowed and takes(position, named, target, pile[-count:]):
                    found[f"{source}-{target}"] = count
    return found


def play(position, move):
    count, after = moves(position)[move], copy.deepcopy(position)
    named, stock = piles(after), after["stock"]
    if move == "d":
        onto = [after["waste"]] * (3 if after["game"] == "klondike-3" else 1)
        if after["game"].startswith(("rouge-et-noir", "spider")):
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
