"""Try every legal move of an ending in its last pass. It shares no code with the solver or the
miner, and leaves out only suits and the order of the piles and of the foundations."""

from typing import NamedTuple

KING = 13


class Ending(NamedTuple):
    piles: tuple  # those with cards: (rank, red) of the lowest card, and the rank of the top one
    up: tuple  # each foundation's (height, red)
    runs: int  # sent
    waste: tuple
    stock: tuple


def ending_of(position):
    assert position.redeals_left == 0 and not any(pile.down for pile in position.tableau)
    piles = [(up[0].rank, up[0].red, up[-1].rank) for _, up in position.tableau if up]
    up = [(len(cards), cards[0].red) for cards in position.foundations if cards]
    for red in (True, False):
        up += [(0, red)] * (2 - sum(colour == red for _, colour in up))
    waste, stock = (
        tuple((card.rank, card.red) for card in cards) for cards in (position.waste, position.stock)
    )
    runs = sum(map(bool, position.sequences))
    return Ending(tuple(sorted(piles)), tuple(sorted(up)), runs, waste, stock)


def _colour(pile, rank):
    return pile[1] ^ bool((pile[0] - rank) % 2)


def _with(items, index, *new):
    return tuple(sorted((*items[:index], *new, *items[index + 1 :])))


def _laid(piles, rank, red, top):
    """The tableaux with a run, from that card to the rank `top`, laid on them."""
    if rank == KING:
        return [_with(piles, len(piles), (rank, red, top))] if len(piles) < 9 else []
    return [
        _with(piles, index, (*pile[:2], top))
        for index, pile in enumerate(piles)
        if pile[2] == rank + 1 and _colour(pile, rank) == red
    ]


def _sent(up, rank, red):
    return [_with(up, up.index((rank - 1, red)), (rank, red))] if (rank - 1, red) in up else []


def _lifted(piles, index, rank):
    pile = piles[index]
    return _with(piles, index, (*pile[:2], rank + 1)) if rank < pile[0] else _with(piles, index)


def next_endings(ending, take_back=True):
    piles, up, runs, waste, stock = ending
    if stock:
        yield piles, up, runs, (*waste, stock[-1]), stock[:-1]
    for rank, red in waste[-1:]:
        yield from ((laid, up, runs, waste[:-1], stock) for laid in _laid(piles, rank, red, rank))
        yield from ((piles, sent, runs, waste[:-1], stock) for sent in _sent(up, rank, red))
    fitting = {KING, *(pile[2] - 1 for pile in piles)}
    for index, pile in enumerate(piles):
        lowest, _, top = pile
        for sent in _sent(up, top, _colour(pile, top)):
            yield _lifted(piles, index, top), sent, runs, waste, stock
        if (lowest, top) == (KING, 1) and runs < 4:
            yield _with(piles, index), up, runs + 1, waste, stock
        for rank in fitting:
            if top <= rank <= lowest:
                for laid in _laid(_lifted(piles, index, rank), rank, _colour(pile, rank), top):
                    yield laid, up, runs, waste, stock
    for index, (rank, red) in enumerate(up if take_back else ()):
        for laid in _laid(piles, rank, red, rank) if rank else ():
            yield laid, _with(up, index, (rank - 1, red)), runs, waste, stock


def reachable(position, take_back=True):
    waiting = [ending_of(position)]
    met = set(waiting)
    while waiting:
        yield (ending := waiting.pop())
        for after in next_endings(ending, take_back):
            if after not in met:
                met.add(after)
                waiting.append(after)


def clears_the_talon(position, take_back=True):
    """No line that fails to do so wins."""
    return any(not (ending[3] or ending[4]) for ending in reachable(position, take_back))


def ever_fits(position, card):
    """Whether any line makes a place for the card, on the tableau or on a foundation."""
    return any(
        _laid(piles, card.rank, card.red, card.rank) or _sent(up, card.rank, card.red)
        for piles, up, *_ in reachable(position)
    )
