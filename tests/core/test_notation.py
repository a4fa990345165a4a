"""Cards, moves, positions and records: what is read, and what is refused with its cause."""

import json

import pytest

from diavolo import GAMES, BadNotation, BadPosition, Card, Game, IllegalMove, Move
from diavolo.core.cards import DECK
from diavolo.core.records import (
    MAX_MOVES,
    position_from_json,
    position_to_json,
    record_from_json,
    record_to_json,
)
from diavolo.core.refusals import (
    FoundationPairAlreadyHasColour,
    OnlyAceStartsFoundation,
    StockNotEmpty,
)
from diavolo.words import Message, quoted
from support.games import NON_SPIDER_GAMES
from support.refusals import card, place, wrong_foundation_card
from support.tables import RED_KING_RUN, table


def refused(read, given, error, cause):
    """The cause has that key and at least those values, and can be said."""
    with pytest.raises(error) as caught:
        read(given)
    found = caught.value.cause
    assert str(caught.value).isprintable()
    assert (found.key, {name: found.values[name] for name in cause.values}) == (
        cause.key,
        cause.values,
    )


@pytest.mark.parametrize("text", ["TH", "th", "10H", " 10h ", "T♥", "10♥\ufe0f"])
def test_ways_to_write_a_card(text):
    assert Card.parse(text) == Card(10, "H", True, "TH")


@pytest.mark.parametrize("text", ["", "T", "1H", "11H", "HT", "THH", "?", 10, None, ["TH"]])
def test_what_is_not_a_card(text):
    refused(Card.parse, text, BadNotation, Message("input.bad_card", text=quoted(text)))


def test_the_deck():
    assert len({card.name for card in DECK}) == 52
    assert {card.suit for card in DECK if card.red} == {"D", "H"}
    assert Card.parse("QS").name == "queen of spades"


@pytest.mark.parametrize(
    ("text", "move"), [("D", "d"), (" r ", "r"), ("W-T3", "w-t3"), ("t10 - s1", "t10-s1")]
)
def test_ways_to_write_a_move(text, move):
    assert Move.parse(text) == move


@pytest.mark.parametrize("text", ["", "t1", "t0-t1", "t1-", "t1-t2-t3", "d-t1", "stock-w", 1, None])
def test_what_is_not_a_move(text):
    refused(Move.parse, text, BadNotation, Message("input.bad_move", text=quoted(text)))


def test_outside_text_is_quoted_short_and_printable():
    with pytest.raises(BadNotation) as refusal:
        Move.parse("\x1b[2J" + "x" * 1000)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 120


@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_records_survive_json(game):
    dealt = Game.deal(game, 9).replay("dd")
    for played in (dealt, Game(dealt.position).play("d")):
        again = record_from_json(json.loads(json.dumps(record_to_json(played))))
        assert (again.position, again.moves) == (played.position, played.moves)
        assert again.number == played.number


def test_what_a_record_may_leave_out_or_add():
    position = Game.deal("diavolo", 9).position
    bare = position_to_json(position)
    for record in ({"deal": 9}, {"deal": 9, "moves": None, "by": 1}, {"position": bare}, bare):
        assert record_from_json(record).position == position
    for left in (2.0, "2"):
        assert position_to_json(position_from_json(bare | {"redeals_left": left})) == bare


def start(game, number):
    return position_to_json(Game.deal(game, number).position)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], Message("input.not_object", what="record")),
        ({"game": "diavolo"}, Message("input.no_start")),
        ({"game": "spider", "deal": 1}, Message("input.unknown_game", text=quoted("spider"))),
        ({"deal": 1, "moves": "d"}, Message("input.not_list", key="moves")),
        (
            {"deal": 1, "moves": ["d", "x"]},
            Message(
                "input.move_failed", number=2, cause=Message("input.bad_move", text=quoted("x"))
            ),
        ),
        (
            {"deal": 1, "moves": ["r"] * (MAX_MOVES + 1)},
            Message("input.too_many_moves", limit=20_000, count=20_001),
        ),
        ({"position": {}}, Message("input.missing", key="tableau")),
        ({"position": 3}, Message("input.not_object", what="position")),
        ({"game": "klondike-3", "position": start("klondike", 1)}, Message("input.two_games")),
        ({"deal": 2, "position": start("diavolo", 1)}, Message("input.two_starts", deal=2)),
        ({"Deal": "2"} | start("klondike", 1), Message("input.two_starts", deal=2)),
        (
            {"deal": 1, "position": position_to_json(Game.deal("diavolo", 1).play("d").position)},
            Message("input.two_starts", deal=1),
        ),
        ({"deal": 0, "position": start("diavolo", 1)}, Message("input.bad_deal")),
    ],
)
def test_a_bad_record(record, cause):
    refused(record_from_json, record, BadNotation, cause)


