"""A game and its advice, with the facts about the real cards that the checks need."""

from diavolo.coach import plans
from diavolo.core.cards import Card, RankAndColour
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE, TABLEAU, Place


def check_name_for(fact):
    return fact.key.removeprefix("coach.")


def with_fields(fact, **fields):
    return type(fact)(**vars(fact) | fields)


def falsified_versions(value):
    """Copies of a value or a fact that are each wrong in one count, colour or pile."""
    match value:
        case bool() | str() | None:
            return []
        case int():
            return [value + 1]
        case Card():
            return [Card.of(value.rank, "S" if value.red else "H")]
        case RankAndColour():
            return [RankAndColour(not value.red, value.rank)]
        case Place():
            return [value._replace(slot=abs(value.slot - 1))]
    fields = vars(value).items()
    return [
        with_fields(value, **{key: lie}) for key, true in fields for lie in falsified_versions(true)
    ]


class HintContext:
    """`card` is the card that the hint moves or, for a draw, the one that it rejects."""

    def __init__(self, game, advice):
        self.game, self.move, self.other = game, advice.move, advice.alternative
        self.plan, self.before = advice.plan, game.position
        self.after = self.before.play(self.move)
        subject = self.other if self.move in (DRAW, REDEAL) else self.move
        self.card = self.before.moved_cards(subject)[0] if subject else None
        self.talon = self.before.stock + self.before.waste
        self.face_up_cards = [card for pile in self.before.tableau for card in pile.up]
        self.to_come = [*self.talon, *(card for pile in self.before.tableau for card in pile.down)]
        self.card_or_kind = game.rules.card_or_kind

    def holds(self, fact, *more):
        """Check a fact by calling the method that is named after its catalogue key."""
        return getattr(self, check_name_for(fact))(*more, **vars(fact))

    def children_to_come(self, kind):
        assert kind == (not self.card.red, self.card.rank - 1)
        return [card for card in self.to_come if card.kind == kind]

    def goes_up(self, position, card):
        slots = range(len(position.foundations))
        return any(position.foundation_takes(slot, card) for slot in slots)

    def is_there(self, step):
        """Whether the step is in the plan, and the player can know that its card is there."""
        assert step in self.plan and step.unique == (self.game.rules.decks == 1)
        assert (step.to == SEQUENCE) == isinstance(step, plans.SendFinishedRun)
        assert step.turns is None or (
            step.turns == step.place and self.before.face_down_count(step.place)
        )
        match step:
            case plans.SendFinishedRun():
                return step.card.rank == 13 and not all(self.before.sequences)
            case plans.PlayPileBase():
                cards = self.before.face_up(step.place) if step.place.kind == TABLEAU else ()
            case plans.SendUpCardFromRun():
                cards = [*self.face_up_cards, *self.talon]
            case plans.PlayFromWaste():
                cards = self.before.waste
            case plans.PlayFromStock():
                cards = self.before.stock if self.game.redealt else ()
        return step.card in map(self.card_or_kind, cards)
