"""A game that exists only as data in this file, from `site.toml` to a win on a phone."""

import pytest
from playwright.sync_api import expect

from diavolo.coach import follow
from diavolo.core import Game
from diavolo.site.build import build
from diavolo.site.config import read_config
from support.owner import write_config
from support.player import PHONE, STILL, Player
from support.server import Server

NAME = "Zoë's <b>Ten</b> Piles"
SITE_TOML = f"""\
games = ["vegas", "ten-piles"]
languages = ["en"]

[rules.ten-piles]
name = "{NAME}"
like = "freecell"
piles = [5, 5, 5, 5, 6, 6, 5, 5, 5, 5]
face_down = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
cells = 3
carries = "run"
"""


def build_site(folder, toml):
    config = read_config(write_config(folder, toml))
    build(folder / "site", config=config)
    return config.rules[0]


def first_deal_that_hints_win(rules):
    deals = (Game.deal(rules, number) for number in range(1, 11))
    return next(deal for deal in deals if follow(deal).won)


def test_it_is_won_with_hints_on_a_phone(new_page, tmp_path):
    deal = first_deal_that_hints_win(build_site(tmp_path, SITE_TOML))
    with Server(tmp_path / "site") as server:
        player = Player(new_page(**PHONE, **STILL)).open(server.url, deal)
        page, html = player.page, player.page.locator("html")
        player.sees(deal)
        expect(page.locator("#game-name")).to_have_text(NAME)
        expect(page.locator("#guide h2")).to_have_text(f"How to play {NAME}")
        assert page.url.endswith(f"?game=ten-piles&deal={deal.number}")

        while html.get_attribute("data-state") != "won":
            moves = html.get_attribute("data-moves")
            player.button("Hint").tap()
            page.wait_for_selector("#notice[data-tone=hint]")
            player.button("Hint").tap()
            page.wait_for_selector(f"html:not([data-moves='{moves}'])")
        expect(page.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.slow
def test_its_saves_wait_while_its_rules_are_changed(new_page, tmp_path):
    def publish(toml):
        """The service worker is blocked, so the next visit gets the new site."""
        rules = build_site(tmp_path, toml)
        player.step_away(server.url)
        player.page.goto(f"{server.url}ten-piles.html")
        player.ready()
        return rules

    deal = Game.deal(build_site(tmp_path, SITE_TOML), 1)
    with Server(tmp_path / "site") as server:
        player = Player(new_page(**PHONE, **STILL, service_workers="block"))
        player.open(server.url, deal).play("t8-c3", by="touch")
        played = player.game

        changed = publish(SITE_TOML.replace("cells = 3", "cells = 2"))
        player.is_told("old rules have not been deleted")
        player.sees(Game.deal(changed, player.deal_number()))

        publish(SITE_TOML.replace(NAME, "Renamed"))
        player.sees(played)
        expect(player.page.locator("#game-name")).to_have_text("Renamed")
