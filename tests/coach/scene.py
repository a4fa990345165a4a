"""A game and its advice, with what the checks need to know of the real cards."""

from diavolo.coach import plans
from diavolo.core.cards import Card, Kind
from diavolo.core.moves import DRAW, REDEAL, SEQUENCE, TABLEAU, Place


def name_of(fact):
    return fact.key.removeprefix("coach.")


def changed(fact, **fields):
    return type(fact)(**vars(fact) | fields)


def false_values(value):
    """The same but for one thing: a count, a colour or a pile."""
    match value:
        case bool() | str() | None:
            return []
        case int():
            return [value + 1]
        case Card():
            return [Card.of(value.rank, "S" if value.red else "H")]
        case Kind():
            return [Kind(not value.red, value.rank)]
        case Place():
            return [value._replace(slot=abs(value.slot - 1))]
    fields = vars(value).items()
    return [changed(value, **{key: lie}) for key, true in fields for lie in false_values(true)]


class Scene:
    """`card` is the one that moves or, with a draw, the one passed over."""

    def __init__(self, game, advice):
        self.game, self.move, self.other = game, advice.move, advice.alternative
        self.plan, self.before = advice.plan, game.position
        self.after = self.before.play(self.move)
        subject = self.other if self.move in (DRAW, REDEAL) else self.move
        self.card = self.before.moving(subject)[0] if subject else None
        self.talon = self.before.stock + self.before.waste
        self.lying = [card for pile in self.before.tableau for card in pile.up]
        self.to_come = [*self.talon, *(card for pile in self.before.tableau for card in pile.down)]
        self.told = game.rules.told_apart

    def holds(self, fact, *more):
        """Each kind of fact is checked by the method that has its name."""
        return getattr(self, name_of(fact))(*more, **vars(fact))

    def children(self, kind):
        assert kind == (not self.card.red, self.card.rank - 1)
        return [card for card in self.to_come if card.kind == kind]

    def goes_up(self, position, card):
        slots = range(len(position.foundations))
        return any(position.foundation_takes(slot, card) for slot in slots)

    def is_there(self, step):
        """Whether the step is one of the plan, and the player can know its card to be there."""
        assert step in self.plan and step.unique == (self.game.rules.decks == 1)
        assert (step.to == SEQUENCE) == isinstance(step, plans.FinishedRun)
        assert step.turns is None or (
            step.turns == step.place and self.before.face_down(step.place)
        )
        match step:
            case plans.FinishedRun():
                return step.card.rank == 13 and not all(self.before.sequences)
            case plans.FromPile():
                cards = self.before.face_up(step.place) if step.place.kind == TABLEAU else ()
            case plans.FromTableau():
                cards = [*self.lying, *self.talon]
            case plans.FromWaste():
                cards = self.before.waste
            case plans.FromStock():
                cards = self.before.stock if self.game.redealt else ()
        return step.card in map(self.told, cards)
