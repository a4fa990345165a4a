"""What a tap, a drop or a card picked up by key means on a game's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.choices import goes_up, moves_of, pointless, preference, sendable_runs
from diavolo.app.effects import effects
from diavolo.app.input.reasons import places_at_fault, what_it_takes, why_not_up, why_nowhere
from diavolo.app.session.grip import Held, Tapped
from diavolo.app.session.session import Session
from diavolo.core import Game, Move
from diavolo.core.cards import KING
from diavolo.core.illegal_moves import why_not_accepted
from diavolo.core.moves import DRAW, REDEAL, STOCK, TABLEAU, Place
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.protocol.events import DropEvent, Pointed, TapEvent

# A tap on the stock this soon after the last is part of the same flurry.
FLURRY_MS = 400


def let_go(session: Session) -> None:
    if session.grip.held:
        session.grip.release()
        session.notices.set_remark(None)
        session.outbox.announce("table.let_go")


class Gestures:
    """Each gesture gives the legal move that the player has chosen, for the mode to make. Short of
    that, it picks cards up, puts them back or says why not."""

    def __init__(self, session: Session, game: Game) -> None:
        self.session, self.grip = session, session.grip
        self.game, self.position = game, game.position

    def tap(self, event: TapEvent) -> Move | None:
        """Send a card to its best place, or light both ways when it has an either-or."""
        place, held = Place.parse(event.get("pile", "")), self.grip.held
        if place == STOCK:
            return self._turn_stock(tapped=True, kept_down=event.get("again", False))
        if event.get("again") or (event.get("soon") and not self._is_next_tap(event, place)):
            return self._end_double_tap(event, place)
        self.grip.note_tap(Tapped(self.game, place))
        if held:
            return self._choose(held, place, on_a_card="index" in event)
        cards = self._pointed_at(event)
        return self._send(*cards) if cards else None

    def up(self, event: Pointed) -> Move | None:
        """A right click, or the key for it."""
        if "index" not in event:
            no_waste = self.position.rules.deals_rows
            self.session.refuse("table.no_pile_chosen" if no_waste else "table.none_chosen")
            return None
        cards = self._pointed_at(event)
        return self.send_up(*cards) if cards else None

    def drop(self, event: DropEvent) -> Move | None:
        let_go(self.session)
        cards, target = self._pointed_at(event), Place.parse(event["to"])
        if not cards or target == cards[0]:
            return None
        moves = moves_of(self.position, *cards)
        if target:
            return self.put_down(Held(*cards, tuple(moves)), target)
        if places := [move.target for move in moves if not pointless(self.position, move)]:
            card = self.position.rules.card_or_kind(self.position.moved_cards(moves[0])[0])
            self.session.refuse(Message("table.on_the_felt", card=card, place=places[0]))
        else:
            self.session.refuse(why_nowhere(self.position, *cards))
        return None

    def pick_or_put(self, event: Pointed) -> Move | None:
        place = Place.parse(event.get("pile", ""))
        if place == STOCK:
            return self._turn_stock()
        if self.grip.held and place:
            return self.put_down(self.grip.held, place)
        if cards := self._pointed_at(event):
            self.pick_up(*cards)
        return None

    def pick_up(self, source: Place, size: int | None = None) -> None:
        """Hold the top `size` cards of a place, or whichever of them the next choice calls for."""
        position, session = self.position, self.session
        moves = moves_of(position, source, size)
        if not moves:
            session.refuse(why_nowhere(position, source, size or 1))
            return
        size = size or max(len(position.moved_cards(move)) for move in moves)
        cards = narration.cards_name(position.face_up(source)[-size:])
        session.notices.set_remark(None)
        self._light(Held(source, size, tuple(moves)), "table.holding", cards=cards)

    def put_down(self, held: Held, target: Place) -> Move | None:
        if target == held.source:
            let_go(self.session)
        elif chosen := [move for move in held.moves if move.target == target]:
            return chosen[0]
        else:
            self.grip.release()
            self.session.refuse(why_not_accepted(self.position, held.source, held.size, target))
        return None

    def send_best(self, held: Held) -> Move | None:
        """The one move that a pile's key, pressed twice, stands for."""
        moves = [move for move in held.moves if not pointless(self.position, move)]
        self.grip.release()
        # Part of a run that has a card to go on comes before the whole run into a space.
        built = [move for move in moves if self.position.face_up(move.target) or goes_up(move)]
        moves = moves if self.position.rules.kings_only else built or moves
        size = max((len(self.position.moved_cards(move)) for move in moves), default=held.size)
        return self._send(held.source, size)

    def send_up(self, source: Place, size: int) -> Move | None:
        if ups := self._ways_up(source, size):
            return ups[0]
        self.grip.release()
        self.session.refuse(why_not_up(self.position, source, size))
        return None

    def _turn_stock(self, *, tapped: bool = False, kept_down: bool = False) -> Move | None:
        """A draw costs nothing, so each counts. A new pass or a row needs a press of its own."""
        pause, position = self.grip.note_stock_tap(self.session.clock.at), self.position
        flurry = pause is not None and pause < FLURRY_MS
        bounced = tapped and flurry and self.game.last_move == DRAW
        move = DRAW if position.stock or position.rules.redeals == 0 else REDEAL
        if refusal := position.refusal(move):
            self.session.refuse(refusal, *places_at_fault(position, refusal))
        elif move == REDEAL and (flurry or kept_down):
            self.session.remark("table.pause_to_redeal")
        elif position.rules.deals_rows and (bounced or kept_down):
            self.session.remark("table.pause_to_deal")
        else:
            return move
        return None

    def _is_next_tap(self, event: Pointed, place: Place | None) -> bool:
        """A quick tap is meant for the card beneath if the last one played the card above, and
        turned nothing up."""
        first = self.grip.tapped
        if not (first and place and place == first.place and self._still_there(event)):
            return False
        if first.game is None:
            return True
        then, now = first.game.position, self.position
        played = len(now.face_up(place)) < len(then.face_up(place))
        return played and now.face_down_count(place) == then.face_down_count(place)

    def _end_double_tap(self, event: Pointed, place: Place | None) -> Move | None:
        """It sends up the card that the first half left in place, and never the card beneath."""
        unmoved = self.grip.tapped == (self.game, place) and self._still_there(event)
        self.grip.note_tap(Tapped(None, place))
        return next(iter(self._ways_up(*unmoved)), None) if unmoved else None

    def _choose(self, held: Held, place: Place | None, *, on_a_card: bool) -> Move | None:
        """A tap while places are lit is about the held cards, and never moves any other."""
        if chosen := [move for move in held.moves if move.target == place]:
            return chosen[0]
        if place is None or place == held.source or place not in self.position.places():
            let_go(self.session)
        elif self.position.face_up(place) and not on_a_card:
            let_go(self.session)  # the felt below a pile
        else:
            self.put_down(held, place)
            self.grip.note_tap(None)
            # A thumb that has just missed a lit place gets another try.
            if not held.missed:
                self.grip.hold(held._replace(missed=True))
        return None

    def _send(self, source: Place, size: int) -> Move | None:
        position = self.position
        moves = [move for move in moves_of(position, source, size) if not pointless(position, move)]
        # A glowing run answers to a tap anywhere along it, and no single tap breaks it.
        run = sendable_runs(position, position.moves_from(source)) if size < KING else []
        ups = [move for move in moves or run if goes_up(move)]
        if not (moves or run):
            self.session.refuse(why_nowhere(position, source, size))
        elif ups and position.play(ups[0]).won:
            return ups[0]
        # Up or down is a real question only where some cards must stay down, for runs.
        elif position.rules.sequences and moves and (run or 0 < len(ups) < len(moves)):
            self._offer_choice(Held(source, size, (*run, *moves), by_tap=True))
        else:
            # The next pile to the right, so that tapping on visits every pile that takes the card.
            start = source.slot if source.kind == TABLEAU and not ups else -1
            in_turn = sorted(
                ups or moves, key=lambda move: (move.target.slot <= start, move.target)
            )
            return min(in_turn, key=lambda move: preference(position, move))
        return None

    def _offer_choice(self, held: Held) -> None:
        self.session.remark("table.choose" if all(map(goes_up, held.moves)) else "table.either_or")
        self._light(held, "table.choices")

    def _ways_up(self, source: Place, size: int) -> list[Move]:
        """A glowing run comes before its own ace. A pile picked up by key may send its top card."""
        position, held = self.position, self.grip.held
        moves = held.moves if held and held.source == source else moves_of(position, source, size)
        runs = sendable_runs(position, position.moves_from(source))
        return runs or [move for move in moves if goes_up(move)]

    def _pointed_at(self, event: Pointed) -> tuple[Place, int] | None:
        """The place and number of cards under the pointer. Where there are none, says why."""
        place, position = Place.parse(event.get("pile", "")), self.position
        if place is None or place not in position.places():
            return None
        cards = self._still_there(event)
        if "index" in event and not cards:
            self.session.refuse("table.card_has_moved")
        elif not (position.face_up(place) or position.face_down_count(place)):
            self.session.refuse(what_it_takes(position, place))
        return cards

    def _still_there(self, event: Pointed) -> tuple[Place, int] | None:
        place, index = Place.parse(event.get("pile", "")), event.get("index")
        position = self.position
        if place is None or index is None or place not in position.places():
            return None
        faces = ["?"] * position.face_down_count(place) + [
            card.code for card in position.face_up(place)
        ]
        as_shown = faces[index : index + 1] == [event.get("card")]
        return (place, len(faces) - index) if as_shown else None

    def _light(self, held: Held, key: str, **values: Sayable) -> None:
        """Hold cards, and read out the places that take them, with what each would do."""
        told = effects(self.position, held.moves)
        self.grip.hold(held._replace(effects=tuple(told.items())))
        places = [
            Message("effects.at_place", place=narration.target_name(self.position, to), effect=does)
            for to, does in told.items()
            if to != held.source
        ]
        shared = told.get(held.source)
        self.session.outbox.announce(
            Message(key, places=places, **values),
            Message("effects.whichever", effect=shared) if shared else None,
        )
