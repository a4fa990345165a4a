"""Check what a foundation move is said to prepare for, by following the next hints."""

from diavolo.coach import Knowledge, advise, plans
from diavolo.core import Game
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from hint_context import HintContext


class PreparationChecks(HintContext):
    def makes_way(self, aim):
        return self._is_continued_by(1, aim)

    def taking_back_makes_way(self, count, aim):
        return self._is_continued_by(count, aim) == {"back"}

    def sending_up_makes_way(self, count, aim):
        return self._is_continued_by(count, aim) == {"up"}

    def _hinted(self):
        """The position before each hint from here on, and its move."""
        game, history_unknown = (
            self.game,
            Knowledge.of(self.game).history_unknown and not self.game.redealt,
        )
        while True:
            move = advise(Knowledge.of(game)).move
            assert move not in (None, DRAW, REDEAL)
            yield game.position, move
            game = Game(game.position.play(move)) if history_unknown else game.play(move)

    def _is_continued_by(self, count, aim):
        """Assert that `count` foundation moves lead to the named step. Return their directions."""
        step, hinted, directions = getattr(aim, "step", aim), self._hinted(), []
        while len(directions) < count:
            _, move = next(hinted)
            assert move.source != WASTE
            if FOUNDATION in (move.source.kind, move.target.kind):
                directions.append("back" if move.source.kind == FOUNDATION else "up")
        for position, move in hinted:
            if self.takes(step, position, move):
                break
            assert move.source.kind == move.target.kind == TABLEAU  # part of a run moves across
        assert step == self.plan[0] and (aim is step or self.holds(aim, position, move))
        return set(directions)

    def takes(self, step, position, move):
        if isinstance(step, plans.SendFinishedRun):
            return move.target.kind == SEQUENCE
        waste = isinstance(step, (plans.PlayFromWaste, plans.PlayFromStock))
        source = WASTE if waste else getattr(step, "place", move.source)
        return (self.card_or_kind(position.moved_cards(move)[0]), move.source) == (
            step.card,
            source,
        )

    def to_turn(self, position, move, step, place):
        turned = position.play(move).face_down_count(place) < position.face_down_count(place)
        return turned and place == move.source

    def to_empty_pile(self, position, move, step):
        return not position.play(move).face_up(move.source)
