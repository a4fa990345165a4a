"""Check each fact of a plan against the real game, by making its moves and no others."""

from itertools import accumulate

import advice_checks
import row_dealing_checks
from diavolo.coach import Advice, Knowledge, advise, plans, reasons
from diavolo.core import Game
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from hint_context import check_name_for, with_fields

# These reasons suit a single hint, but a plan would have to make the moves that they name.
REASONS_THAT_NAME_MORE_MOVES = (
    reasons.MakesWayForStep,
    reasons.TakingBackMakesWay,
    reasons.SendingUpMakesWay,
    reasons.UncoversNextPlannedCard,
    reasons.PlayableCardComing,
    reasons.CardComingNeedsRoom,
    reasons.ComingCardHelpsTurnCard,
    reasons.PlayableCardInNextPass,
    reasons.NextPassCardNeedsRoom,
    reasons.NextPassCardHelpsTurnCard,
)


def names_more_moves(reason):
    """Whether the reason promises a move. It may still say what a card to come could do later."""
    moves_a_pile = isinstance(getattr(reason, "step", None), plans.PlayPileBase)
    return moves_a_pile or isinstance(reason, REASONS_THAT_NAME_MORE_MOVES)


def shows_a_card(game, move):
    before, after = game.position, game.position.play(move)
    turned = [pile.down for pile in before.tableau] != [pile.down for pile in after.tableau]
    return turned or (move == DRAW and not game.redealt)


def check_plan(game, planned):
    """Assert that the plan's sentence is true, and return the type of its purpose."""
    if game.rules.deals_rows:
        return row_dealing_checks.check_plan(game, planned)
    line, purpose = PlanChecks(game, planned.moves), planned.purpose
    assert not names_more_moves(getattr(purpose, "reason", None)), planned
    assert not any(map(shows_a_card, line.games[:-2], line.moves))
    assert planned.change is None or line.holds(planned.change), planned
    if isinstance(purpose, Advice):
        assert (planned.moves, planned.alternative) == ((purpose.move,), purpose.alternative)
        advice_checks.check_advice(game, purpose)
    else:
        assert planned.alternative is None and line.holds(purpose), planned
    return type(purpose)


