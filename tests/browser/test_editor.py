"""Entering a table in the page, by touch and by typing."""

from playwright.sync_api import expect

from diavolo import Game
from support.player import PHONE, STILL, Player
from support.real_cards import face_up_codes

DEAL = Game.deal("diavolo", 1)


def test_a_table_is_entered_coached_reloaded_and_shared(new_page, server):
    page = new_page(**PHONE, **STILL)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    player = Player(page).open(server.url, Game.deal("diavolo", 2))
    player.menu("Choose a deal")
    page.get_by_role("button", name="Enter your own cards").click()
    expect(page.locator("#dialog")).to_have_attribute("data-dialog", "editor-games")
    assert not [url for url in fetched if "editor" in url]
    page.locator("#dialog").get_by_role("button", name="Diavolo", exact=True).click()

    rest = face_up_codes(DEAL.position).partition(" ")[2]
    card = DEAL.position.tableau[0].up[0]
    page.locator("#dialog").get_by_role(
        "button", name=card.name.split()[0].capitalize(), exact=True
    ).tap()
    page.locator("#dialog").get_by_role("button", name=card.name.capitalize(), exact=True).tap()
    page.get_by_role("button", name=f"Pile 1: {card.name}").wait_for()
    page.keyboard.type(f"{rest.lower()}\n")
    page.get_by_role("button", name="Add a card to pile 9").wait_for()
    player.button("Start playing").tap()

    expect(page.locator("#dialog")).to_be_hidden()
    expect(page.locator("[data-in=t7][data-index='6']")).to_have_attribute("data-card", "AC")
    page.keyboard.press("h")
    player.button("Play it").click()
    expect(page.locator("#dialog-title")).to_have_text("Which card turned up in pile 7?")
    page.keyboard.type("10s\n")
    turned = page.locator("[data-in=t7][data-index='5']")
    expect(turned).to_have_attribute("data-card", "TS")

    page.reload()
    player.ready()
    expect(turned).to_have_attribute("data-card", "TS")
    page.keyboard.press("Control+z")
    player.button("Share").click()
    link = page.locator("#dialog textarea").input_value()
    friend = new_page(**PHONE, **STILL)
    friend.goto(link)
    expect(friend.locator("[data-in=t7][data-index='6']")).to_have_attribute("data-card", "AC")
    assert "#" not in friend.url
