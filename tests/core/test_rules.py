"""Every rule from both sides: what it allows, and what it refuses and why."""

import pytest

from diavolo import GAMES, Game, IllegalMove
from diavolo.core import refusals as no
from diavolo.core.cards import Rank
from diavolo.core.illegal_moves import why_not_accepted
from diavolo.core.rules import KLONDIKE, SPIDER_4
from support.games import NON_SPIDER_GAMES
from support.refusals import place, wrong_card, wrong_foundation_card
from support.tables import BLACK_KING_RUN, RED_KING_RUN, cards, suit_up_to, table

BY_COLOUR = ["diavolo", "rouge-et-noir"]
BY_SUIT = ["double-klondike", "klondike", "klondike-3"]
WITH_WASTE = ["diavolo", *BY_SUIT]
DRAW_ONE = ["diavolo", "double-klondike", "klondike"]
ANY_SUIT_MOVES = SPIDER_4._replace(runs="any")
RUN_LESS_ACE = RED_KING_RUN.removesuffix(" AH")

# rule: (games, the table before, the move, what changes)
ALLOWED = {
    "red on black": (
        NON_SPIDER_GAMES,
        {"t1": "6H", "t2": "7S"},
        "t1-t2",
        {"t1": "", "t2": "7S 6H"},
    ),
    "black on red": (
        NON_SPIDER_GAMES,
        {"t1": "AC", "t2": "2D"},
        "t1-t2",
        {"t1": "", "t2": "2D AC"},
    ),
    "a whole run": (
        NON_SPIDER_GAMES,
        {"t1": "6H 5C", "t2": "7S"},
        "t1-t2",
        {"t1": "", "t2": "7S 6H 5C"},
    ),
    "part of a run": (
        NON_SPIDER_GAMES,
        {"t1": "2C / 7C 6H 5C", "t2": "7S"},
        "t1-t2",
        {"t1": "2C / 7C", "t2": "7S 6H 5C"},
    ),
    "a card turns up": (
        NON_SPIDER_GAMES,
        {"t1": "2C 9D / 6H", "t2": "7S"},
        "t1-t2",
        {"t1": "2C / 9D", "t2": "7S 6H"},
    ),
    "a king's run to a space": (
        NON_SPIDER_GAMES,
        {"t1": "2C / KH QS"},
        "t1-t2",
        {"t1": "2C", "t2": "KH QS"},
    ),
    "a king from space to space": (NON_SPIDER_GAMES, {"t1": "KH"}, "t1-t7", {"t1": "", "t7": "KH"}),
    "an ace starts a foundation": (
        NON_SPIDER_GAMES,
        {"t1": "3D / AS"},
        "t1-f3",
        {"t1": "3D", "f3": "AS"},
    ),
    "up in suit": (
        NON_SPIDER_GAMES,
        {"t1": "3S 2H", "f1": "AH"},
        "t1-f1",
        {"t1": "3S", "f1": "AH 2H"},
    ),
    "up in colour": (BY_COLOUR, {"t1": "2D", "f1": "AH"}, "t1-f1", {"t1": "", "f1": "AH 2D"}),
    "the pair's other colour": (
        BY_COLOUR,
        {"t1": "AS", "f2": "AH"},
        "t1-f1",
        {"t1": "", "f1": "AS"},
    ),
    "the other pair": (BY_COLOUR, {"t1": "AD", "f2": "AH"}, "t1-f3", {"t1": "", "f3": "AD"}),
    "suits know no pairs": (BY_SUIT, {"t1": "AD", "f1": "AH"}, "t1-f2", {"t1": "", "f2": "AD"}),
    "a second pile of one suit": (
        ["double-klondike"],
        {"t1": "AH", "f7": "AH"},
        "t1-f8",
        {"t1": "", "f8": "AH"},
    ),
    "a card comes back": (
        WITH_WASTE,
        {"t1": "3S", "f1": "AH 2H"},
        "f1-t1",
        {"t1": "3S 2H", "f1": "AH"},
    ),
    "an ace comes back": (WITH_WASTE, {"t1": "2S", "f1": "AH"}, "f1-t1", {"t1": "2S AH", "f1": ""}),
    "a king comes back": (
        WITH_WASTE,
        {"f1": suit_up_to(13, "H")},
        "f1-t1",
        {"t1": "KH", "f1": suit_up_to(12, "H")},
    ),
    "waste to tableau": (
        WITH_WASTE,
        {"w": "2C 6H", "t1": "7S"},
        "w-t1",
        {"w": "2C", "t1": "7S 6H"},
    ),
    "waste to a space": (WITH_WASTE, {"w": "KC"}, "w-t1", {"w": "", "t1": "KC"}),
    "waste to foundation": (WITH_WASTE, {"w": "2C AH"}, "w-f4", {"w": "2C", "f4": "AH"}),
    "a finished run": (BY_COLOUR, {"t1": RED_KING_RUN}, "t1-s3", {"t1": "", "s3": RED_KING_RUN}),
    "a finished run on hidden cards": (
        BY_COLOUR,
        {"t1": f"4C 9D / {BLACK_KING_RUN}"},
        "t1-s1",
        {"t1": "4C / 9D", "s1": BLACK_KING_RUN},
    ),
    "a third run of one colour": (
        BY_COLOUR,
        {"t1": RED_KING_RUN, "s1": RED_KING_RUN, "s2": RED_KING_RUN},
        "t1-s3",
        {"t1": "", "s3": RED_KING_RUN},
    ),
    "a run stays until it is sent": (
        BY_COLOUR,
        {"t1": RUN_LESS_ACE, "t2": "AH"},
        "t2-t1",
        {"t1": RED_KING_RUN, "t2": ""},
    ),
    "draw one": (DRAW_ONE, {"stock": "2C 3C", "w": "9H"}, "d", {"stock": "2C", "w": "9H 3C"}),
    "draw three": (["klondike-3"], {"stock": "2C 3C 4C 5C"}, "d", {"stock": "2C", "w": "5C 4C 3C"}),
    "draw the last two": (["klondike-3"], {"stock": "2C 3C"}, "d", {"stock": "", "w": "3C 2C"}),
    "redeal without limit": (BY_SUIT, {"w": "2C 3C 4C"}, "r", {"stock": "4C 3C 2C", "w": ""}),
    "the last redeal": (
        ["diavolo"],
        {"w": "2C 3C", "redeals": 1},
        "r",
        {"stock": "3C 2C", "w": "", "redeals": 0},
    ),
    "deal a row, to spaces too": (
        ["rouge-et-noir"],
        {"stock": suit_up_to(11, "C"), "t1": "5D / 9H"},
        "d",
        {f"t{n}": card for n, card in enumerate(suit_up_to(11, "C").split()[:0:-1], 1)}
        | {"stock": "AC", "t1": "5D / 9H JC"},
    ),
    "deal a short row from the left": (
        ["rouge-et-noir"],
        {"stock": "2C 3C", "t3": "9H"},
        "d",
        {"stock": "", "t1": "3C", "t2": "2C"},
    ),
    "the ordered top of a pile": (
        ["rouge-et-noir"],
        {"t1": "2D 6H 5C", "t2": "7S"},
        "t1-t2",
        {"t1": "2D", "t2": "7S 6H 5C"},
    ),
    "a finished run on disorder": (
        ["rouge-et-noir"],
        {"t1": f"5D {RED_KING_RUN}"},
        "t1-s1",
        {"t1": "5D", "s1": RED_KING_RUN},
    ),
}

