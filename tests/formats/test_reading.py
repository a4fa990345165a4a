"""Every form in which people have a game gives the same game, and bad text names its line."""

import json
import random
import re
from datetime import date

import pytest

from diavolo import GAMES, BadInput, BadPosition, Game, UnknownCard
from diavolo.coach import Knowledge, hint, plan
from diavolo.core.daily import daily_deal
from diavolo.core.position_text import position_as_text
from diavolo.core.records import position_to_json, record_to_json
from diavolo.formats import read_game
from diavolo.formats.entered_table import EnteredTable
from diavolo.formats.game_links import link_to
from diavolo.solver import solve
from diavolo.words import Voice, catalogue
from support.real_cards import as_seen

SITE = "https://cards.example/play/"
BOARD = """JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
"""


def played_at_random(game_id, count=60):
    game, choose = Game.deal(game_id, 7), random.Random(1).choice
    while game.move_count < count and (moves := game.position.legal_moves()):
        game = game.play(choose(moves))
    return game


def as_people_type(text):
    for letter, sign in zip("CDHS", "♣♦♥♠", strict=True):
        text = text.replace(f"T{letter}", f"10{sign}\ufe0f")
    return "\ufeff\r\n" + text.lower().replace("\n", "  \r\n\r\n")


@pytest.mark.parametrize("game_id", GAMES)
def test_every_form_gives_the_same_position(game_id):
    game = played_at_random(game_id)
    from_position = Game(game.at(5).position).replay(game.moves[5:])
    forms = [str(game), as_people_type(str(game)), json.dumps(record_to_json(game))]
    forms += [link_to(SITE, each) for each in (game, from_position)]
    forms += [f" <{forms[-1].upper()}.>\n"]
    assert {read_game(form).position for form in forms} == {game.position}
    assert read_game(link_to(SITE, from_position)).moves == game.moves[5:]


@pytest.mark.parametrize("language", catalogue.languages())
def test_a_table_printed_in_any_language_is_read_back(language):
    start = Game.deal("diavolo", 3).position
    positions = [start._replace(redeals_left=left) for left in range(3)]
    positions += [Game.deal(game_id, 3).position for game_id in ("klondike", "spider-1")]
    for position in positions:
        assert read_game(position_as_text(position, Voice(language))).position == position


def test_a_heading_names_the_game_and_the_deal():
    rows = str(Game.deal("klondike-3", 12)).partition("\n")[2]
    game = read_game(f"Klondike, draw three, deal 12\n{rows}")
    assert (game.rules.id, game.number) == ("klondike-3", 12)
    assert read_game(f"Klondike, deal 13\n{rows}").number is None


def test_a_link_may_name_its_game_by_its_page_and_its_deal_by_the_day():
    assert read_game(f"{SITE}it/yukon.html?deal=5").position == Game.deal("yukon", 5).position
    day = date(2027, 2, 3)
    assert read_game(f"{SITE}?deal=Daily", today=day).number == daily_deal("diavolo", day).deal


