"""Spider as it looks and plays in the page."""

import pytest
from playwright.sync_api import expect

from diavolo import Game
from diavolo.core.autoplay import finished_runs
from diavolo.core.moves import SEQUENCE, TABLEAU, Place
from support import lines
from support.player import DESKTOP, PHONE, STILL, Player
from support.screens import BOXES, USUAL_SCREENS, inside, overlap, readable, resize


def is_shaded(card):
    return card.evaluate("card => getComputedStyle(card, '::after').content != 'none'")


def test_a_pile_of_35_is_read_and_played_on_a_phone(new_page, server):
    game = lines.played("long-pile")
    assert list(map(len, game.position.tableau[0])) == [5, 30]
    player = Player(new_page(**PHONE, **STILL)).open(server.url, game)
    page = player.page

    def can_be_read():
        player.at_rest()
        felt, strip = page.evaluate(BOXES, "#table, #notice-area")
        cards = page.evaluate(BOXES, "[data-in=t1]")
        return readable(page, "t1") and all(
            inside(b, felt) and not overlap(b, strip) for b in cards
        )

    assert can_be_read()
    assert page.evaluate(
        "(it => it.scrollWidth <= it.clientWidth)(document.querySelector('#game-name'))"
    )
    assert [is_shaded(player.card("t1", index)) for index in (4, 5, 33, 34)] == [0, 1, 1, 0]
    for screen in [(390, 664), (844, 390)]:
        resize(player, *screen)
        page.touchscreen.tap(*player.grip("t1", size=20))
        expect(page.locator("[data-spread]")).to_have_count(1)
        assert can_be_read(), screen
        page.touchscreen.tap(*player.grip("s1"))
        expect(page.locator("[data-spread]")).to_have_count(0)
    player.play(*game.position.moves_from(Place(TABLEAU, 0))[:1], by="touch")
    player.sees()


def test_a_tap_on_the_folded_middle_of_a_run_spreads_the_pile_and_moves_nothing(new_page, server):
    game = lines.played("crowded")
    player = Player(new_page(**PHONE, **STILL)).open(server.url, game)
    page = player.page
    resize(player, 568, 320)
    # This is the third card of the run of four on top.
    (box,) = page.evaluate(BOXES, ".folded[data-in=t5][data-index='32']")
    page.touchscreen.tap(box["left"] + 5, box["top"] + 0.5)
    expect(page.locator("[data-spread]")).to_have_count(1)
    expect(page.locator(".folded[data-in=t5]")).to_have_count(0)
    player.sees(game)


def test_each_suit_has_its_own_colour_until_a_setting_says_not(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url, lines.played("long-pile"))
    sixes = "[data-in=t1][data-card^='6']"
    inks = """([sixes, count]) => count == new Set(Array.from(
      document.querySelectorAll(sixes), (six) => getComputedStyle(six).getPropertyValue("--rank"),
    )).size"""
    player.page.wait_for_function(inks, arg=[sixes, 4])
    player.menu("Settings")
    player.page.get_by_label("A colour for each suit").click()
    player.page.wait_for_function(inks, arg=[sixes, 2])


def test_the_picker_leads_to_spider_and_a_refused_deal_points_at_the_space(new_page, server):
    game = lines.first(
        lines.played("spider-2"), lambda at: at.stock and not all(pile.up for pile in at.tableau)
    )
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url, game)
    page = player.page
    for family, choice in [("Klondike", "Draw three"), ("Spider", "Two suits")]:
        page.locator("#choose-game").click()
        page.get_by_role("group", name=family).get_by_role(
            "button", name=choice, exact=True
        ).click()
        expect(page.locator("#guide h2").first).to_contain_text(f"{family}, {choice.lower()}")
    player.open(server.url, game).sees()
    expect(page.locator("[data-in=stock]:visible:not(.under)")).to_have_count(
        game.position.deals_left
    )
    page.keyboard.press("d")
    player.is_told("Every pile needs a card")
    expect(
        page.locator(f"[data-pile={game.position.space_to_fill()}] [data-highlight=blocking]")
    ).to_be_visible()
    player.button("Hint").click()
    expect(page.locator("[data-highlight^=hint]").first).to_be_visible()


@pytest.mark.slow
def test_a_review_keeps_clear_of_the_cards_and_its_own_buttons(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url, lines.played("spider-1").at(120))
    player.menu("Review")
    player.accept_help()
    expect(player.page.locator("#notice")).not_to_have_attribute("data-tone", "busy")
    expect(player.page.get_by_role("slider")).to_be_visible()
    for screen in USUAL_SCREENS:
        resize(player, *screen)
        (notice,) = player.page.evaluate(BOXES, "#notice")
        cards = player.page.evaluate(BOXES, "[data-card]:not([hidden]), [data-pile]")
        assert not any(overlap(notice, card) for card in cards), screen
        assert not overlap(*player.page.evaluate(BOXES, "#timeline-later, #dismiss")), screen


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "by", "screen"),
    [
        ("spider-1", "keyboard", DESKTOP),
        ("spider-2", "mouse", DESKTOP),
        ("spider-4", "touch", PHONE),
    ],
)
def test_a_whole_game_whose_runs_leave_by_themselves(new_page, server, game_id, by, screen):
    won = lines.played(game_id)
    player = Player(new_page(**screen, **STILL)).open(server.url, Game.deal(game_id, won.number))
    for move in won.moves:
        if move.target.kind != SEQUENCE:
            player.make(move, by)
            player.sees(player.game.replay(finished_runs(player.game.position)))
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(player.page.locator("#score")).to_have_text(f"Score {1300 - won.move_count:,}")
