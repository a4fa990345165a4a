"""Playing without a mouse, and by ear."""

import itertools
from operator import itemgetter

import pytest
from playwright.sync_api import expect

from diavolo.app.saves.settings import SETTINGS
from support import lines
from support.marks import slow
from support.player import DESKTOP, STILL, Player

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
AUDIT = """async ([within, tags]) => {
  const { violations } = await axe.run(within, { runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
FROM_THE_MENU = [
    "Choose a game", "Today", "Statistics", "Settings", "Seen cards", "Get help", "Pause", "About",
    "Card counter", "Share", "How to play", "Keyboard shortcuts", "Export and import", "Feedback",
    "Choose a deal",
]  # fmt: skip
WIN = lines.played("diavolo")
FELTS = SETTINGS["felt"]
SCHEMES = [("light", 1366, 768), ("dark", 320, 568)]


@pytest.fixture(params=SCHEMES, ids=itemgetter(0))
def player(request, new_page):
    scheme, width, height = request.param
    viewport = {"width": width, "height": height}
    return Player(new_page(viewport=viewport, color_scheme=scheme, **STILL))


@pytest.fixture
def audit(player, axe_source):
    def run(within="#game"):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(axe_source)
        assert player.page.evaluate(AUDIT, [within, TAGS]) == []

    return run


@pytest.mark.parametrize(
    ("player", "felt"),
    [
        (scheme, felt) if (scheme, felt) == (SCHEMES[0], FELTS[0]) else slow(scheme, felt)
        for scheme, felt in itertools.product(SCHEMES, FELTS)
    ],
    indirect=["player"],
    ids=lambda value: value if value in FELTS else value[0],
)
def test_axe_finds_nothing_in_any_dialog(player, audit, server, felt):
    player.open(server.url, WIN.at(20), f"&felt={felt}").play(WIN.moves[20])
    expect(player.page.locator("html")).to_have_attribute("data-felt", felt)
    audit("html")
    player.button("Menu").click()
    expect(player.page.get_by_role("dialog", name="Menu")).to_be_visible()
    audit("dialog")
    player.button("Close").click()
    for name in FROM_THE_MENU:
        player.menu(name)
        audit("dialog")
        player.button("Close").click()
    player.page.goto(f"{server.url}?position")
    player.page.get_by_role("dialog").get_by_role("button", name="Diavolo").click()
    player.page.locator(".editor").wait_for()
    audit("dialog")


@pytest.mark.slow
def test_axe_finds_nothing_on_any_felt(player, audit, server):
    player.open(server.url, WIN.at(20)).button("Seen cards").click()
    for deck, felt in zip(itertools.cycle(["High contrast", "Classic"]), FELTS[::-1]):
        player.menu("Settings")
        for name in (deck, felt):
            player.page.get_by_role("radio", name=name).check()
        player.button("Close").click()
        expect(player.page.locator("html")).to_have_attribute("data-felt", felt)
        audit()


@pytest.mark.parametrize("player", [slow(SCHEMES[0]), SCHEMES[1]], ids=itemgetter(0), indirect=True)
def test_axe_finds_nothing_in_the_notices_of_a_game_lost_and_won(player, audit, server):
    game, fatal = lines.before_a_losing_run()
    page = player.open(server.url, game).page
    player.button("Hint").click()
    player.play_plan_button.wait_for()
    audit()
    player.drag(*player.ends(fatal))
    expect(page.get_by_role("dialog")).to_be_visible()
    audit("dialog")
    player.button("Send it anyway").click()
    player.is_told("can no longer be won")
    audit()
    player.button("Take me back").click()
    player.accept_help()
    player.sees(game)
    player.button("Can I still win?").click()
    player.is_told("can still be won")
    audit()
    player.button("Finish the game").click()
    page.wait_for_selector("html[data-state=won]")
    audit()
    player.button("Review").click()
    expect(page.get_by_role("slider")).to_be_visible()
    audit()


def test_every_pile_and_face_up_card_has_a_name(new_page, server):
    game = WIN.at(100)
    page = Player(new_page(**DESKTOP, **STILL)).open(server.url, game).page
    table = page.get_by_role("application")
    expect(table.get_by_role("group")).to_have_count(len(game.position.places()))
    for number, pile in enumerate(game.position.tableau, 1):
        tree = table.get_by_role("group", name=f"Pile {number},").aria_snapshot().lower()
        assert all(f'button "{card.name}"' in tree for card in pile.up)
        assert tree.count("button") == max(1, len(pile.up))


def test_arrows_space_and_enter_play_with_a_visible_focus(new_page, server):
    def on_the_tableau(position):
        return [move for move in position.legal_moves() if move[0] == move[3:4] == "t"]

    game = lines.first(WIN, on_the_tableau)
    move = on_the_tableau(game.position)[0]
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url, game)
    page, keys = player.page, player.page.keyboard
    focused = page.locator(":focus")

    def go_to(pile):
        for _ in range(20):
            if focused.evaluate("it => it.closest('[data-pile]').dataset.pile") == str(pile):
                return
            keys.press("ArrowRight")
        pytest.fail(f"the arrows never reach {pile}")

    for _ in ("the games", "Today", "the table"):
        keys.press("Tab")
    expect(focused).to_have_accessible_name(
        player.pile("stock").locator("[tabindex='0']").get_attribute("aria-label")
    )
    expect(focused).to_have_css("outline-style", "solid")
    keys.press("Enter")
    player.sees(game.play("d"))
    expect(page.locator("#announcements")).to_contain_text(f"Drew {game.position.stock[-1].name}")
    go_to(move.source)
    for _ in game.position.moved_cards(move)[1:]:
        keys.press("ArrowUp")
    keys.press("Space")
    expect(page.locator("#announcements")).to_contain_text("Holding")
    go_to(move.target)
    keys.press("Space")
    player.sees(game.play("d").play(move))
    expect(focused.locator("..")).to_have_attribute("data-in", str(move.target))
    keys.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
    keys.press("Escape")
    expect(focused.locator("..")).to_have_attribute("data-in", str(move.target))
    keys.press("Control+z")
    player.sees(game.play("d"))


def test_how_to_play_reads_without_scripts(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url)
    expect(page.get_by_role("heading", name="How to play Diavolo")).to_be_visible()