def test_a_freecell_board_is_read_as_its_players_write_it():
    start = Game.deal("freecell", 1)
    assert {read_game(text).position for text in (BOARD, as_people_type(BOARD))} == {start.position}
    numbered = "".join(f"{at}: {line}\n" for at, line in enumerate(BOARD.splitlines(), 1))
    assert read_game(f"Game #1\n{numbered}").position == start.position
    later = start.replay(["t6-c1", "t6-c3", "t6-f1", "c3-f1", "t6-f2", "t6-c3", "t6-c4"])
    piles = "".join(f": {' '.join(map(str, up))}\n" for _, up in later.position.tableau)
    board = f"Foundations: H-0 C-2 D-0 S-A\nFreecells:  3D  -  QC  7H\n{piles}"
    assert read_game(board).position == later.position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n\nhello there", "Line 3: “hello there” is not JSON, a link"),
        ("game klondike\nt1 7H\nt2 [2C] 1Z", "Line 3: “1Z” is not a card"),
        ("game klondike\nt1 7H\nt1 8H", "Line 3: There is already a row for pile 1"),
        ("game klondike\nt9 7H", "Line 2: This game has no pile 9"),
        ("game klondike\nt1 7H [2C]", "Line 2: Face-down cards go in one pair"),
        ("game klondike\nt1 7H\nand so on", "Line 3: “and so on” is not a row"),
        ("game bridge\nt1 7H", "Line 1: There is no game called “bridge”"),
        ("t1 7H", "doesn't say which game"),
        (BOARD.replace("KC", "KX"), "Line 2: “KX” is not a card"),
        (BOARD.replace("KC", "KS"), "KS is there 2 times and KC is missing"),
        (BOARD + "AS", "Line 9: A FreeCell board has 8 lines"),
        ("AS 2S 3S 4S 5S 6S 7S 8S\n" * 6 + "9S TS JS QS", "look like the rows"),
        (f"{SITE}?position=0123abcd", "saved only on the device"),
        (f"{SITE}?puzzle=3", "names no deal"),
        (f"{SITE}?deal=1#moves=d,t1-t2", "Move 2 (t1-t2) is illegal"),
        (f"{SITE}#position=diavolo.xx", "damaged or cut short"),
        (" \n", "no game in this text"),
        ("x" * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_is_refused_with_its_line_and_cause(text, cause):
    with pytest.raises(BadInput) as refused:
        read_game(text)
    assert cause in str(refused.value)


def test_damaged_text_gives_a_possible_game_or_a_clear_error():
    chance, read = random.Random(5), 0
    games = [played_at_random(game_id, 20) for game_id in ("diavolo", "freecell", "spider-2")]
    games.append(Game(as_seen(Game.deal("klondike-3", 2).position)))
    texts = [BOARD, *map(str, games), *(link_to(SITE, game) for game in games)]
    texts += [link_to(SITE, Game(game.position)) for game in games]
    texts += [json.dumps(position_to_json(games[-1].position))]
    pieces = [*"[]?-_.,:#&=x1T♥ \n\r\x00\ud800²", "10", "game", "w", "t2", "9" * 5000, "%ff"]
    for _ in range(3000):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text) + 1)
            put = chance.choice(["", *pieces])
            text = text[:at] + put + text[at + chance.choice([0, 1, 1, 3, 40]) :]
        try:
            game = read_game(text)
        except BadInput as error:
            assert 0 < len(str(error)) < 600, text
        else:
            read += 1
            assert read_game(str(game)).position == game.position, text
    assert read > 50


@pytest.mark.parametrize("game_id", ["diavolo", "klondike-3", "spider-1", "yukon", "forty-thieves"])
def test_the_coach_needs_no_face_down_card(game_id):
    whole = Game(Game.deal(game_id, 4).position)
    seen = read_game(json.dumps(position_to_json(as_seen(whole.position))))
    assert hint(Knowledge.of(seen)) == hint(Knowledge.of(whole))
    assert plan(seen) == plan(whole)
    assert seen.position.legal_moves() == whole.position.legal_moves()


def test_whatever_needs_an_unknown_card_says_so():
    seen = Game(as_seen(Game.deal("diavolo", 1).position))
    with pytest.raises(UnknownCard, match=r"Move 1: t5-f1 turns up a card on pile 5"):
        seen.replay(["t5-f1"])
    with pytest.raises(UnknownCard, match="95 cards are still unknown"):
        solve(seen.position)
    assert read_game(re.sub("stock.*", "", str(seen))).position == seen.position
    with pytest.raises(BadPosition, match="104 cards, and this table has 103"):
        read_game(str(seen).replace("? ", "", 1))
    with pytest.raises(BadPosition, match="Pile 5 has a face-up card that is not known"):
        read_game(str(seen).replace("AH", "?"))


def test_a_stock_that_is_not_known_counts_as_unseen_in_a_later_pass():
    later = Game(as_seen(Game.deal("diavolo", 1).position)._replace(redeals_left=0))
    assert Knowledge.of(later).stock_unseen == 59
    assert hint(Knowledge.of(later)).move in later.position.legal_moves()


def test_the_form_of_a_table_in_a_link_never_changes():
    stock, piles = "x" * 22 + "QS", "7H_x-9S_xx-2C_xxx-3C_xxxx-4C_xxxxx-5C_xxxxx6D-6C"
    table = EnteredTable.decode(f"klondike.{stock}...AH___..{piles}.n.d")
    game = table.starting_game().replay(table.moves)
    assert str(game).splitlines()[2:5] == ["w       QS", "redeals no limit", "f1      AH"]
    assert str(game).endswith("t7      [? ? ? ? ? 6D] 6C")
