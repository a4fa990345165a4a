import re
from xml.etree import ElementTree

import pytest

from diavolo.core import BadNotation, Card, Game, Move, Pile
from diavolo.core.cards import DECK
from diavolo.core.endgame import sends_losing_run
from diavolo.core.rules import GAMES
from diavolo.site.guide import WIN_RATES, guide_html, rule_sections
from diavolo.site.guide_pictures import BEWARE, EXAMPLES, NO, move_picture
from diavolo.words import Voice, catalogue
from diavolo.words.compiler import compile_topic

PICTURED = [
    (game, name)
    for game, rules in GAMES.items()
    for names in rule_sections(rules).values()
    for name in names
]
every_game = pytest.mark.parametrize("game", GAMES)


def article(game):
    return ElementTree.fromstring(f"<article>{guide_html(game)}</article>")


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def climbed_to(code):
    return tuple(
        card
        for top in cards(code)
        for card in DECK
        if card.suit == top.suit and card.rank <= top.rank
    )


def staged(game, example):
    """An otherwise bare table with the example on it, and the move that is pictured."""
    dealt = Game.deal(game, 1).position
    moving = cards(example.cards)
    piles = [
        moving if example.source == "t" else (),
        cards(example.top if example.target_kind == "t" else example.other_target),
    ]
    foundations, sequences = list(dealt.foundations), list(dealt.sequences)
    if example.target_kind == "f":
        foundations[:2] = climbed_to(example.top), climbed_to(example.beside)
    if example.target_kind == "s":
        for slot, king in enumerate(cards(example.beside), 1):
            sequences[slot] = (king,)
    position = dealt._replace(
        tableau=tuple(Pile((), up) for up in piles + [()] * (len(dealt.tableau) - 2)),
        foundations=tuple(foundations),
        sequences=tuple(sequences),
        waste=moving if example.source == "w" else (),
    )
    source = "w" if example.source == "w" else "t1"
    target = "t2" if example.target_kind == "t" else f"{example.target_kind}1"
    return position, Move.parse(f"{source}-{target}"), moving[-1:] if source == "w" else moving


@pytest.mark.parametrize(("game", "name"), PICTURED)
def test_a_pictured_move_is_as_legal_as_its_caption_says(game, name):
    example = EXAMPLES[name]
    position, move, moving = staged(game, example)
    assert position.moved_cards(move) == (() if example.verdict == NO else moving)
    if example.verdict != NO:
        assert sends_losing_run(position, move) == (example.verdict == BEWARE)
    if example.other_target:
        assert position.moved_cards(Move.parse("t1-t2")) == moving
    assert move_picture(name, kings_only=GAMES[game].kings_only) in guide_html(game)


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_picture_shows_the_cards_of_its_example(name):
    example = EXAMPLES[name]
    stated = f"{example.cards} {example.top} {example.beside} {example.other_target}".split()
    assert sorted(re.findall('data-face="(..)"', move_picture(name))) == sorted(stated)
    assert name in {pictured for _, pictured in PICTURED}


@every_game
def test_the_stock_and_the_pictured_deal_are_the_games_own(game):
    dealt, guide = Game.deal(game, 1).position, article(game)
    key = guide.find("section//ol")
    assert f"Stock {len(dealt.stock)} cards" in "".join(key.itertext())
    parts = guide.findall(".//*[@class='g-part']")
    assert len(parts) == len(key)
    assert [len(pile) for pile in parts[-1]] == [len(down + up) for down, up in dealt.tableau]


@every_game
def test_a_guide_says_whether_cards_come_back(game):
    text = "".join(article(game).itertext())
    assert ("can come back down" in text) == GAMES[game].take_back
    assert ("3 passes" in text) == (GAMES[game].redeals == 2)


@every_game
def test_every_card_is_in_a_labelled_picture_and_no_hook_of_the_table_is_used(game):
    guide = article(game)
    assert guide[0].tag == "h2"
    pictures = guide.findall(".//*[@role='img']")
    assert all(picture.get("aria-label") for picture in pictures)
    inside = sum(len(picture.findall(".//*[@data-face]")) for picture in pictures)
    assert inside == len(guide.findall(".//*[@data-face]")) > 0
    attributes = {name for element in guide.iter() for name in element.attrib}
    assert attributes - {"data-mode"} == {
        "class",
        "role",
        "aria-label",
        "href",
        "data-face",
        "data-faces",
    }


@every_game
def test_a_guide_links_to_each_relative(game):
    pages = {other: f"{other}.html" for other in GAMES} | {"diavolo": "./"}
    del pages[game]
    assert [link.get("href") for link in article(game).findall(".//li/a")] == list(pages.values())


@pytest.fixture
def entries(monkeypatch):
    """`entries("en", "strategy", {…})` puts these in place of a topic."""
    replaced, topic = {}, catalogue.topic
    monkeypatch.setattr(catalogue, "topic", lambda *key: replaced.get(key, topic(*key)))
    return lambda language, name, given: replaced.update({(language, name): given})


@every_game
def test_a_guide_is_small_before_its_strategy(game, entries):
    entries("en", "strategy", {})
    assert len(guide_html(game).encode()) < 13_000
    assert "Strategy" not in guide_html(game)


def test_strategy_and_odds_are_shown_as_text(entries):
    advice = {"klondike_advice_a": "<b>Dig</b>", "klondike_advice_a.text": "Up & down"}
    entries("en", "strategy", advice | {"klondike_odds_a": "1 < 2 {x}"})
    texts = set(article("klondike").itertext())
    assert {"Strategy", "<b>Dig</b>", "Up & down", "The odds", "1 < 2 {x}"} <= texts
    assert "The odds" not in guide_html("klondike-3")


@pytest.mark.parametrize("language", catalogue.languages())
def test_no_win_rate_is_typed_into_a_catalogue(language):
    entries = str(catalogue.topic(language, "strategy"))
    assert "hints_won" in entries
    assert not re.findall(r"\b\d\d|\b\d%", entries)


@pytest.mark.parametrize(
    ("language", "written"), [("en", "1,234 of 20,000"), ("pl", "1234 z 20\xa0000")]
)
def test_a_changed_win_rate_is_shown_in_the_languages_format(monkeypatch, language, written):
    changed = WIN_RATES["klondike"] | {"hints_won": 1234, "hints_deals": 20_000}
    monkeypatch.setitem(WIN_RATES, "klondike", changed)
    assert re.search(rf"{written} [^<]* 6%", guide_html("klondike", Voice(language)))


def test_the_win_rates_bear_out_the_sentences_that_say_all_or_the_other():
    not_won = {game: each["solver_deals"] - each["solver_won"] for game, each in WIN_RATES.items()}
    games = "diavolo", "rouge-et-noir", "spider-1", "double-klondike"
    assert [not_won[game] for game in games] == [0, 0, 0, 1]


def test_another_language_bends_the_cards_and_leaves_the_rest_in_english(entries, tmp_path):
    file = tmp_path / "guide.ftl"
    file.write_text(
        'move_label = Połóż { NAME($moving, case: "acc") } na { $target }\n'
        'card_label = { NAME($card, case: "acc") }\n',
        "utf-8",
    )
    entries("pl", "guide", compile_topic(file))
    guide = guide_html("double-klondike", Voice("pl"))
    assert 'aria-label="Połóż siódemkę kier na ósemkę pik"' in guide
    assert "<h2>How to play Double Klondike</h2>" in guide


def test_an_unknown_game_is_named():
    with pytest.raises(BadNotation, match="spider"):
        guide_html("spider")
