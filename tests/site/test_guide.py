import random
import re
from typing import Literal
from xml.etree import ElementTree

import pytest

from diavolo.core import BadNotation, Card, Game, Move, Pile, Rules
from diavolo.core.cards import DECK
from diavolo.core.endgame import sends_losing_run
from diavolo.core.moves import CELL, FOUNDATION, REDEAL, SEQUENCE, TABLEAU, WASTE
from diavolo.core.rules import GAMES, KLONDIKE, YUKON
from diavolo.core.scoring import score
from diavolo.site import build, guide_rules
from diavolo.site.errors import BuildError
from diavolo.site.guide import WIN_RATES, guide_html
from diavolo.site.guide_examples import BEWARE, NO
from diavolo.site.guide_pictures import move_picture
from diavolo.site.own_games.values import policy_values
from diavolo.site.policy_words import check_policies_have_words, policy_message
from diavolo.words import ENGLISH, Voice, catalogue
from diavolo.words.compiler import compile_topic
from support.own_games import random_own_games

ALL_RULES = [*GAMES.values(), *random_own_games(80)]
every_game = pytest.mark.parametrize("game", GAMES)


def article(game, games=tuple(GAMES)):
    return ElementTree.fromstring(f"<article>{guide_html(game, games=games)}</article>")


def text_of(game):
    return "".join(article(game, games=()).itertext())


def pictures_of(rules):
    return [each for section in guide_rules.rule_sections(rules) for each in section.pictures]


def climbed_to(top):
    return tuple(card for card in DECK if top and card.suit == top.suit and card.rank <= top.rank)


def staged(rules, example):
    """A table with the example on it and no other room, and the move that is pictured."""
    rules = rules._replace(piles=(1, 1, 1), face_down=None)
    dealt, kind, filler = Game.deal(rules, 1).position, example.target_kind, (Card.parse("AS"),)
    on_second_pile = example.top if kind == TABLEAU else example.other_target
    piles = [
        example.cards if example.source == TABLEAU else filler,
        (on_second_pile,) if on_second_pile else (),
        () if example.spare_kind == TABLEAU else filler,
    ]
    foundations, sequences = list(dealt.foundations), list(dealt.sequences)
    cells = [filler] * rules.cells
    if kind == FOUNDATION:
        foundations[:2] = climbed_to(example.top), example.beside
    if kind == SEQUENCE:
        sequences[1 : len(example.beside) + 1] = [(king,) for king in example.beside]
    if example.spare_kind == CELL or (kind == CELL and not example.top):
        cells[0] = ()
    position = dealt._replace(
        tableau=tuple(Pile((), up) for up in piles),
        foundations=tuple(foundations),
        sequences=tuple(sequences),
        cells=tuple(cells),
        waste=() if example.source == TABLEAU else example.cards,
    )
    source, target = (
        "t1" if example.source == TABLEAU else "w",
        "t2" if kind == TABLEAU else f"{kind}1",
    )
    moving = example.cards if example.source == TABLEAU else example.cards[-1:]
    return position, Move.parse(f"{source}-{target}"), moving


def test_a_pictured_move_is_as_legal_as_its_caption_says_under_any_rules():
    for rules in ALL_RULES:
        for example in pictures_of(rules):
            position, move, moving = staged(rules, example)
            about = rules, example
            assert position.moved_cards(move) == (() if example.verdict == NO else moving), about
            if example.verdict != NO:
                assert sends_losing_run(position, move) == (example.verdict == BEWARE), about
            if example.other_target:
                assert position.moved_cards(Move.parse("t1-t2")) == moving, about


def test_a_picture_shows_the_cards_of_its_example_and_they_are_in_the_pack():
    for rules in ALL_RULES:
        guide = guide_html(rules, games=())
        for example in pictures_of(rules):
            stated = [
                *example.cards,
                *example.beside,
                *filter(None, (example.top, example.other_target)),
            ]
            picture = move_picture(rules, example)
            assert sorted(re.findall('data-face="(..)"', picture)) == sorted(map(str, stated))
            assert set(stated) <= set(rules.pack), (rules, example)
            assert picture in guide


def test_every_caption_is_used_and_every_policy_value_is_tried():
    captions = {name for name in catalogue.topic("en", "guide") if name.startswith("picture_")}
    assert captions == {
        f"picture_{each.caption}" for rules in ALL_RULES for each in pictures_of(rules)
    }
    for policy, values in policy_values().items():
        assert {getattr(rules, policy) for rules in ALL_RULES} == set(values)


def test_the_legend_and_the_pictured_deal_are_the_games_own():
    for rules in ALL_RULES:
        dealt, guide = Game.deal(rules, 1).position, article(rules)
        legend, parts = guide.find("section//ol"), guide.findall(".//*[@class='g-part']")
        stated = re.findall(r"Stock (\d+) card", "".join(legend.itertext()))
        assert stated == [str(len(dealt.stock))] * bool(dealt.stock)
        assert len(parts) == len(legend) == len({place.kind for place in dealt.places()})
        assert [len(pile) for pile in parts[-1]] == [len(down + up) for down, up in dealt.tableau]