class PlanChecks:
    """Has one method for each type of fact in `purposes`, named after its catalogue key."""

    def __init__(self, game, moves):
        self.moves, self.games = moves, list(accumulate(moves, Game.play, initial=game))
        self.start, self.end = game.position, self.games[-1].position
        made = zip(self.games, moves, strict=False)
        self.cards = [next(iter(each.position.moved_cards(move)), None) for each, move in made]
        self.draws = [move for move in moves if move in (DRAW, REDEAL)]

    def holds(self, fact):
        return getattr(self, check_name_for(fact))(**vars(fact))

    def _ends_with(self, way, leading_moves, gain):
        return self.moves[-1].target.kind == way and self.holds(leading_moves) and self.holds(gain)

    def _turns(self, place):
        return self.end.face_down_count(place) == self.start.face_down_count(place) - 1

    def _played_after_draws(self, way, reason):
        *_, game, _ = self.games
        told = with_fields(advise(Knowledge.of(game)), reason=reason)
        once = len(self.moves) == len(self.draws) + 1 and told.move == self.moves[-1]
        return once and told.move.target.kind == way and advice_checks.check_advice(game, told)

    def to_place(self, leading_moves, card, gain):
        tops = [pile.up[-1:] for pile in self.start.tableau]
        had_one = any(card.builds_on(top[0]) if top else card.rank == 13 for top in tops)
        return (
            self.cards[-1] == card and not had_one and self._ends_with(TABLEAU, leading_moves, gain)
        )

    def to_send_up(self, leading_moves, card, gain):
        return self.cards[-1] == card and self._ends_with(FOUNDATION, leading_moves, gain)

    def to_free(self, leading_moves, card, gain):
        return self.cards[-1] == card and self.holds(leading_moves) and self.holds(gain)

    def to_send_run(self, leading_moves, gain):
        return self._ends_with(SEQUENCE, leading_moves, gain)

    def draw_and_send_up(self, leading_moves, reason):
        return self.holds(leading_moves) and self._played_after_draws(FOUNDATION, reason)

    def draw_and_place(self, leading_moves, target, reason):
        there = self.moves[-1].target == target
        return there and self.holds(leading_moves) and self._played_after_draws(TABLEAU, reason)

    def build_and_turn(self, leading_moves, card, up, place):
        first, second = self.moves[len(self.draws) :]
        on_it = first.target == second.target and up == (first.target.kind == FOUNDATION)
        return on_it and self.cards[-1] == card and self.holds(leading_moves) and self._turns(place)

    def _after_draws(self):
        return PlanChecks(self.games[len(self.draws)], self.moves[len(self.draws) :])

    def draw_to_turn(self, leading_moves, count, place):
        then = self._after_draws()
        plays_it = any(move.source == WASTE for move in then.moves)
        return (
            plays_it
            and len(then.moves) == count
            and self.holds(leading_moves)
            and self._turns(place)
        )

    def draw_to_make_way(self, leading_moves, then):
        playing = self._after_draws()
        from_waste = [move.source == WASTE for move in playing.moves]
        plays_it_last = from_waste.count(True) == 1 and from_waste[-1]
        return plays_it_last and self.holds(leading_moves) and playing.holds(then)

    def draw_past(self, draws, redeals):
        counts = self.moves.count(DRAW), self.moves.count(REDEAL)
        return counts == (draws, redeals) and len(self.moves) == draws + redeals

    def finish(self, count):
        seen = not shows_a_card(self.games[-2], self.moves[-1])
        return seen and self.end.won and len(self.moves) == count

    def _foundation_moves_are(self, count, card, end):
        """Whether each move but the last is a foundation move in one direction, or splits a run."""
        made = list(zip(self.moves[:-1], self.cards, strict=False))
        trips = [each for move, each in made if getattr(move, end).kind == FOUNDATION]
        across = sum(move.source.kind == move.target.kind == TABLEAU for move, _ in made)
        return (len(trips), trips[0], len(made)) == (count, card, count + across)

    def taking_back(self, count, card):
        return self._foundation_moves_are(count, card, "source")

    def sending_up(self, count, card):
        return self._foundation_moves_are(count, card, "target")

    def emptying(self, place):
        return self.start.face_up(place) and not self.games[-2].position.face_up(place)

    def putting(self, card, target):
        return (self.cards[0], self.moves[0].target) == (card, target)

    def moving(self, card, more):
        return (self.cards[0], len(self.moves)) == (card, more + 2)

    def moving_then(self, card, then):
        return self.cards[0] == card and PlanChecks(self.games[1], self.moves[1:]).holds(then)

    def _draws_reach(self, card):
        top = self.games[len(self.draws)].position.waste[-1]
        return self.start.rules.card_or_kind(top) == card

    def drawing(self, card, draws):
        return self._draws_reach(card) and self.draws == [DRAW] * draws

    def redealing(self, card, redeals):
        return self._draws_reach(card) and self.draws.count(REDEAL) == redeals <= 2

    def turning_in(self, place):
        return self._turns(place)

    def emptying_of(self, place):
        return self.moves[-1].source == place and not self.end.face_up(place)

    def uncovering(self, card, place):
        return self.moves[-1].source == place and self.end.face_up(place)[-1] == card

    def off_the_waste(self, last_pass):
        last = self.start.redeals_left == 0 and bool(self.start.stock)
        return self.moves[-1].source == WASTE and last_pass == last

    def new_card(self, card):
        game = self.games[0]
        place = WASTE if game.last_move == DRAW else game.last_move.source
        return shows_a_card(game.previous, game.last_move) and self.start.face_up(place)[-1] == card

    def second_copy(self, card):
        before = self.games[0].previous.position
        movable = [each for place in before.places() for each in before.movable(place)]
        return self.new_card(card) and any(each.kind == card.kind for each in movable)

    def no_help(self, card):
        stays = self.end.waste == self.start.waste and not self.end.moves_from(WASTE)
        return self.new_card(card) and stays