def test_an_illegal_move_in_a_record_is_named_with_its_refusal():
    cause = Message("input.move_illegal", number=2, move="r", cause=StockNotEmpty())
    refused(record_from_json, {"deal": 1, "moves": ["d", "r"]}, IllegalMove, cause)


@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
@pytest.mark.parametrize("deal", [9, "9", None])
def test_a_deal_and_a_position_that_agree_are_accepted(game, deal):
    played, rest = Game.deal(game, 9).play("d"), {"deal": deal, "moves": ["d"]}
    for record in ({"position": start(game, 9)} | rest, start(game, 9) | rest):
        assert record_from_json(record).position == played.position


def whole(game, **places):
    """A position as JSON, with the rest of the pack in the stock."""
    data = position_to_json(table(game, **places))
    rest = [card.code for card in DECK * GAMES[game].decks]
    for code in " ".join(places.values()).replace("/", " ").split():
        rest.remove(code)
    return data | {"stock": rest}


PACK = whole("diavolo")["stock"]


def miscounted(**counts):
    faults = [Message("input.card_count", card=code, count=count) for code, count in counts.items()]
    return Message("input.wrong_pack", faults=faults)


def misbuilt(where, code, cause):
    return Message("input.bad_foundation", place=place(where), card=code, cause=cause)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (whole("diavolo") | {"waste": ["QS"] * 3}, miscounted(QS=5)),
        (whole("diavolo") | {"stock": PACK[1:]}, miscounted(AC=1)),
        (whole("diavolo") | {"stock": ["AD", *PACK[1:]]}, miscounted(AD=3, AC=1)),
        (whole("klondike") | {"stock": PACK[1:52]}, miscounted(AC=0)),
        (whole("diavolo") | {"tableau": []}, Message("input.pile_count", wanted=9, count=0)),
        (
            whole("diavolo") | {"foundations": [[]] * 8},
            Message("input.pile_count", key="foundations", wanted=4),
        ),
        (
            whole("klondike") | {"sequences": [[]]},
            Message("input.pile_count", key="sequences", wanted=0),
        ),
        (whole("diavolo", f1="2H"), misbuilt("f1", "2H", OnlyAceStartsFoundation())),
        (
            whole("diavolo", f2="AH 3H"),
            misbuilt("f2", "3H", wrong_foundation_card("red 3", "red 1", "red 2")),
        ),
        (
            whole("diavolo", f1="AH 2S"),
            misbuilt("f1", "2S", wrong_foundation_card("black 2", "red 1", "red 2")),
        ),
        (
            whole("diavolo", f3="AH", f4="AD"),
            misbuilt("f4", "AD", FoundationPairAlreadyHasColour(card("AD"))),
        ),
        (
            whole("klondike", f1="AH 2D"),
            misbuilt("f1", "2D", wrong_foundation_card("2D", "AH", "2H")),
        ),
        (whole("diavolo", s1="KH QS"), Message("input.bad_sequence", place=place("s1"))),
        (whole("diavolo", s1=RED_KING_RUN.replace("8S", "8D")), Message("input.bad_sequence")),
        (whole("diavolo", t2="5H /"), Message("input.unturned", place=place("t2"))),
        (whole("diavolo", t1="5H 4H"), Message("input.disordered", card="4H", top="5H")),
        (whole("rouge-et-noir", w="5H"), Message("input.no_waste")),
        (whole("diavolo") | {"redeals_left": 3}, Message("input.bad_redeals", limit=2)),
        (whole("diavolo") | {"redeals_left": None}, Message("input.bad_redeals", limit=2)),
        (whole("diavolo") | {"redeals_left": True}, Message("input.bad_redeals", limit=2)),
        (whole("klondike") | {"redeals_left": 2}, Message("input.bad_redeals", limit="null")),
        (whole("rouge-et-noir") | {"redeals_left": 1}, Message("input.bad_redeals", limit=0)),
    ],
)
def test_a_position_that_no_game_could_reach(position, cause):
    refused(position_from_json, position, BadPosition, cause)


def test_a_pack_with_many_faults_names_only_the_first():
    with pytest.raises(BadPosition) as caught:
        position_from_json(whole("klondike") | {"stock": []})
    *named, rest = caught.value.cause.values["faults"]
    assert (len(named), rest) == (6, Message("input.more_faults", count=46))


@pytest.mark.parametrize(
    "position",
    [
        whole("diavolo", f1="AH 2D", f2="AS", f4="AD", s3=RED_KING_RUN, t1="9C / 5H 4S"),
        whole("rouge-et-noir", t1="5H 4H"),
        whole("double-klondike", f1="AH", f2="AH"),
    ],
)
def test_its_sound_neighbours_are_accepted(position):
    assert position_to_json(position_from_json(position)) == position
