"""Spider's rules, each allowing a move and refusing one."""

import random
from collections import Counter

import pytest

from diavolo import BadNotation, BadPosition, Game, History, Move, Pile, Rules
from diavolo.core import refusals as no
from diavolo.core.auto_finish import can_finish, finishing_moves
from diavolo.core.autoplay import finished_runs, safe_move
from diavolo.core.cards import KING, Rank
from diavolo.core.endgame import certain_finish, too_many_runs
from diavolo.core.records import position_from_json, position_to_json
from support import plain_rules
from support.refusals import card, place
from support.tables import RED_KING_RUN, cards, suit_up_to, table

SPIDERS = ["spider-1", "spider-2", "spider-4"]
FILLED = {f"t{number}": "KC" for number in range(1, 11)}


def run_of(suit, top=1):
    return " ".join(suit_up_to(KING, suit).split()[top - 1 :][::-1])


def spider(**places):
    return table("spider-4", **FILLED | places)


@pytest.mark.parametrize(
    ("game", "suits", "tops"),
    [
        ("spider-1", {"S": 104}, "7S TS 4S KS 8S 3S AS KS 2S 4S"),
        ("spider-2", {"H": 52, "S": 52}, "7S TH 4S KH 8S 3S AS KH 2S 4S"),
        ("spider-4", dict.fromkeys("CDHS", 26), "7D TH 4D KC 8S 3D AS KC 2D 4S"),
    ],
)
def test_the_pack_and_the_deal(game, suits, tops):
    position = Game.deal(game, 1).position
    assert Counter(each.suit for each in position.rules.pack) == suits
    assert [len(pile.down) for pile in position.tableau] == [5] * 4 + [4] * 6
    assert (len(position.stock), position.deals_left, position.redeals_left) == (50, 5, 0)
    assert sum((pile.up for pile in position.tableau), ()) == cards(tops)
    assert position_from_json(position_to_json(position)) == position
    assert position.play("d").deals_left == 4


def test_a_short_last_row_counts_as_a_deal():
    assert Game.deal("rouge-et-noir", 1).position.deals_left == 7


def test_any_suit_builds_and_only_one_suit_moves_together():
    position = spider(t1="2C / 9S 8H 7H", t2="9C", t3="TD", t4="8H")
    assert position.movable(place("t1")) == cards("8H 7H")
    assert position.moved_cards(Move.parse("t1-t2")) == cards("8H 7H")
    assert position.moved_cards(Move.parse("t1-t4")) == cards("7H")
    assert position.refusal("t1-t3") == no.WrongRankOrSuit(card("8H"), card("TD"), Rank(9))
    assert position.refusal("t1-t3:3") == no.NotOneSuit()
    assert position.refusal("t1-t3:4") == no.FaceDown()
    assert position.rules.extends_run(cards("8H"), card("7H"))
    assert not position.rules.extends_run(cards("8D"), card("7H"))


def test_a_space_takes_a_run_whole_or_in_part():
    position = spider(t1="2C / 9H 8H 7H", t2="")
    assert position.moves_from(place("t1")) == ["t1-t2", "t1-t2:1", "t1-t2:2"]
    assert position.play("T1 - t2 : 2").tableau[:2] == (
        Pile(cards("2C"), cards("9H")),
        Pile((), cards("8H 7H")),
    )
    assert position.play("t1-t2:3") == position.play("t1-t2")
    carried = [position.carrying(place("t1"), count, place("t2")) for count in (1, 3, 4)]
    assert carried == ["t1-t2:1", "t1-t2", None]
    history = History(Game(position))
    history.play("t1-t2:2")
    assert History.restore(Game(position), *history.steps, 1).game.moves == ["t1-t2:2"]


def test_a_count_changes_nothing_that_the_piles_decide():
    position = spider(t1="9H 8H 7H", t2="9S")
    assert position.play("t1-t2:2") == position.play("t1-t2")
    assert position.refusal("t1-t2:1") == no.WrongRankOrSuit(card("7H"), card("9S"), Rank(8))
    assert table("diavolo", t1="2C / KH QS").refusal("t1-t2:1") == no.OnlyKingFillsSpace()


