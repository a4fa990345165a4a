"""Turn the layouts that lead to a win into moves, without detours that would puzzle a player."""

from __future__ import annotations

from collections.abc import Generator, Iterable

from diavolo.core.cards import Card
from diavolo.core.move_lookup import draw_or_redeal, move_to_foundation, piles_accepting
from diavolo.core.moves import TABLEAU, WASTE, Move, Place
from diavolo.core.position import Position
from diavolo.search_tools.card_numbers import CARD_NUMBERS_PER_RANK
from diavolo.solver.klondike.card_masks import (
    ALL_KINGS,
    BIT_OF_CARD,
    CARD_OF_BIT,
    SUIT_FROM_CARD_UP,
    next_for_foundations,
    single_cards,
)
from diavolo.solver.klondike.layout import Layout, LayoutGraph, uncovered_kinds

CardMove = tuple[int, bool]  # a card's bit, and whether it goes up rather than to the tableau
_MOVES_PER_SLICE = 3


def winning_moves(
    position: Position, graph: LayoutGraph, successors: list[Layout]
) -> Generator[None, None, tuple[Move, ...]]:
    card_moves = _card_moves(graph, successors)
    yield
    card_moves = yield from _without_needless_take_backs(graph, card_moves)
    layout, line = graph.start, []
    while card_moves:
        _, _, talon, _ = layout
        top = BIT_OF_CARD[position.waste[-1]] if position.waste else 0
        if top & graph.reserve and card_moves[0][0] & talon:
            card_moves = _with_waste_card_first(graph, layout, card_moves, top)
        card, up = card_moves[0]
        if card & talon and card != top:
            moves = [draw_or_redeal(position)]
        else:
            moves = (
                _moves_to_foundation(position, CARD_OF_BIT[card])
                if up
                else [_move_to_tableau(position, CARD_OF_BIT[card])]
            )
            layout = _layout_after(graph, layout, card_moves.pop(0))
        for move in moves:
            position = position.play(move)
            line.append(move)
            if len(line) % _MOVES_PER_SLICE == 0:
                yield
    return tuple(line)


def _card_moves(graph: LayoutGraph, successors: list[Layout]) -> list[CardMove]:
    """For each successor, cards first go to the tableau, highest first, and then go up in order."""
    card_moves: list[CardMove] = []
    _, old_bases, old_talon, old_sent_up = graph.start
    for successor in successors:
        face_up, bases, _, sent_up = successor
        loose = face_up & ~bases & (old_bases | old_talon | old_sent_up)
        card_moves += [(card, False) for card in single_cards(loose)][::-1]
        sent = list(single_cards(sent_up & ~old_sent_up))
        _, old_bases, old_talon, old_sent_up = graph.send_up_harmless_cards(successor, sent)
        card_moves += [(card, True) for card in sent]
    return card_moves


def _without_needless_take_backs(
    graph: LayoutGraph, card_moves: list[CardMove]
) -> Generator[None, None, list[CardMove]]:
    """The search sends cards up early and takes them back. Leave them down where that works."""
    index = 0
    while index < len(card_moves):
        card, up = card_moves[index]
        if not up and (card, True) in card_moves[:index]:
            went = max(earlier for earlier in range(index) if card_moves[earlier] == (card, True))
            before, rest = card_moves[:went], card_moves[index + 1 :]
            between = card_moves[went + 1 : index]
            # A drawn card must still leave the talon then, or later draws would show others.
            drawn = card & graph.drawn_cards and not any(card == other for other, _ in before)
            for stay in [[(card, False)]] if drawn else [[], [(card, False)]]:
                if _are_legal(graph, graph.start, shorter := before + stay + between + rest):
                    card_moves, index = shorter, went - 1
                    break
            yield
        index += 1
    return card_moves


def _with_waste_card_first(
    graph: LayoutGraph, layout: Layout, card_moves: list[CardMove], top: int
) -> list[CardMove]:
    """Play the waste's top card now if the line allows it, to save drawing round to it again."""
    index = next(index for index, (card, _) in enumerate(card_moves) if card == top)
    sooner = [card_moves[index], *card_moves[:index]]
    return sooner + card_moves[index + 1 :] if _are_legal(graph, layout, sooner) else card_moves


def _are_legal(graph: LayoutGraph, layout: Layout, card_moves: Iterable[CardMove]) -> bool:
    for card_move in card_moves:
        card, up = card_move
        face_up, bases, talon, sent_up = layout
        free = uncovered_kinds(face_up, bases)
        if up:
            allowed = next_for_foundations(sent_up) & (talon | face_up & free)
        else:
            top_of_foundation = card if sent_up & SUIT_FROM_CARD_UP[card] == card else 0
            has_free_parent = free >> CARD_NUMBERS_PER_RANK | (
                ALL_KINGS if graph.space_count(face_up, bases) else 0
            )
            allowed = (bases | talon | top_of_foundation) & has_free_parent
        if not card & allowed:
            return False
        layout = _layout_after(graph, layout, card_move)
    return True


def _layout_after(graph: LayoutGraph, layout: Layout, card_move: CardMove) -> Layout:
    card, up = card_move
    face_up, bases, talon, sent_up = layout
    face_up, sent_up = (
        (face_up & ~card, sent_up | card) if up else (face_up | card, sent_up & ~card)
    )
    after = face_up, bases & ~card, talon & ~card, sent_up
    return graph.after_turning(after, card) if card & bases else after


def _place_of(position: Position, card: Card) -> Place:
    if position.waste[-1:] == (card,):
        return WASTE
    return next(place for place in position.places() if card in position.movable(place))


def _move_to_tableau(position: Position, card: Card) -> Move:
    parent = Place(TABLEAU, piles_accepting(position, card)[0])
    return Move.between(_place_of(position, card), parent)


def _moves_to_foundation(position: Position, card: Card) -> list[Move]:
    """Move whatever lies on the card to its twin, and then send the card up."""
    source = _place_of(position, card)
    run = position.movable(source)
    cover = run[run.index(card) + 1 :][:1]
    crossings = [_move_to_tableau(position, top) for top in cover]
    return [
        *crossings,
        move_to_foundation(position.play(crossings[0]) if cover else position, source),
    ]
