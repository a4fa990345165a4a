"""Check each fact of a piece of advice against the real game.

Nothing here uses the coach's model: only the rules and later hints.
"""

import row_dealing_checks
from diavolo.coach import advice as actions
from diavolo.coach.reasons import CertainFinish, RowDealingReason
from diavolo.core.cards import DECK, KING
from diavolo.core.endgame import finish_is_certain
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from draw_checks import DrawChecks


def check_advice(game, advice):
    """Assert that the advice is true, and return the type of its reason."""
    if isinstance(advice.reason, RowDealingReason):
        return row_dealing_checks.check_advice(game, advice)
    position, move, other = game.position, advice.move, advice.alternative
    assert advice.action == _expected_action(position, move, other)
    assert other is None or (other != move and other in position.legal_moves())
    assert advice.passed_over == (other and _expected_action(position, other, move))
    assert not advice.put_off or (move in (DRAW, REDEAL) and other.target.kind == FOUNDATION)
    checks = ReasonChecks(game, advice)
    if advice.reason == CertainFinish():
        assert checks.takes(advice.plan[0], position, move)
    else:
        ways = moves_to_other_destination(position, move)
        assert not ways or other in ways, f"the other destination isn't named: {advice}"
        assert all(map(checks.is_there, advice.plan)), advice
    assert checks.holds(advice.reason), advice
    return type(advice.reason)


def moves_to_other_destination(position, move):
    """The legal moves that take the same card down instead of up, or up instead of down."""
    cards, source = position.moved_cards(move), move.source
    if len(cards) != 1:
        return []
    in_space = source.kind == TABLEAU and position.tableau[source.slot] == ((), cards)
    if in_space and cards[0].rank == KING:
        return []
    return [
        other
        for other in position.legal_moves()
        if (other.source, position.moved_cards(other)) == (source, cards)
        and {other.target.kind, move.target.kind} == {TABLEAU, FOUNDATION}
    ]


def _expected_action(position, move, other):
    if move == DRAW:
        return actions.DealRow() if position.rules.deals_rows else actions.Draw()
    if move == REDEAL:
        return actions.Redeal()
    card = position.moved_cards(move)[0]
    in_view = [*position.waste[-1:], *(each for pile in position.tableau for each in pile.up)]
    rival = other not in (None, DRAW, REDEAL) and other.source != move.source
    twin = rival or in_view.count(card) > 1
    if move.target.kind == SEQUENCE:
        return actions.SendRun(move.source)
    if move.target.kind == FOUNDATION:
        return actions.SendUp(card, move.source, twin)
    if move.source.kind == FOUNDATION:
        return actions.TakeFromFoundation(card, move.target)
    if other in moves_to_other_destination(position, move):
        return actions.PutDown(card, move.target)
    return actions.MoveCard(card, move.source, twin, move.target)


def _drawable_cards(position):
    """The cards that drawing and redealing alone bring to the top of the waste."""
    seen = set()
    while position not in seen:
        seen.add(position)
        position = position.play(DRAW if position.stock else REDEAL)
    return {card for each in seen for card in each.waste[-1:]}


class ReasonChecks(DrawChecks):
    """Has one method for each type of reason, named after the reason's catalogue key."""

    def certain_finish(self):
        return finish_is_certain(self.before)

    def turns(self, count, place):
        source = self.move.source
        counts = self.before.face_down_count(source), self.after.face_down_count(source) + 1
        return place == source and counts == (count, count)

    def empties(self, place):
        return place == self.move.source and not self.after.face_up(self.move.source)

    def empties_for_king(self, place):
        only_space = sum(not pile.up for pile in self.after.tableau) == 1
        buried = [card for down, up in self.before.tableau for card in (up if down else up[1:])]
        kings = [card for card in [*self.to_come, *buried] if card.rank == KING]
        return self.empties(place) and only_space and kings

    def joins_piles(self, runs):
        joins = self.empties(self.move.source) and self.before.face_up(self.move.target)
        return joins and self.move.target.kind == TABLEAU and runs == bool(self.before.sequences)

    def run_counts(self, count):
        return self.move.target.kind == SEQUENCE and len(self.before.sequences) == count

    def uncovers_next(self, card):
        return self.uncovers(card) and self.plan[1].card == self.card_or_kind(card)

    def _card_of(self, step):
        assert self.is_there(step) and step in self.plan[1:]
        return next(card for card in DECK if self.card_or_kind(card) == step.card)

    def makes_place(self, step):
        return self.move.target.kind == TABLEAU and self._card_of(step).builds_on(self.card)

    def follows_up(self, step):
        card_kind, slot = self.move.target
        return card_kind == FOUNDATION and self.after.foundation_takes(slot, self._card_of(step))

    def shifts_draws(self, card):
        return card in _drawable_cards(self.after) and card not in _drawable_cards(self.before)

    def uncovers(self, card):
        top = self.after.face_up(self.move.source)[-1]
        return top == card and top in self.before.face_up(self.move.source)

    def clears_way_up(self, card):
        top = self.after.face_up(self.move.source)[-1]
        return self.uncovers(card) and self.goes_up(self.after, top)

    def builds_run(self):
        return self.after.movable(self.move.target)[0].rank == KING

    def needs_place(self, count, card_kind):
        return len(self.children_to_come(card_kind)) == count

    def next_can_follow(self, card, unique):
        assert unique == (self.game.rules.decks == 1)
        named = [each for each in self.to_come if self.card_or_kind(each) == card]
        return named and self.after.foundation_takes(self.move.target.slot, named[0])

    def ace(self):
        return self.card.rank == 1 and self.move.target.kind == FOUNDATION

    def none_to_come(self, card_kind):
        return not self.children_to_come(card_kind)

    def has_place(self, card_kind, place):
        return self.children_to_come(card_kind)[0].builds_on(self.after.face_up(place)[-1])

    def goes_up_too(self, card_kind):
        return all(self.goes_up(self.after, card) for card in self.children_to_come(card_kind))

    def lower_cards_go_up(self):
        down = [*self.to_come, *self.face_up_cards]
        return all(self.goes_up(self.after, card) for card in down if card.rank < self.card.rank)

    def can_come_back(self):
        return f"{self.move.target}-{self.move.source}" in self.after.legal_moves()

    def not_needed_up(self):
        return self.goes_up(self.after, self.card)

    def last_card(self):
        return self.move.source == WASTE and len(self.talon) == 1

    def clears_waste(self):
        return self.move.source == WASTE

    def last_pass(self):
        return self.move.source == WASTE and self.before.redeals_left == 0 and self.before.stock

    def turns_deeper(self, place, other, count, fewer):
        sources = self.move.source, self.other.source
        told = [(source, self.before.face_down_count(source)) for source in sources]
        return told == [(place, count), (other, fewer)] and count > fewer > 0

    def kept_for_run(self):
        return self.move.target.kind == TABLEAU and self.before.rules.sequences

    def leaves_free(self, place):
        return f"{self.move.source}-{place}" in self.before.legal_moves()
