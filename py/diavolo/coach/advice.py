"""A hint as facts: what to do, in place of what, why, and the plan that it is part of."""

from __future__ import annotations

from diavolo.coach.plans import Plan
from diavolo.coach.purposes import Change, Purpose
from diavolo.coach.reasons import LineReason, Reason
from diavolo.core.cards import Card
from diavolo.core.moves import Move, Place
from diavolo.words import Fact, Message


class Action(Fact):
    """A move as a player would put it."""


class Draw(Action, key="coach.draw"): ...


class DealRow(Action, key="coach.deal_row"): ...


class Redeal(Action, key="coach.redeal"): ...


class SendUp(Action, key="coach.send_up"):
    card: Card
    source: Place
    twin: bool  # a card of the same name, or a rival, is in view, so the source must be said


class MoveCard(Action, key="coach.move_card"):
    card: Card
    source: Place
    twin: bool
    target: Place


class PutDown(Action, key="coach.put_down"):
    """One side of an either-or. The other sends the same card up."""

    card: Card
    target: Place


class TakeBack(Action, key="coach.take_back"):
    card: Card
    target: Place


class SendRun(Action, key="coach.send_run"):
    source: Place


class Advice(Fact):
    reason: Reason | LineReason
    move: Move | None = None
    action: Action | None = None
    alternative: Move | None = None
    passed_over: Action | None = None  # the alternative, as a player would put it
    put_off: bool = False  # the alternative only waits: its card stays down for now
    plan: Plan = ()  # the move takes or works towards its first step; empty where none is in sight
    change: Change | None = None

    @property
    def message(self) -> Message:
        return _after(self.change, self._sentence)

    @property
    def _sentence(self) -> Message:
        action, other, reason = self.action, self.passed_over, self.reason
        if action is None:
            return reason.message
        if self.put_off:
            return Message("coach.hint_and_keep", action=action, other=other, reason=reason)
        if other and (isinstance(action, PutDown) or isinstance(other, PutDown)):
            return Message("coach.hint_either_or", action=action, other=other, reason=reason)
        if other and isinstance(action, (Draw, DealRow, Redeal)):
            return Message("coach.hint_rather", action=action, other=other, reason=reason)
        return Message("coach.hint", action=action, reason=reason)  # the reason names any rival


class PlannedHint(Fact):
    """The next hints that serve one purpose."""

    purpose: Purpose | Advice
    moves: tuple[Move, ...] = ()  # none where nothing useful is left
    alternative: Move | None = None  # to the first move, where the sentence speaks of one
    change: Change | None = None

    @property
    def message(self) -> Message:
        return _after(self.change, self.purpose.message)


def _after(change: Change | None, hint: Message) -> Message:
    return Message("coach.after_change", change=change, hint=hint) if change else hint
