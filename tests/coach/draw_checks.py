"""Check what a hint to draw says about the move that it rejects and about the cards to come."""

from itertools import takewhile

from diavolo.coach import Knowledge, advise, plan
from diavolo.core.cards import KING
from diavolo.core.moves import DRAW, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE, Place
from preparation_checks import PreparationChecks


class DrawChecks(PreparationChecks):
    def _other_empties(self, place):
        source = self.other.source
        return source == place and not self.before.play(self.other).face_up(source)

    def _playable(self, position, at_once):
        """Whether the waste's card can be played, after any moves that turn no card."""
        if at_once:
            return any(move.source == WASTE and move != REDEAL for move in position.legal_moves())
        seen, queue = {position}, [position]
        for position in queue:
            moves = [move for move in position.legal_moves() if move not in (DRAW, REDEAL)]
            if any(move.source == WASTE for move in moves):
                return True
            if len(queue) > 150:
                return True  # too far to follow here
            for then in map(position.play, moves):
                same = [pile.down for pile in then.tableau] == [p.down for p in position.tableau]
                if same and then not in seen:
                    seen.add(then)
                    queue.append(then)
        return False

    def _any_unseen(self, wanted):
        unseen = [card for pile in self.before.tableau for card in pile.down]
        return any(map(wanted, [*unseen, *(() if self.game.redealt else self.before.stock)]))

    def takes_only_place(self, card_kind, place):
        then = self.before.play(self.other)
        hidden = self._any_unseen(lambda card: card.kind == card_kind)
        if self.card.rank == KING:
            room = not all(pile.up for pile in then.tableau)
        else:
            piles = [
                pile for slot, pile in enumerate(then.tableau) if self.other.source != ("t", slot)
            ]
            room = any(pile.up and self.card.builds_on(pile.up[-1]) for pile in piles)
        return (self.card.kind, self.other.target) == (card_kind, place) and hidden and not room

    def no_king_ready(self, place):
        cards = [self.before.waste[-1:]]
        for slot, pile in enumerate(self.before.tableau):
            run = self.before.movable(Place(TABLEAU, slot))
            cards += [run[:1]] if pile.down or run != pile.up else []
        return self._other_empties(place) and all(c.rank < KING for each in cards for c in each)

    def space_already(self, place, space):
        return self._other_empties(place) and not self.before.face_up(space)

    def see_stock_first(self):
        return self.before.redeals_left is None and not self.game.redealt and self.before.stock

    def nowhere_to_go(self, card):
        return self.before.waste[-1] == card and not self._playable(self.before, at_once=True)

    def no_move_turns(self):
        afters = map(self.before.play, self.before.legal_moves())
        down = [pile.down for pile in self.before.tableau]
        return all([pile.down for pile in then.tableau] == down for then in afters)

    def turns_nothing(self):
        return self._other_turns_no_card()

    def unseen(self, count):
        return not self.game.redealt and len(self.before.stock) == count

    def coming(self, card, draws, at_once=True):
        position = self.before
        for _ in range(draws):
            position = position.play(DRAW)
        comes = self.game.redealt and position.waste[-1] == card
        return comes and self._playable(position, at_once)

    def coming_with_room(self, card, draws):
        return self.coming(card, draws, at_once=False)

    def next_pass_with_room(self, card):
        return self.next_pass(card, at_once=False)

    def next_pass(self, card, at_once=True):
        again = self.before.redeals_left != 0 and self.after_draws()[0].position.waste[-1] == card
        return again and self._playable(self.before._replace(waste=(card,)), at_once)

    def nothing_worth_playing(self):
        return (self.game.redealt or not self.before.stock) and WASTE not in self.after_draws()[1]

    def _others_to_come(self, card_kind):
        copies = sum(card.kind == card_kind for card in self.to_come)
        return copies - (self.other.source == WASTE and self.card.kind == card_kind)

    def _count_on_tableau(self, card_kind):
        return sum(card.kind == card_kind for pile in self.before.tableau for card in pile.up)

    def _foundations_needing(self, card_kind):
        return 2 - sum(
            card.kind == card_kind for cards in self.before.foundations for card in cards
        )

    def _runs_needing(self, card_kind):
        return 2 - sum(card.kind == card_kind for cards in self.before.sequences for card in cards)

    def _next_in_waste(self):
        waste = self.before.waste
        return (waste[:-1] if self.other.source == WASTE else waste)[-1:]

    def _other_turns_no_card(self):
        then = self.before.play(self.other)
        return [pile.down for pile in then.tableau] == [pile.down for pile in self.before.tableau]

    def _other_goes_to(self, where):
        return self.other.target.kind == where

    def takes_only_space(self):
        spaces = [slot for slot, pile in enumerate(self.before.tableau) if not pile.up]
        fills = self._other_goes_to(TABLEAU) and spaces == [self.other.target.slot]
        return fills and self._any_unseen(lambda card: card.rank == KING)

    def takes_only_foundation(self, card_kind):
        slots = range(len(self.before.foundations))
        same = self._other_goes_to(FOUNDATION) and self.card.kind == card_kind
        closes = not any(
            self.before.play(self.other).foundation_takes(at, self.card) for at in slots
        )
        return same and closes and self._any_unseen(lambda card: card.kind == card_kind)

    def few_go_up(self, card_kind, count):
        counts = self._foundations_needing(card_kind), self._others_to_come(card_kind)
        return card_kind == self.card.kind and counts == (2, count)

    def covers_card_going_up(self, card):
        under = self.before.face_up(self.other.target)[-1]
        return self._other_goes_to(TABLEAU) and under == card and self.goes_up(self.before, under)

    def covers_only_free(self, card_kind):
        tops = [pile.up[-1] for pile in self.before.tableau if pile.up]
        under = self.before.face_up(self.other.target)[-1]
        return [card for card in tops if card.kind == card_kind] == [
            under
        ] and self._foundations_needing(card_kind)

    def none_waiting(self, card_kind):
        places = [place for place in self.before.places() if place.kind == TABLEAU]
        heads = [card for place in places for card in self.before.movable(place)[:1]]
        child = card_kind == (not self.card.red, self.card.rank - 1)
        return child and all(card.kind != card_kind for card in [*heads, *self._next_in_waste()])

    def none_follows(self, card_kind):
        follows = self._other_goes_to(FOUNDATION) and card_kind == (
            self.card.red,
            self.card.rank + 1,
        )
        return follows and all(
            card.kind != card_kind for card in [*self.face_up_cards, *self._next_in_waste()]
        )

    def run_needs(self, card_kind):
        last = self._count_on_tableau(card_kind) == (self.other.source != WASTE)
        return card_kind == self.card.kind and last and self._runs_needing(card_kind)

    def runs_supplied(self, card_kind):
        enough = self._runs_needing(card_kind) <= self._count_on_tableau(
            card_kind
        ) and self._foundations_needing(card_kind)
        return card_kind == self.card.kind and enough

    def run_takes(self, card_kind):
        in_run = any(card.kind == card_kind for card in self.before.moved_cards(self.other))
        return self._other_goes_to(SEQUENCE) and in_run and self._foundations_needing(card_kind)

    def comes_round(self):
        return self.other.source == WASTE and self.before.redeals_left

    def can_wait(self):
        return self.other in self.after.legal_moves()

    def coming_to_turn(self, card, draws, place):
        return self.coming(card, draws) and self.after_draws()[1][-1] == place

    def next_pass_to_turn(self, card, place):
        return self.next_pass(card) and self.after_draws()[1][-1] == place

    def after_draws(self):
        """The game after the hinted draws, and the places that the next plan then moves from."""
        game = self.game
        while (move := advise(Knowledge.of(game)).move) in (DRAW, REDEAL):
            game = game.play(move)
        moves = takewhile(lambda move: move not in (DRAW, REDEAL), plan(game).moves)
        return game, [move.source for move in moves]