# rule: (games, the table, the move, the refusal)
REFUSED = {
    "same colour": (
        NON_SPIDER_GAMES,
        {"t1": "6H", "t2": "7D"},
        "t1-t2",
        wrong_card("6H", "7D", "black 7"),
    ),
    "two lower": (
        NON_SPIDER_GAMES,
        {"t1": "5H", "t2": "7S"},
        "t1-t2",
        wrong_card("5H", "7S", "black 6"),
    ),
    "same rank": (
        NON_SPIDER_GAMES,
        {"t1": "7H", "t2": "7S"},
        "t1-t2",
        wrong_card("7H", "7S", "black 8"),
    ),
    "one higher": (
        NON_SPIDER_GAMES,
        {"t1": "8H", "t2": "7S"},
        "t1-t2",
        wrong_card("8H", "7S", "black 9"),
    ),
    "round the corner": (NON_SPIDER_GAMES, {"t1": "KH", "t2": "AS"}, "t1-t2", no.NothingOnAce()),
    "a king on a card": (NON_SPIDER_GAMES, {"t1": "KH", "t2": "QS"}, "t1-t2", no.KingNeedsSpace()),
    "a queen in a space": (NON_SPIDER_GAMES, {"t1": "QH JS"}, "t1-t2", no.OnlyKingFillsSpace()),
    "a hidden king": (NON_SPIDER_GAMES, {"t1": "KS / QH"}, "t1-t2", no.OnlyKingFillsSpace()),
    "a hidden card in a run": (
        NON_SPIDER_GAMES,
        {"t1": "6H / 5C", "t2": "7S"},
        "t1-t2",
        wrong_card("5C", "7S", "red 6"),
    ),
    "from an empty pile": (NON_SPIDER_GAMES, {"t2": "7S"}, "t1-t2", no.SourceIsEmpty(place("t1"))),
    "onto itself": (NON_SPIDER_GAMES, {"t1": "7S 6H"}, "t1-t1", no.SamePile()),
    "no such pile": (NON_SPIDER_GAMES, {"t1": "KH"}, "t1-t11", no.NoSuchPlace(place("t11"))),
    "a two to start": (NON_SPIDER_GAMES, {"t1": "2H"}, "t1-f1", no.OnlyAceStartsFoundation()),
    "a buried ace": (BY_COLOUR[1:], {"t1": "AH 9C"}, "t1-f1", no.OnlyAceStartsFoundation()),
    "a rank skipped": (
        BY_COLOUR,
        {"t1": "3H", "f1": "AH"},
        "t1-f1",
        wrong_foundation_card("red 3", "red 1", "red 2"),
    ),
    "a rank skipped in suit": (
        BY_SUIT,
        {"t1": "3H", "f1": "AH"},
        "t1-f1",
        wrong_foundation_card("3H", "AH", "2H"),
    ),
    "the wrong colour": (
        BY_COLOUR,
        {"t1": "2S", "f1": "AH"},
        "t1-f1",
        wrong_foundation_card("black 2", "red 1", "red 2"),
    ),
    "the wrong suit": (
        BY_SUIT,
        {"t1": "2D", "f1": "AH"},
        "t1-f1",
        wrong_foundation_card("2D", "AH", "2H"),
    ),
    "a complete foundation": (
        NON_SPIDER_GAMES,
        {"t1": "AH", "f1": suit_up_to(13, "H")},
        "t1-f1",
        no.FoundationComplete(),
    ),
    "two red in a pair": (
        BY_COLOUR,
        {"t1": "AD", "f1": "AH"},
        "t1-f2",
        no.FoundationPairAlreadyHasColour(*cards("AD")),
    ),
    "two black in a pair": (
        BY_COLOUR,
        {"t1": "AS", "f4": "AC"},
        "t1-f3",
        no.FoundationPairAlreadyHasColour(*cards("AS")),
    ),
    "between foundations": (WITH_WASTE, {"f1": "AH"}, "f1-f3", no.BetweenFoundations()),
    "between built foundations": (
        ["diavolo", "double-klondike"],
        {"f1": "AH 2H", "f3": "AH"},
        "f1-f3",
        no.BetweenFoundations(),
    ),
    "back where it doesn't fit": (
        WITH_WASTE,
        {"t1": "3D", "f1": "AH 2H"},
        "f1-t1",
        wrong_card("2H", "3D", "black 3"),
    ),
    "no taking back": (["rouge-et-noir"], {"t1": "2S", "f1": "AH"}, "f1-t1", no.NoTakingBack()),
    "a buried waste card": (
        WITH_WASTE,
        {"w": "6H 5C", "t1": "7S"},
        "w-t1",
        wrong_card("5C", "7S", "red 6"),
    ),
    "an empty waste": (WITH_WASTE, {"t1": "7S"}, "w-t1", no.SourceIsEmpty(place("w"))),
    "onto the waste": (WITH_WASTE, {"t1": "7S"}, "t1-w", no.TakesNoCards(place("w"))),
    "no waste": (["rouge-et-noir"], {}, "w-t1", no.NoSuchPlace(place("w"))),
    "a run without its ace": (
        BY_COLOUR,
        {"t1": RUN_LESS_ACE},
        "t1-s1",
        no.OnlyFinishedAlternatingRun(),
    ),
    "a run with its king hidden": (
        BY_COLOUR,
        {"t1": RED_KING_RUN.replace(" ", " / ", 1)},
        "t1-s1",
        no.OnlyFinishedAlternatingRun(),
    ),
    "a run card by card": (["diavolo"], {"w": "KH"}, "w-s1", no.OnlyFinishedAlternatingRun()),
    "a foundation as a run": (
        ["diavolo"],
        {"f1": suit_up_to(13, "H")},
        "f1-s1",
        no.BetweenFoundations(),
    ),
    "a run on a run": (
        BY_COLOUR,
        {"t1": RED_KING_RUN, "s1": BLACK_KING_RUN},
        "t1-s1",
        no.SequenceFoundationOccupied(),
    ),
    "a run coming back": (BY_COLOUR, {"s1": RED_KING_RUN}, "s1-t1", no.SentRunCannotReturn()),
    "a run's ace coming back": (
        BY_COLOUR,
        {"s1": RED_KING_RUN, "t1": "2S"},
        "s1-t1",
        no.SentRunCannotReturn(),
    ),
    "a run changing places": (BY_COLOUR, {"s1": RED_KING_RUN}, "s1-s2", no.SentRunCannotReturn()),
    "no sequences": (BY_SUIT, {"t1": RED_KING_RUN}, "t1-s1", no.NoSuchPlace(place("s1"))),
    "an empty stock": (NON_SPIDER_GAMES, {}, "d", no.StockEmpty()),
    "an early redeal": (WITH_WASTE, {"stock": "2C", "w": "3C"}, "r", no.StockNotEmpty()),
    "nothing to redeal": (WITH_WASTE, {}, "r", no.WasteEmpty()),
    "a fourth pass": (["diavolo"], {"w": "3C", "redeals": 0}, "r", no.NoRedealsLeft()),
    "no redeal": (["rouge-et-noir"], {}, "r", no.NeverRedeals()),
    "cards out of order": (
        ["rouge-et-noir"],
        {"t1": "6H 5D", "t2": "7S"},
        "t1-t2",
        wrong_card("5D", "7S", "black 6"),
    ),
    "thirteen out of order": (
        ["rouge-et-noir"],
        {"t1": RED_KING_RUN.replace("8S", "8D")},
        "t1-s1",
        no.OnlyFinishedAlternatingRun(),
    ),
}

