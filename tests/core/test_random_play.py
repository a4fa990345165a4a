"""What holds in every game, however it is played."""

import json
from collections import Counter
from itertools import chain

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from diavolo import BadInput, Game, History, IllegalMove, Pile
from diavolo.core.cards import DECK, KING
from diavolo.core.deals import LAST_DEAL, random_below, shuffled, splitmix64
from diavolo.core.endgame import certain_finish
from diavolo.core.moves import STOCK
from diavolo.core.records import position_to_json, record_from_json, record_to_json
from diavolo.core.refusals import Refusal
from diavolo.core.rules import GAMES
from diavolo.core.validation import check_position
from support import plain_rules
from support.games import NON_SPIDER_GAMES
from support.tables import table

seeds = st.integers(1, LAST_DEAL)
games = st.sampled_from(list(GAMES))


def wander(game, seed, length):
    choices = splitmix64(seed)
    for _ in range(length):
        if not (moves := game.position.legal_moves()):
            break
        game = game.play(moves[random_below(len(moves), choices)])
    return game


def open_table(name, seed):
    """A late position: foundations at any height, the rest face up and in order. None if the
    cards left need more piles than there are."""
    rules, choices = GAMES[name], splitmix64(seed)
    rest, foundations, piles = shuffled(DECK * rules.decks, seed), [], []
    lowest = random_below(KING, choices)
    for slot in range(rules.foundations):
        height = min(lowest + random_below(3, choices) * random_below(2, choices), KING)
        foundations.append(tuple(card for card in DECK if card.suit == "HSDC"[slot % 4])[:height])
        for card in foundations[-1]:
            rest.remove(card)
    for card in sorted(rest, key=lambda card: -card.rank):
        homes = [pile for pile in piles if card.builds_on(pile[-1])]
        if not homes or (len(piles) < len(rules.piles) and random_below(100, choices) == 0):
            piles.append([card])
        else:
            homes[random_below(len(homes), choices)].append(card)
    if len(piles) > len(rules.piles):
        return None
    piles += [[]] * (len(rules.piles) - len(piles))
    tableau = tuple(Pile((), tuple(pile)) for pile in piles)
    return table(name)._replace(tableau=tableau, foundations=tuple(foundations))


@st.composite
def open_tables(draw):
    position = open_table(draw(st.sampled_from(list(NON_SPIDER_GAMES))), draw(seeds))
    assume(position is not None)
    return position


starts = st.builds(Game.deal, games, seeds) | open_tables().map(Game)
played = st.builds(wander, starts, seeds, st.integers(0, 150))


@given(played)
def test_the_pack_is_always_whole_and_the_position_sound(game):
    for earlier in game.backwards():
        _, tableau, foundations, sequences, stock, waste, _, cells = earlier.position
        pack = Counter(chain(*chain(*tableau), *foundations, *sequences, *cells, stock, waste))
        assert pack == Counter(game.rules.pack)
    check_position(game.position)


@given(played)
def test_a_plain_statement_of_the_rules_agrees_at_every_move(game):
    for later in game.backwards():
        if later.previous:
            before = position_to_json(later.previous.position)
            assert sorted(later.previous.position.legal_moves()) == sorted(
                plain_rules.moves(before)
            )
            assert position_to_json(later.position) == plain_rules.play(before, later.last_move)


@given(played)
def test_a_move_has_a_refusal_exactly_when_it_is_not_legal(game):
    position = game.position
    names = ["w", "t11", "f9", "s5", "c5", *(str(p) for p in position.places() if p != STOCK)]
    every = {"d", "r", *(f"{source}-{target}" for source in names for target in names)}
    refusals = {move: position.refusal(move) for move in every}
    assert {move for move in every if refusals[move] is None} == every & set(position.legal_moves())
    for move in every - set(position.legal_moves()):
        with pytest.raises(IllegalMove) as caught:
            position.play(move)
        assert caught.value.cause == refusals[move]
        assert isinstance(refusals[move], Refusal)


@given(played)
def test_a_record_replays_to_the_same_position(game):
    assert record_from_json(json.loads(json.dumps(record_to_json(game)))).position == game.position


@given(starts, seeds, st.text("pppurw", min_size=10, max_size=60))
def test_undo_and_redo_restore_exactly_and_survive_storing(start, seed, actions):
    history, done, undone = History(start), [start.position], []
    for turn, action in enumerate(actions):
        if action == "u":
            history.undo()
            undone += [done.pop()] if done[1:] else []
        elif action == "r":
            history.redo()
            done += [undone.pop()] if undone else []
        elif action == "w":
            earlier = history.game.at(history.game.move_count // 2)
            history.rewind(earlier.move_count)
            done, undone = [*done, earlier.position], []
        elif (later := wander(Game(done[-1]), seed + turn, 1 + turn % 3)).moves:
            history.play(*later.moves)
            done, undone = [*done, later.position], []
        assert history.game.position == done[-1]
    restored = History.restore(start, " ".join(history.steps), history.steps_done)
    for position in [done[-1], *reversed(undone)]:
        assert restored.game.position == position
        restored.redo()


@pytest.mark.parametrize("name", [*NON_SPIDER_GAMES, "freecell", "yukon"])
def test_a_certain_finish_always_wins(name):
    positions = [position for seed in range(60) if (position := open_table(name, seed))]
    assert len(positions) > 10
    for position in positions:
        assert Game(position).replay(certain_finish(position)).won


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("AS"),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["up", "down", "x"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("key", [*position_to_json(table("diavolo")), "moves", "position"])
@given(value=anything)
def test_any_value_anywhere_is_read_soundly_or_refused_with_a_cause(key, value):
    try:
        game = record_from_json(position_to_json(Game.deal("diavolo", 1).position) | {key: value})
    except BadInput as refusal:
        assert str(refusal).isprintable()
    else:
        check_position(game.position)
