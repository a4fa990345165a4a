"""Sliding, hurried and lingering input does what was meant, or says why not."""

from playwright.sync_api import expect

from diavolo import Game
from diavolo.app.move_choices import moves_from_place
from diavolo.core.auto_finish import can_finish
from diavolo.core.moves import FOUNDATION, TABLEAU, WASTE, Place
from diavolo.words import ENGLISH, catalogue
from support import lines
from support.finger import Finger, middle
from support.player import DESKTOP, PHONE, STILL, Player

SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}
WIN = lines.played("diavolo")
# Every label in turn on every lit place.
MEASURE = """(texts) => Array.from(document.querySelectorAll(".effect")).flatMap((label) =>
  texts.map((text) => {
    label.textContent = text;
    const [own, card] = [label, label.parentElement].map((each) => each.getBoundingClientRect());
    const words = new Range();
    words.selectNodeContents(label);
    return {
      text,
      size: parseFloat(getComputedStyle(label).fontSize),
      spills: words.getBoundingClientRect().width - own.width,
      clear: (own.top - card.top) / card.width,
    };
  }))"""

NOTE_WHAT_IS_ACTED_ON = """() => {
  window.actedOn = [];
  const note = ({ type, target }) => actedOn.push(`${type} ${target.outerHTML.slice(0, 60)}`);
  document.querySelector(".piles").addEventListener("pointerdown", note);
  document.addEventListener("click", note);
}"""


def every_label():
    keys = set(catalogue.topic("en", "effects")) - {"index", "at_place", "whichever"}
    return [ENGLISH.say(f"effects.{key}", rank=10, count=12) for key in keys]


def on_a_phone(new_page, server, game, screen=PHONE):
    player = Player(new_page(**screen, **STILL)).open(server.url, game)
    return player, Finger(player.page)


def nothing_else_happened(player, game):
    """Input is answered in order, so by this answer all that came before has had its own."""
    player.page.keyboard.press("y")
    player.is_told("nothing to redo")
    player.sees(game)
    expect(player.page.locator("dialog[open]")).to_have_count(0)


def test_a_tap_may_slide_and_what_cannot_be_done_says_why(new_page, server):
    game = Game.deal("klondike", 1)
    player, finger = on_a_phone(new_page, server, game)
    x, y = player.grip("t1")

    def played():
        player.sees(game.play("t1-t7"))
        player.page.keyboard.press("z")
        player.sees(game)

    for across, down in ((9, 0), (0, 16), (22, 0), (-15, 15)):
        finger.down((x, y)).move((x + across, y + down)).up()
        played()
    for slide in (4, 20):
        player.drag((x, y), (x + slide, y))
        played()

    finger.tap(player.grip("f2"))
    player.is_told("Only an ace")
    finger.down(player.grip("t7", 7)).move((x, y)).up()
    player.is_told("A face-down card turns up")
    finger.down((x, y)).move((x, y + 200)).up()
    player.is_told("Drop a card on a pile")
    player.sees(game)


def test_quick_taps_play_two_cards_and_a_double_tap_only_one(new_page, server):
    def only_way(position):
        moves = moves_from_place(position, WASTE, 1)
        return moves[0] if len(moves) == 1 else None

    game = lines.first(WIN, lambda at: only_way(at) and only_way(at.play(only_way(at))))
    once = game.play(only_way(game.position))
    player, finger = on_a_phone(new_page, server, game)
    waste = player.grip("w")
    finger.tap(waste)
    player.sees(once)
    finger.tap(waste, after=80)
    nothing_else_happened(player, once)
    player.page.keyboard.press("z")
    player.sees(game)
    finger.tap(waste)
    player.sees(once)
    finger.tap(waste, after=190)
    player.sees(once.play(only_way(once.position)))