# For each policy with a sentence of its own: whether it has anything to act on in these rules.
APPLIES = {
    **dict.fromkeys(("builds", "kings_only", "carries", "score", "shuffle"), lambda rules: True),
    **dict.fromkeys(("by_colour", "take_back"), lambda rules: rules.foundations),
    "runs": lambda rules: rules.carries != "any",
    "runs_leave": lambda rules: rules.sequences,
    "deals_to_spaces": lambda rules: rules.deals_rows,
}


def test_a_guide_states_the_value_of_each_policy_and_no_other_value():
    assert {*APPLIES, "deals_rows"} == set(policy_values())
    for rules in ALL_RULES:
        text, numbers = text_of(rules), {"cells": rules.cells, "cards": len(rules.pack)}
        for policy, applies in APPLIES.items():
            said = {
                value: ENGLISH.say(
                    policy_message(rules._replace(**{policy: value}), policy, **numbers)
                )
                for value in policy_values()[policy]
            }
            own = said.pop(getattr(rules, policy))
            assert (own in text) == bool(applies(rules)), (rules, policy)
            assert not [other for other in said.values() if other in text and other not in own]
        assert ("deals one face up on every pile" in text) == rules.deals_rows
        assert ("free cell" in text) == bool(rules.cells)
        assert ("stock" in text.partition("Controls")[0]) == rules.has_stock


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (GAMES["diavolo"], "You get 3 passes in all"),
        (GAMES["diavolo"], "There are 4 red 6s"),
        (GAMES["diavolo"], "2 runs under red kings"),
        (GAMES["vegas"], "You get only one pass"),
        (GAMES["klondike-3"], "3 at a time, for as many passes as you like"),
        (GAMES["spider-2"], "50 cards, enough for 5 deals"),
        (GAMES["freecell"], "Every card in them is face up"),
        (GAMES["forty-thieves"], "Build down in the same suit. Any card can go on an empty pile."),
        (YUKON._replace(builds="suit"), "Build down in the same suit. Only a king"),
        (KLONDIKE._replace(kings_only=False), "in alternating colours. Any card can go"),
    ],
)
def test_a_guide_says(rules, said):
    assert said in text_of(rules)


def priced_sentence(before, move, gain):
    """The words in which the guide must give the points that a move has just gained or lost."""
    rules, after = before.rules, before.play(move)
    turns = move.source.kind == TABLEAU and after.face_down_count(
        move.source
    ) < before.face_down_count(move.source)
    goes_up = move.target.kind in (FOUNDATION, SEQUENCE)
    if rules.score == "vegas":
        return f"get ${gain} back" if move.target.kind == FOUNDATION else None
    if rules.score == "spider":
        return None if goes_up else f"pay {-gain} for each move"
    if move == REDEAL:
        return f"Each redeal costs {-gain}" if rules.draw == 1 else gain and f"cost {-gain} each"
    if move.source.kind == FOUNDATION:
        return f"Taking a card back costs {-gain}."
    if goes_up:
        return None if turns else f"goes up earns {gain} points"
    if turns:
        return f"face-down card up earns {gain}."
    if move.source == WASTE:
        return f"from the waste to the tableau earns {gain}."
    return gain and f"pile to pile costs {-gain},"


@pytest.mark.parametrize("name", ["diavolo", "klondike", "klondike-3", "vegas-3", "spider-1"])
def test_the_guides_prices_are_those_of_the_score(name):
    text, chance, checked = text_of(name), random.Random(1), set()
    for number in range(1, 6):
        game = Game.deal(name, number)
        assert not score(game) or re.search(rf"(start with |pay \$){abs(score(game))} ", text)
        while game.move_count < 150 and (moves := game.position.legal_moves()):
            before, move = (
                game,
                chance.choice(
                    moves + [each for each in moves if each.target.kind == FOUNDATION] * 5
                ),
            )
            game = game.play(move)
            # A score in points stops at 0, which hides part of a price.
            if score(game) and (
                said := priced_sentence(before.position, move, score(game) - score(before))
            ):
                checked.add(said)
    assert checked
    assert [said for said in checked if said not in text] == []


def test_the_build_fails_if_a_policys_value_has_no_words(monkeypatch, tmp_path):
    check_policies_have_words()
    monkeypatch.setitem(Rules.__annotations__, "carries", Literal["run", "pairs"])
    with pytest.raises(BuildError, match="carries = 'pairs' has no words; add carries_pairs to"):
        build.build(tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_build_fails_if_a_new_policy_has_no_words(monkeypatch, tmp_path):
    monkeypatch.setitem(Rules.__annotations__, "wraps", bool)
    with pytest.raises(BuildError, match="add wraps_yes to"):
        build.build(tmp_path / "out")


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
def test_a_guide_is_small_before_its_strategy(game, entries, monkeypatch):
    entries("en", "strategy", {})
    monkeypatch.delitem(WIN_RATES, game, raising=False)
    assert len(guide_html(game).encode()) < 13_500
    assert "Strategy" not in guide_html(game)


def test_a_game_with_figures_and_no_sentences_gets_the_usual_ones(monkeypatch):
    monkeypatch.setitem(WIN_RATES, "yukon", {"hints_deals": 200, "hints_won": 50})
    assert "won 50 of 200 deals: about 25%" in text_of("yukon")
    assert "Our solver" not in text_of("yukon")


def test_strategy_and_odds_are_shown_as_text(entries, monkeypatch):
    monkeypatch.delitem(WIN_RATES, "klondike-3")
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
