"""An owner's site, in the browser."""

from playwright.sync_api import expect

from support.owner import TITLE
from support.visits import draw, visit, wait_for


def test_an_owners_site_is_theirs_offline_too(plain_page, start_server, owners_site):
    server = start_server(owners_site)
    page = visit(plain_page(), server.url)
    wait_for(page, "offline", "ready")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    devtools.send("Network.clearBrowserCache")
    server.stop()

    draw(visit(page, server.url))
    expect(page.locator("#game-name")).to_have_text("Klondike")
    expect(page).to_have_title(TITLE)
    expect(page.locator("html")).to_have_attribute("data-felt", "green")
    expect(page.locator("#owner")).to_have_text(f"{TITLE}<i>Terms</i>")
    assert page.locator("#choose-game img").evaluate("(logo) => logo.decode().then(() => true)")
    assert page.evaluate("window.intruded") is None
