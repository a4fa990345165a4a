"""The states that one step can reach. This is the search's own fast statement of the moves.

A *step* is one move, together with any draws that lead to it and any safe cards that then go up.
Tests hold these moves to `Position.legal_moves`.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from diavolo.core.cards import KING
from diavolo.core.position import Position
from diavolo.general_search.foundations import Foundations, foundations_field
from diavolo.general_search.piles import (
    ends_in_finished_run,
    followers,
    pickups,
)
from diavolo.general_search.short_cuts import ShortCuts
from diavolo.general_search.states import (
    CARDS,
    CELLS,
    DIVIDER,
    DRAW_OR_REDEAL,
    FINISHED_RUNS,
    FIRST_PILE,
    FOUNDATIONS,
    ONE_CARD,
    REDEALS,
    STOCK,
    UNLIMITED,
    UNSEEN,
    WASTE,
    CardNumbers,
    Memo,
    Step,
)

Fields = list[bytes]  # a state that has been split at its dividers
Child = tuple[bytes, Step]
_Takers = dict[int, list[int]]  # for each card, the piles whose top card it can go on
_FIRST_KING = len(CARDS) - 4


class StepFinder:
    def __init__(self, position: Position, short_cuts: ShortCuts) -> None:
        self.rules = rules = position.rules
        self.short_cuts = short_cuts
        self.numbers = CardNumbers(rules)
        self.foundations = Memo(partial(Foundations, rules))
        self.pickups = Memo(partial(pickups, rules))
        self._followers = followers(rules.builds)
        self._lowest_for_space = _FIRST_KING if rules.kings_only else 0
        self.start = self.state_of(position)

    def state_of(self, position: Position) -> bytes:
        of_cards, redeals = self.numbers.of_cards, position.redeals_left
        fields = [
            foundations_field(position, self.numbers),
            bytes(sorted(of_cards(sum(position.cells, ())))),
            of_cards(position.waste),
            of_cards(position.stock),
            UNLIMITED if redeals is None else b"%d" % redeals,
            *map(self.numbers.of_pile, position.tableau),
        ]
        return self.joined(fields)

    def joined(self, fields: Fields) -> bytes:
        """The state that has these fields. They are put in a standard order first."""
        if not (self.rules.deals_rows and fields[STOCK]):
            fields[FIRST_PILE:] = sorted(fields[FIRST_PILE:])
        if self.short_cuts.talon_is_unordered and fields[WASTE]:
            fields[WASTE], fields[STOCK] = b"", fields[STOCK] + fields[WASTE][::-1]
        return DIVIDER.join(fields)

    def is_won(self, state: bytes) -> bool:
        return self.foundations[state[: state.index(DIVIDER)]].won

    def children(self, state: bytes) -> list[Child]:
        fields = state.split(DIVIDER)
        if state == self.start and (forced := self._with_safe_cards_up(fields[:], ()))[1]:
            return [forced]
        takers: _Takers = {}
        spaces = []
        for field in range(FIRST_PILE, len(fields)):
            if pile := fields[field]:
                for card in self._followers[pile[-1]]:
                    takers.setdefault(card, []).append(field)
            else:
                spaces.append(field)
        found = self._moves_from_piles(fields, takers, spaces)
        if self.short_cuts.sends_runs_at_once and (
            sending := [(child, step) for child, step in found if step[0][2] == FINISHED_RUNS]
        ):
            return sending
        if not (self.rules.deals_rows and fields[STOCK]):
            del spaces[1:]
        for card in fields[CELLS]:
            rest = fields[:]
            rest[CELLS] = fields[CELLS].replace(ONE_CARD[card], b"", 1)
            found += self._card_played(rest, CELLS, ONE_CARD[card], takers, spaces, ())
        if fields[STOCK] or fields[WASTE]:
            found += self._moves_from_talon(fields, takers, spaces)
        if not self.short_cuts.never_takes_back:
            foundations = self.foundations[fields[FOUNDATIONS]]
            for pile in foundations.started:
                if pile[-1] in takers or (spaces and pile[-1] >= self._lowest_for_space):
                    rest = [foundations.without_top_card(pile), *fields[1:]]
                    found += self._card_played(rest, FOUNDATIONS, pile, takers, spaces, ())
        return found

    def _moves_from_piles(self, fields: Fields, takers: _Takers, spaces: list[int]) -> list[Child]:
        rules, found = self.rules, []
        foundations = self.foundations[fields[FOUNDATIONS]]
        wanted, safe, twins_are_alike = (
            foundations.wanted,
            foundations.safe,
            self.short_cuts.twins_are_alike,
        )
        free_cells = rules.cells - len(fields[CELLS])
        limit = (free_cells + 1) << len(spaces) if rules.carries == "single" else len(CARDS) ** 2
        space_limit = limit // 2 if rules.carries == "single" else limit
        order_matters = rules.deals_rows and fields[STOCK]
        spaces = spaces if order_matters else spaces[:1]
        for source in range(FIRST_PILE, len(fields)):
            groups = self.pickups[fields[source]]
            for card, cards, rest, is_loose in groups:
                count, targets = len(cards), takers.get(card)
                if spaces and card >= self._lowest_for_space and (rest or order_matters):
                    most = min(len(groups), space_limit)
                    if (
                        count in (1, most)
                        if self.short_cuts.spaces_take_one_or_all
                        else count <= most
                    ):
                        targets = targets + spaces if targets else spaces
                if not targets or count > limit:
                    continue
                splits_to_send_up = twins_are_alike and is_loose
                if splits_to_send_up and rest[-1] not in wanted:
                    continue
                for target in targets[:1] if twins_are_alike else targets:
                    if target == source:
                        continue
                    after, step = fields[:], ((source, b"", target, b"", count),)
                    after[source] = rest
                    after[target] += cards
                    if splits_to_send_up:
                        after[source] = self.pickups[rest][0].rest
                        found += self._sent_up(after, source, rest[-1:], step)
                    elif rest and rest[-1] in safe:
                        found.append(self._with_safe_cards_up(after, step))
                    else:
                        found.append((self.joined(after), step))
            if groups and (free_cells or groups[0].card in wanted):
                card, cards, rest, _ = groups[0]
                after = fields[:]
                after[source] = rest
                if card in wanted:
                    found += self._sent_up(after, source, cards, ())
                if free_cells:
                    after[CELLS] = bytes(sorted(fields[CELLS] + cards))
                    step = ((source, b"", CELLS, b"", 1),)
                    if rest and rest[-1] in safe:
                        found.append(self._with_safe_cards_up(after, step))
                    else:
                        found.append((self.joined(after), step))
            if foundations.takes_run and ends_in_finished_run(rules, fields[source]):
                king, _, rest, _ = groups[KING - 1]
                if sent := foundations.with_run(king):
                    after = [sent, *fields[1:]]
                    after[source] = rest
                    found.append((self.joined(after), ((source, b"", FINISHED_RUNS, b"", KING),)))
        return found

    def _moves_from_talon(self, fields: Fields, takers: _Takers, spaces: list[int]) -> list[Child]:
        if self.rules.deals_rows:
            return self._row_dealt(fields, has_space=bool(spaces))
        found: list[Child] = []
        wanted = self.foundations[fields[FOUNDATIONS]].wanted
        has_free_cell = len(fields[CELLS]) < self.rules.cells
        lowest = 0 if has_free_cell else self._lowest_for_space if spaces else UNSEEN
        for draws, (waste, stock, redeals) in enumerate(self._talons_after_draws(fields)):
            if draws and not self.short_cuts.draws_lead_to_play:
                after = [*fields[:WASTE], waste, stock, redeals, *fields[FIRST_PILE:]]
                return [*found, self._with_safe_cards_up(after, (DRAW_OR_REDEAL,))]
            if waste and ((card := waste[-1]) in takers or card in wanted or card >= lowest):
                rest = [*fields[:WASTE], waste[:-1], stock, redeals, *fields[FIRST_PILE:]]
                drawing = (DRAW_OR_REDEAL,) * draws
                found += self._card_played(rest, WASTE, waste[-1:], takers, spaces, drawing)
                if has_free_cell:
                    rest[CELLS] = bytes(sorted(fields[CELLS] + waste[-1:]))
                    step = (*drawing, (WASTE, b"", CELLS, b"", 1))
                    found.append(self._with_safe_cards_up(rest, step))
        return found

    def _talons_after_draws(self, fields: Fields) -> Iterator[tuple[bytes, bytes, bytes]]:
        """The waste, stock and redeals now and after each draw, until no new card can show."""
        waste, stock, redeals = fields[WASTE : REDEALS + 1]
        draw, last_new_size = self.rules.draw, -1
        # A pass that began with whole draws repeats itself once it is back where it is now.
        repeats_at = len(waste) if len(waste) % draw == 0 else len(waste) + len(stock) + 1
        while True:
            yield waste, stock, redeals
            if stock:
                waste, stock = waste + stock[: -draw - 1 : -1], stock[:-draw]
                if len(waste) == last_new_size:
                    return
            elif redeals == b"0" or last_new_size >= 0 or not repeats_at:
                return
            else:
                waste, stock, last_new_size = b"", waste[::-1], repeats_at
                redeals = redeals and b"%d" % (int(redeals) - 1)

    def _row_dealt(self, fields: Fields, has_space: bool) -> list[Child]:
        piles, stock = fields[FIRST_PILE:], fields[STOCK]
        if has_space and not self.rules.deals_to_spaces and sum(map(len, piles)) >= len(piles):
            return []
        after = fields[:]
        after[STOCK] = stock[: -len(piles)]
        for field, card in enumerate(stock[: -len(piles) - 1 : -1], FIRST_PILE):
            after[field] += ONE_CARD[card]
        return [self._with_safe_cards_up(after, (DRAW_OR_REDEAL,))]

    def _card_played(
        self, rest: Fields, source: int, part: bytes, takers: _Takers, spaces: list[int], step: Step
    ) -> list[Child]:
        """Put the last card of `part`, which `rest` is without, on a foundation or a pile."""
        card = part[-1]
        found = [] if source == FOUNDATIONS else self._sent_up(rest, source, part, step)
        targets = takers.get(card, []) + (spaces if card >= self._lowest_for_space else [])
        for target in targets[:1] if self.short_cuts.twins_are_alike else targets:
            after = rest[:]
            after[target] += ONE_CARD[card]
            found.append(self._with_safe_cards_up(after, (*step, (source, part, target, b"", 1))))
        return found

    def _sent_up(self, rest: Fields, source: int, part: bytes, step: Step) -> list[Child]:
        foundations, card = self.foundations[rest[FOUNDATIONS]], part[-1]
        return [
            self._with_safe_cards_up(
                [foundations.with_card(pile, card), *rest[1:]],
                (*step, (source, part, FOUNDATIONS, pile, 1)),
            )
            for pile in foundations.wanted.get(card, ())
        ]

    def _with_safe_cards_up(self, fields: Fields, step: Step) -> Child:
        """Send up every safe card, which changes `fields`."""
        while safe := (foundations := self.foundations[fields[FOUNDATIONS]]).safe:
            for source in range(FIRST_PILE, len(fields)):
                if (pile := fields[source]) and (card := pile[-1]) in safe:
                    fields[source] = self.pickups[pile][0].rest
                    break
            else:
                if in_cells := [card for card in fields[CELLS] if card in safe]:
                    source, card = CELLS, in_cells[0]
                    fields[CELLS] = fields[CELLS].replace(ONE_CARD[card], b"", 1)
                elif fields[WASTE] and (card := fields[WASTE][-1]) in safe and self.rules.draw == 1:
                    source, fields[WASTE] = WASTE, fields[WASTE][:-1]
                else:
                    break
            target = foundations.wanted[card][0]
            fields[FOUNDATIONS] = foundations.with_card(target, card)
            step += ((source, ONE_CARD[card], FOUNDATIONS, target, 1),)
        return self.joined(fields), step