@pytest.mark.parametrize("text", ["t1-t2:", "t1-t2:0", "t1-t2:209", "t1-t2:x", "t1-s1:13", "d:1"])
def test_a_bad_count_is_not_a_move(text):
    with pytest.raises(BadNotation, match="is not a move"):
        Move.parse(text)


def test_a_deal_waits_for_the_spaces_unless_they_cannot_be_filled():
    stock = suit_up_to(10, "H")
    assert spider(stock=stock).refusal("d") is None
    ten_cards = spider(stock=stock, t1="2C 2C / 2C", t4="", t7="")
    assert ten_cards.refusal("d") == no.SpaceBeforeDeal(place("t4"))
    assert "d" not in ten_cards.legal_moves()
    assert all(pile.up for pile in spider(stock=stock, t4="").play("d").tableau)
    assert ten_cards._replace(stock=()).refusal("d") == no.StockEmpty()


def test_only_a_run_in_one_suit_is_finished():
    position = spider(t1=f"2C / {run_of('H')}", t2=RED_KING_RUN, s1=run_of("H"), s2=run_of("H"))
    assert position.refusal("t2-s3") == no.OnlyFinishedSuitRun()
    assert position.refusal("t1-s1") == no.SequenceFoundationOccupied()
    assert position.refusal("t1-f1") == no.NoSuchPlace(place("f1"))
    assert position.play("t1-s8").tableau[0] == Pile((), cards("2C"))


def test_runs_are_found_after_a_deal_and_under_one_another():
    position = spider(t9=f"{run_of('S')} {run_of('H', 2)}", t10=run_of("D", 2), stock="AD " * 10)
    assert finished_runs(position) == []
    dealt = position._replace(stock=cards("AD AH" + " 5C" * 8)).play("d")
    assert finished_runs(dealt) == ["t9-s1", "t9-s2", "t10-s3"]
    assert safe_move(dealt) is None
    assert [Rules.named(game).runs_leave for game in ("spider-2", "diavolo")] == [True, False]


def test_the_pack_is_checked_by_its_suits():
    data = position_to_json(Game.deal("spider-2", 1).position)
    data["stock"][0] = "7C"
    with pytest.raises(BadPosition, match=r"7C is there once.*only hearts and spades, each card 4"):
        position_from_json(data)


def scattered(game, seed):
    """Two to four runs, cut up and laid face up; the others are sent."""
    dice, rules = random.Random(seed), Rules.named(game)
    runs = [rules.pack[start : start + KING][::-1] for start in range(0, 104, KING)]
    dice.shuffle(runs)
    left, pieces = dice.randint(2, 4), []
    for run in runs[:left]:
        cuts = [0, *sorted(dice.sample(range(1, KING), dice.randint(0, 2))), KING]
        pieces += [run[start:end] for start, end in zip(cuts, cuts[1:], strict=False)]  # noqa: RUF007
    piles = [sum(pieces[slot::10], ()) for slot in range(10)]
    tableau = tuple(Pile((), pile) for pile in piles)
    return table(game)._replace(tableau=tableau, sequences=(*runs[left:], *[()] * left))


@pytest.mark.parametrize("game", SPIDERS)
def test_the_finish_is_certain_once_every_pile_is_a_run(game):
    for seed in range(20):
        start = Game(scattered(game, seed))
        assert not too_many_runs(start.position)
        assert can_finish(start)
        assert start.replay(finishing_moves(start)).won
    assert certain_finish(spider(t1="9S 8H")) is None


@pytest.mark.parametrize("game", SPIDERS)
def test_the_plain_rules_agree_where_there_are_spaces(game):
    dice, met = random.Random(1), Counter()
    for seed in range(12):
        position = scattered(game, seed)
        stock = position.sequences[0][:10]
        position = position._replace(stock=stock)
        for _ in range(25):
            data, legal = position_to_json(position), position.legal_moves()
            assert sorted(legal) == sorted(plain_rules.moves(data))
            if legal:
                move = dice.choice(legal)
                position = position.play(move)
                assert position_to_json(position) == plain_rules.play(data, move)
                met[move.target.kind, bool(move.card_count)] += 1
    assert len(met) == 4, met