# What only a hand can try, since no move says it. (games, the table, from, how many, to, refusal)
MISHANDLED = {
    "from the stock": (NON_SPIDER_GAMES, {"stock": "KH"}, "stock", 1, "t1", no.StockCardNotDrawn()),
    "a face-down card": (NON_SPIDER_GAMES, {"t1": "KS / QH"}, "t1", 2, "t2", no.FaceDown()),
    "disorder": (["rouge-et-noir"], {"t1": "KS 5H"}, "t1", 2, "t2", no.NotAlternatingRun()),
    "under the waste": (WITH_WASTE, {"w": "KS QH"}, "w", 2, "t1", no.OnlyTopCardMoves(place("w"))),
    "two up at once": (NON_SPIDER_GAMES, {"t1": "2S AH"}, "t1", 2, "f1", no.OneAtATime()),
    "mixed suits": (["spider-2"], {"t1": "6S 5H"}, "t1", 2, "t2", no.NotOneSuit()),
    "no descent": ([ANY_SUIT_MOVES], {"t1": "5S 5H"}, "t1", 2, "t2", no.NotDescending()),
}
REFUSED |= {
    "a deal to a space": (
        ["spider-1"],
        {"t1": suit_up_to(10, "S"), "stock": "KS"},
        "d",
        no.SpaceBeforeDeal(place("t2")),
    ),
    "a wrong rank": (
        ["spider-2"],
        {"t1": "5S", "t2": "7S"},
        "t1-t2",
        no.WrongRankOrSuit(*cards("5S 7S"), Rank(6)),
    ),
    "a mixed run": (["spider-4"], {"t1": RED_KING_RUN}, "t1-s1", no.OnlyFinishedSuitRun()),
    "a short run": ([ANY_SUIT_MOVES], {"t1": RUN_LESS_ACE}, "t1-s1", no.OnlyFinishedRun()),
    "too few free cells": (
        ["freecell"],
        {f"t{n}": "KS" for n in range(3, 9)}
        | {"t1": "9S 8H 7C 6D", "t2": "TH", "c1": "AS", "c2": "AH"},
        "t1-t2",
        no.TooFewCellsAndSpaces(4, 3),
    ),
    "too few spaces": (
        ["forty-thieves"],
        {f"t{n}": "KS" for n in range(3, 11)} | {"t1": "8H 7H", "t2": "9H"},
        "t1-t2",
        no.TooFewSpaces(2, 1),
    ),
    "a full cell": (["freecell"], {"t1": "5S", "c1": "AS"}, "t1-c1", no.CellHoldsOneCard()),
    "from cell to cell": (["freecell"], {"c1": "AS"}, "c1-c2", no.BetweenCells()),
    "back to a cell": ([KLONDIKE._replace(cells=1)], {"f1": "AS"}, "f1-c1", no.FoundationToCell()),
    "back from FreeCell's foundations": (["freecell"], {"f1": "AS"}, "f1-t1", no.NoTakingBack()),
    "no stock": (["freecell", "yukon"], {}, "d", no.NoSuchPlace(place("stock"))),
    "a covered queen in a space": (["yukon"], {"t1": "QH 3S"}, "t1-t2", no.OnlyKingFillsSpace()),
    "a second pass": (["vegas", "forty-thieves"], {"w": "QH"}, "r", no.NeverRedeals()),
}


