"""A hint as typed facts: the move, its alternative, the reason, and the plan behind it."""

from __future__ import annotations

from diavolo.coach.knowledge import Knowledge, picture_of
from diavolo.coach.plans import Plan
from diavolo.coach.purposes import Purpose, ReasonAdviceChanged
from diavolo.coach.reasons import Reason, RowDealingReason
from diavolo.core.cards import Card
from diavolo.core.moves import Move, Place
from diavolo.words import Fact, Message


class Action(Fact):
    """A move, described in the player's terms."""


class Draw(Action, key="coach.draw"): ...


class DealRow(Action, key="coach.deal_row"): ...


class Redeal(Action, key="coach.redeal"): ...


class SendUp(Action, key="coach.send_up"):
    card: Card
    source: Place
    card_is_ambiguous: (
        bool  # true if the card's name is ambiguous, so the sentence gives its source
    )


class MoveCard(Action, key="coach.move_card"):
    card: Card
    source: Place
    card_is_ambiguous: bool
    target: Place


class PutDown(Action, key="coach.put_down"):
    """Put a card on the tableau, when the same card could have gone to a foundation."""

    card: Card
    target: Place


class TakeFromFoundation(Action, key="coach.take_back"):
    card: Card
    target: Place


class SendRun(Action, key="coach.send_run"):
    source: Place


class Advice(Fact):
    """One hint. If the coach has no move to give, only `reason` is set."""

    reason: Reason | RowDealingReason
    move: Move | None = None
    action: Action | None = None
    alternative: Move | None = None
    passed_over: Action | None = None  # the alternative, described in the player's terms
    put_off: bool = False  # true if the alternative sends up a card that should stay down for now
    # The move makes the first step of this plan, or prepares for it. The plan may be empty.
    plan: Plan = ()
    change: ReasonAdviceChanged | None = None

    @property
    def message(self) -> Message:
        return _preceded_by_change(self.change, self._sentence)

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
        # If there is any other kind of alternative, the reason mentions it.
        return Message("coach.hint", action=action, reason=reason)


class PlannedHint(Fact):
    """The next few hinted moves, which all serve one purpose."""

    __slots__ = ("_knowledge",)  # this is not a field; it lets a notebook draw the plan

    purpose: Purpose | Advice
    moves: tuple[Move, ...] = ()  # empty if the coach sees no useful move
    alternative: Move | None = None  # an alternative to the first move, if the sentence has one
    change: ReasonAdviceChanged | None = None

    @property
    def message(self) -> Message:
        return _preceded_by_change(self.change, self.purpose.message)

    def drawn_on(self, knowledge: Knowledge) -> PlannedHint:
        """An equal plan, which knows the table that it is for."""
        plan = PlannedHint(**vars(self))
        object.__setattr__(plan, "_knowledge", knowledge)
        return plan

    def _repr_svg_(self) -> str | None:
        return picture_of(getattr(self, "_knowledge", None), self.moves)

    def __getstate__(self) -> dict[str, object]:
        return vars(self)


def _preceded_by_change(change: ReasonAdviceChanged | None, hint: Message) -> Message:
    return Message("coach.after_change", change=change, hint=hint) if change else hint
