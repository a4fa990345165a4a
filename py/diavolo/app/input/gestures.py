"""Works out which move a tap, a drop or a key press on the cards means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.input.refusal_reasons import (
    places_at_fault,
    what_empty_place_accepts,
    why_no_move,
    why_not_put_down,
    why_not_to_foundation,
)
from diavolo.app.move_choices import (
    goes_to_foundation,
    has_run_out_of_reach,
    is_pointless,
    moves_for_tap,
    moves_from_place,
    sendable_runs,
    tap_preference,
)
from diavolo.app.move_effects import effects
from diavolo.app.session.selection import FirstTap, SelectedCards
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.core.cards import KING
from diavolo.core.moves import CELL, DRAW, REDEAL, SEQUENCE, STOCK, Place
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import DropEvent, PointedCard, TapEvent

# A tap on the stock this soon after the last one is taken as part of a quick series.
RAPID_TAP_MS = 400


def put_cards_back(session: Session) -> None:
    if session.selection.cards:
        session.selection.clear()
        session.notices.set_response(None)
        session.outbox.announce("table.let_go")


class Gestures:
    """Each method returns the legal move that the player has chosen, for the mode to make.

    If the gesture chooses no move, the method returns None. It may then have selected cards, put
    them back, or told the player why they can't move.
    """

    def __init__(self, session: Session, game: Game) -> None:
        self.session, self.selection = session, session.selection
        self.game, self.position = game, game.position

    def tap(self, event: TapEvent) -> Move | None:
        """Choose a card's best move. If it could go to a foundation or stay down, ask which."""
        place, selected = Place.parse(event.get("pile", "")), self.selection.cards
        if place == STOCK:
            return self._press_stock(held_down=event.get("again", False))
        if event.get("again") or (
            event.get("soon") and not self._is_tap_on_next_card(event, place)
        ):
            return self._end_double_tap(event, place)
        self.selection.note_tap(FirstTap(self.game, place))
        if selected:
            return self._tap_with_selection(selected, place, on_a_card="index" in event)
        cards = self._cards_under_pointer(event)
        return self._move_for_tap(*cards) if cards else None

    def up(self, event: PointedCard) -> Move | None:
        """Send a card to a foundation, after a right click or the U key."""
        if "index" not in event:
            has_waste = self.position.rules.has_waste
            self.session.refuse("table.none_chosen" if has_waste else "table.no_pile_chosen")
            return None
        cards = self._cards_under_pointer(event)
        return self.foundation_move(*cards) if cards else None

    def drop(self, event: DropEvent) -> Move | None:
        put_cards_back(self.session)
        cards, target = self._cards_under_pointer(event), Place.parse(event["to"])
        if not cards or target == cards[0]:
            return None
        moves = moves_from_place(self.position, *cards)
        if target:
            return self.put_down(SelectedCards(*cards, tuple(moves)), target)
        if places := [move.target for move in moves_for_tap(self.position, *cards)]:
            card = self.position.rules.card_or_kind(self.position.moved_cards(moves[0])[0])
            self.session.refuse(Message("table.on_the_felt", card=card, place=places[0]))
        else:
            self.session.refuse(why_no_move(self.position, *cards))
        return None

    def pick_or_put(self, event: PointedCard) -> Move | None:
        place = Place.parse(event.get("pile", ""))
        if place == STOCK:
            return self._press_stock()
        if self.selection.cards and place:
            return self.put_down(self.selection.cards, place)
        if cards := self._cards_under_pointer(event):
            self.pick_up(*cards)
        return None

    def pick_up(self, source: Place, size: int | None = None) -> None:
        """Select the top `size` cards of a place. With no size, the target will decide how many."""
        position, session = self.position, self.session
        moves = moves_from_place(position, source, size)
        if not moves:
            session.refuse(why_no_move(position, source, size))
            return
        may_mean_more = size is None and has_run_out_of_reach(position, source)
        size = size or max(len(position.moved_cards(move)) for move in moves)
        cards = narration.cards_message(position.face_up(source)[-size:])
        session.notices.set_response(None)
        selected = SelectedCards(source, size, tuple(moves), may_mean_more=may_mean_more)
        self._highlight_targets(selected, "table.holding", cards=cards)

    def put_down(self, selected: SelectedCards, target: Place) -> Move | None:
        # Any card of a finished run stands for the whole run, if it is put on a place for runs.
        runs = self.position.moves_from(selected.source) if selected.size < KING else ()
        moves = *selected.moves, *(move for move in runs if move.target.kind == SEQUENCE)
        if target == selected.source:
            put_cards_back(self.session)
        elif chosen := [move for move in moves if move.target == target]:
            return chosen[0]
        else:
            self.selection.clear()
            self.session.refuse(why_not_put_down(self.position, selected, target))
        return None

    def best_move(self, selected: SelectedCards) -> Move | None:
        """The move that is meant when a pile's key is pressed twice."""
        moves = [move for move in selected.moves if not is_pointless(self.position, move)]
        self.selection.clear()
        # Moving part of a run onto a card is better than moving the whole run to an empty pile.
        built = [
            move for move in moves if self.position.face_up(move.target) or goes_to_foundation(move)
        ]
        moves = moves if self.position.rules.kings_only else built or moves
        size = max((len(self.position.moved_cards(move)) for move in moves), default=selected.size)
        return self._move_for_tap(selected.source, size)

    def foundation_move(self, source: Place, size: int) -> Move | None:
        if ups := self._foundation_moves(source, size):
            return ups[0]
        self.selection.clear()
        self.session.refuse(why_not_to_foundation(self.position, source, size))
        return None

    def _press_stock(self, *, held_down: bool = False) -> Move | None:
        """Every press draws a card, however quick. But a redeal or a new row can't be had for free,
        so each needs a pause before it.
        """
        pause, position = self.selection.note_stock_tap(self.session.clock.at), self.position
        is_rapid = pause is not None and pause < RAPID_TAP_MS
        bounced = is_rapid and self.game.last_move == DRAW
        move = DRAW if position.stock or position.rules.redeals == 0 else REDEAL
        if refusal := position.refusal(move):
            self.session.refuse(refusal, *places_at_fault(position, refusal))
        elif move == REDEAL and (is_rapid or held_down):
            self.session.show_response_notice("table.pause_to_redeal")
        elif position.rules.deals_rows and (bounced or held_down):
            self.session.show_response_notice("table.pause_to_deal")
        else:
            return move
        return None

    def _is_tap_on_next_card(self, event: PointedCard, place: Place | None) -> bool:
        """Whether a quick second tap is meant for the card beneath. It is if the first tap played
        the card above, and turned no card face up.
        """
        first = self.selection.first_tap
        if not (first and place and place == first.place and self._cards_if_unmoved(event)):
            return False
        if first.game is None:
            return True
        then, now = first.game.position, self.position
        played = len(now.face_up(place)) < len(then.face_up(place))
        return played and now.face_down_count(place) == then.face_down_count(place)

    def _end_double_tap(self, event: PointedCard, place: Place | None) -> Move | None:
        """A double tap sends up the card that the first tap left in place, never the one
        beneath."""
        unmoved = self.selection.first_tap == (self.game, place) and self._cards_if_unmoved(event)
        self.selection.note_tap(FirstTap(None, place))
        return next(iter(self._foundation_moves(*unmoved)), None) if unmoved else None

    def _tap_with_selection(
        self, selected: SelectedCards, place: Place | None, *, on_a_card: bool
    ) -> Move | None:
        """While cards are selected, a tap moves them or puts them back. It never moves other
        cards."""
        if chosen := [move for move in selected.moves if move.target == place]:
            return chosen[0]
        if place is None or place == selected.source or place not in self.position.places():
            put_cards_back(self.session)
        elif self.position.face_up(place) and not on_a_card:
            put_cards_back(self.session)  # the tap was on the felt below a pile
        elif move := self.put_down(selected, place):
            return move
        else:
            self.selection.note_tap(None)
            # A finger can easily miss the highlighted place, so the player gets one more try.
            if not selected.has_missed_once:
                self.selection.select(selected._replace(has_missed_once=True))
        return None

    def _move_for_tap(self, source: Place, size: int) -> Move | None:
        position = self.position
        moves = moves_for_tap(position, source, size)
        # A tap on any card of a finished run can send the whole run, and never splits it unasked.
        run = sendable_runs(position, position.moves_from(source)) if size < KING else []
        if run:
            moves = [move for move in moves if move.target.kind != CELL]
        ups = [move for move in moves or run if goes_to_foundation(move)]
        if not (moves or run):
            self.session.refuse(why_no_move(position, source, size))
        elif ups and position.play(ups[0]).won:
            return ups[0]
        # The player is asked only in games where some cards must stay down to make runs.
        elif position.rules.sequences and moves and (run or 0 < len(ups) < len(moves)):
            self._ask_which_target(SelectedCards(source, size, (*run, *moves), by_tap=True))
        else:
            return min(ups or moves, key=lambda move: tap_preference(position, move))
        return None

    def _ask_which_target(self, selected: SelectedCards) -> None:
        self.session.show_response_notice(
            "table.choose" if all(map(goes_to_foundation, selected.moves)) else "table.either_or"
        )
        self._highlight_targets(selected, "table.choices")

    def _foundation_moves(self, source: Place, size: int) -> list[Move]:
        """A finished run is preferred to its own ace. A pile selected by key may send its top
        card."""
        position, selected = self.position, self.selection.cards
        moves = (
            selected.moves
            if selected and selected.source == source
            else moves_from_place(position, source, size)
        )
        runs = sendable_runs(position, position.moves_from(source))
        return runs or [move for move in moves if goes_to_foundation(move)]

    def _cards_under_pointer(self, event: PointedCard) -> tuple[Place, int] | None:
        """The place under the pointer, and how many cards lie on or above the card there. If it has
        no card, or that card has moved, this tells the player so and returns None.
        """
        place, position = Place.parse(event.get("pile", "")), self.position
        if place is None or place not in position.places():
            return None
        cards = self._cards_if_unmoved(event)
        if "index" in event and not cards:
            self.session.refuse("table.card_has_moved")
        elif not (position.face_up(place) or position.face_down_count(place)):
            self.session.refuse(what_empty_place_accepts(position, place))
        return cards

    def _cards_if_unmoved(self, event: PointedCard) -> tuple[Place, int] | None:
        place, index = Place.parse(event.get("pile", "")), event.get("index")
        position = self.position
        if place is None or index is None or place not in position.places():
            return None
        faces = ["?"] * position.face_down_count(place) + [
            card.code for card in position.face_up(place)
        ]
        as_shown = faces[index : index + 1] == [event.get("card")]
        return (place, len(faces) - index) if as_shown else None

    def _highlight_targets(self, selected: SelectedCards, key: str, **values: Sayable) -> None:
        """Select the cards, and announce each place that takes them and what the move would do."""
        told = effects(self.position, selected.moves)
        self.selection.select(selected._replace(effects=tuple(told.items())))
        places = [
            Message(
                "effects.at_place", place=narration.target_message(self.position, to), effect=does
            )
            for to, does in told.items()
            if to != selected.source
        ]
        shared = told.get(selected.source)
        self.session.outbox.announce(
            Message(key, places=places, **values),
            Message("effects.whichever", effect=shared) if shared else None,
        )