def in_each_game(rules):
    return [
        pytest.param(game, *rest, id=f"{name}, {game}")
        for name, (games, *rest) in rules.items()
        for game in games
    ]


@pytest.mark.parametrize(("game", "before", "move", "changes"), in_each_game(ALLOWED))
def test_allowed(game, before, move, changes):
    position = table(game, **before)
    assert move in position.legal_moves()
    assert position.play(move) == table(game, **before | changes)
    assert position == table(game, **before)


@pytest.mark.parametrize(("game", "places", "move", "refusal"), in_each_game(REFUSED))
def test_refused(game, places, move, refusal):
    position = table(game, **places)
    assert move not in position.legal_moves()
    assert position.refusal(move) == refusal
    with pytest.raises(IllegalMove) as caught:
        position.play(move)
    assert caught.value.cause == refusal


@pytest.mark.parametrize(
    ("game", "places", "source", "count", "target", "refusal"), in_each_game(MISHANDLED)
)
def test_mishandled(game, places, source, count, target, refusal):
    assert why_not_accepted(table(game, **places), place(source), count, place(target)) == refusal


def test_every_kind_of_refusal_is_met():
    met = {type(case[-1]) for case in (*REFUSED.values(), *MISHANDLED.values())}
    assert met == set(no.Refusal.__subclasses__())