def test_lit_places_say_what_they_do_and_an_unlit_one_why_not(new_page, server):
    def kinds(position):
        return {move.target.kind for move in moves_from_place(position, WASTE, 1)}

    game = lines.first(WIN, lambda at: kinds(at) == {FOUNDATION, TABLEAU})
    ways = moves_from_place(game.position, WASTE, 1)
    player, finger = on_a_phone(new_page, server, game)
    page = player.page
    start = player.grip("w")
    finger.down(start).move((start[0], start[1] - 60))
    expect(page.locator("[data-highlight=selected-target] > .effect")).to_have_count(len(ways))
    dragged = page.locator(".effect").all_inner_texts()
    finger.move(start).up()
    expect(page.locator(".effect")).to_have_count(0)
    finger.tap(start)
    expect(page.locator(".effect")).to_have_text(dragged)

    for width, height in ((1366, 768), (844, 390), (360, 640), (390, 664), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        player.at_rest()
        for label in page.evaluate(MEASURE, every_label()):
            assert label["size"] >= 9.5, (width, height, label)
            assert label["spills"] <= 0, (width, height, label)
            assert label["clear"] >= 0.55, (width, height, label)  # of the rank and suit

    unlit = next(
        place
        for place in game.position.places()
        if place.kind == TABLEAU and place not in [way.target for way in ways]
    )
    finger.tap(player.grip(unlit))
    player.is_told("can't go on")
    player.sees(game)
    finger.tap(player.grip(ways[-1].target))
    player.sees(game.play(ways[-1]))


def test_a_second_tap_never_acts_on_what_the_first_brought_up(new_page, server):
    game, fatal = lines.before_a_losing_run()
    player, finger = on_a_phone(new_page, server, game.play(fatal))
    page = player.page
    page.evaluate(NOTE_WHAT_IS_ACTED_ON)

    def double_tap(control, answered):
        point = middle(control)
        finger.tap(point)
        page.wait_for_selector(answered)
        page.evaluate("actedOn.length = 0")
        finger.tap(point, after=150)
        page.keyboard.press("y")
        player.is_told("nothing to redo")
        assert page.evaluate("actedOn") == []

    double_tap(player.button("Take me back"), "#notice[data-tone=tip]")
    player.menu("Take me back")
    double_tap(player.button("Use it anyway"), f"html[data-moves='{game.move_count}']")
    finger.tap(middle(player.button("Hint")))
    double_tap(player.play_plan_button, f"html:not([data-moves='{game.move_count}'])")
    double_tap(player.button("Dismiss"), "#game:not(:has([data-tone=refusal]))")
    finger.tap(middle(page.locator("#choose-game")))
    choice = page.locator("dialog[open]").get_by_text("Draw one", exact=True)
    double_tap(choice, "#game-name:text-is('Klondike')")


def test_a_crowded_pile_is_only_looked_into_and_a_double_tap_deals_one_row(new_page, server):
    tall = Place(TABLEAU, 4)

    def crowded(position):
        return len(position.face_up(tall)) >= 16 and position.stock and position.moves_from(tall)

    game = lines.first(lines.played("crowded"), crowded)
    player, finger = on_a_phone(new_page, server, game, SIDEWAYS)
    spread = player.page.locator("[data-spread]")
    size = len(game.position.moved_cards(game.position.moves_from(tall)[0]))
    stock = middle(player.pile("stock"))
    finger.down(player.grip(tall, size))
    expect(spread).to_have_count(1)
    finger.up(after=500)
    finger.tap(stock)
    expect(spread).to_have_count(0)
    nothing_else_happened(player, game)

    keys = player.page.keyboard
    for close in (lambda: keys.press("Escape"), lambda: keys.press("t"), player.button("Hint").tap):
        finger.down(player.grip(tall, size))
        expect(spread).to_have_count(1)
        finger.up(after=500)
        close()
        expect(spread).to_have_count(0)

    game = game.at(0)
    player.open(server.url, game.play("d"))
    finger.tap(stock).tap(stock, after=80)
    player.is_told("One row at a time")
    player.sees(game.replay("dd"))


def test_keys_play_nothing_unseen_and_a_win_leads_to_the_next_deal(new_page, server):
    game = Game.deal("diavolo", 1)
    player = Player(new_page(**DESKTOP, **STILL, color_scheme="light")).open(server.url, game)
    page, keys = player.page, player.page.keyboard

    def scrolled_then(key):
        page.evaluate("scrollTo({ top: 300, behavior: 'instant' })")
        keys.press(key)
        page.wait_for_function("() => scrollY === 0")

    keys.press("u")
    player.is_told("Choose a card first")
    for key in ("ArrowRight", "Enter", "Space", "d"):
        scrolled_then(key)
    nothing_else_happened(player, game)

    began = page.evaluate("performance.now()")
    for _ in range(30):
        keys.down("d")
    keys.up("d")
    held_ms = page.evaluate("performance.now()") - began
    keys.press("f")
    player.is_told("not certain yet")
    assert 1 <= int(page.locator("html").get_attribute("data-moves")) <= 1 + held_ms / 400

    near_the_end = next(filter(can_finish, list(WIN.backwards())[::-1]))
    player.open(server.url, near_the_end).sees()
    finish = player.button("Finish the game")
    finish.focus()
    expect(finish).to_have_css("outline-color", "rgb(255, 255, 255)")
    expect(finish).to_have_css("box-shadow", "rgb(27, 15, 22) 0px 0px 0px 7px")
    keys.press("ArrowRight")
    keys.press("f")
    expect(player.button("Next deal")).to_be_focused()
    keys.press("Enter")
    page.wait_for_selector("html[data-state=playing][data-moves='0']")

    player.button("Undo").click()
    player.button("Undo").click()
    player.sees(near_the_end)
    finish.dblclick()
    page.wait_for_selector("html[data-state=won]")
    expect(page.locator("[data-tone=refusal]")).to_have_count(0)
    player.button("Next deal").dblclick()
    page.wait_for_selector("html[data-moves='0']")
    player.button("Undo").click()
    page.wait_for_selector("html[data-state=won]")


def test_a_short_drag_onto_a_neighbour_that_refuses_is_not_a_tap(new_page, server):
    game = Game.deal("diavolo", 1)
    assert game.position.refusal("t5-t6")
    assert not game.position.refusal("t5-f1")
    player, finger = on_a_phone(new_page, server, game)
    x, y = player.grip("t5")
    finger.down((x, y)).move((x + 23, y)).up()
    player.is_told("can't go on")
    player.sees(game)


def test_shortcuts_alone_show_a_focus_ring(new_page, server):
    player = Player(new_page(**DESKTOP, **STILL)).open(server.url)
    player.play("d", by="keyboard")
    expect(player.page.locator(".piles :focus-visible")).to_have_count(1)
    player.play("t7-f2", "t1-t7", by="keyboard")
    expect(player.pile("t7").locator(":focus-visible")).to_have_count(1)