@pytest.mark.parametrize(
    ("game", "piles", "stock", "foundations", "sequences", "redeals"),
    [
        ("diavolo", [1, 2, 3, 4, 5, 6, 7, 8, 9], 59, 4, 4, 2),
        ("rouge-et-noir", [8, 7, 6, 5, 4, 3, 2, 1, 1, 0], 67, 4, 4, 0),
        ("double-klondike", [1, 2, 3, 4, 5, 6, 7, 8, 9], 59, 8, 0, None),
        ("klondike", [1, 2, 3, 4, 5, 6, 7], 24, 4, 0, None),
        ("klondike-3", [1, 2, 3, 4, 5, 6, 7], 24, 4, 0, None),
    ],
)
def test_the_layout(game, piles, stock, foundations, sequences, redeals):
    position = Game.deal(game, 1).position
    assert [len(down) + len(up) for down, up in position.tableau] == piles
    assert [len(up) for _, up in position.tableau] == [min(size, 1) for size in piles]
    assert (len(position.stock), position.waste, position.redeals_left) == (stock, (), redeals)
    assert (position.foundations, position.sequences) == (((),) * foundations, ((),) * sequences)


def test_diavolo_has_three_passes_in_the_same_order():
    start = Game.deal("diavolo", 1)
    third = start.replay(("d" * 59 + "r") * 2)
    assert third.position == start.position._replace(redeals_left=0)
    assert not {"d", "r"} & set(third.replay("d" * 59).position.legal_moves())


def test_an_ace_taken_back_frees_its_pair():
    position = table("diavolo", f1="AH", t1="2S", t2="AD", t3="AC").play("f1-t1")
    assert {"t2-f2", "t3-f1"} <= set(position.legal_moves())


def test_there_is_one_move_for_every_place_that_takes_a_card():
    moves = table("diavolo", t1=RED_KING_RUN, f1="AD", s2=BLACK_KING_RUN).legal_moves()
    places = ["f3", "f4", "s1", "s3", "s4", *(f"t{n}" for n in range(2, 10))]
    assert sorted(moves) == [f"t1-{place}" for place in places]


@pytest.mark.parametrize("game", NON_SPIDER_GAMES)
def test_a_game_is_won_by_its_last_card_and_not_before(game):
    rules = GAMES[game]
    done = {f"f{n + 1}": suit_up_to(13, "HSDC"[n % 4]) for n in range(rules.foundations)}
    done |= {f"s{n + 1}": (RED_KING_RUN, BLACK_KING_RUN)[n % 2] for n in range(rules.sequences)}
    nearly = table(game, **done | {"f1": suit_up_to(12, "H"), "t1": "KH"})
    assert not nearly.won
    assert nearly.play("t1-f1").won
    if rules.sequences:
        nearly = table(game, **done | {"s1": "", "t1": RED_KING_RUN})
        assert not nearly.won
        assert nearly.play("t1-s1").won


def test_a_position_cannot_be_changed():
    position = Game.deal("diavolo", 1).position
    with pytest.raises(AttributeError):
        position.waste = cards("AS")
    assert position in {Game.deal("diavolo", 1).position}
