"""Mouse and finger, with the animations running."""

import pytest
from playwright.sync_api import expect

from diavolo import Game
from diavolo.core.moves import FOUNDATION, TABLEAU, WASTE
from support import lines
from support.player import DESKTOP, PHONE, STILL, Player

WIN = lines.played("diavolo")


def ways_from_the_waste(position):
    return [move for move in position.legal_moves() if move.source == WASTE and move != "r"]


def either_or():
    both = {FOUNDATION, TABLEAU}
    game = lines.first(WIN, lambda at: {m.target.kind for m in ways_from_the_waste(at)} == both)
    ways = ways_from_the_waste(game.position)
    return game, ways[0], ways[-1]


@pytest.fixture
def mouse(new_page):
    return Player(new_page(**DESKTOP))


@pytest.fixture
def finger(new_page):
    return Player(new_page(**PHONE))


def test_an_illegal_drop_returns_and_says_why(mouse, server):
    game, *_ = either_or()
    mouse.open(server.url, game)
    start = mouse.grip("w")
    mouse.drag(start, mouse.grip("s1"))
    mouse.is_told("Only a finished run")
    expect(mouse.page.locator("#announcements")).to_contain_text("Only a finished run")
    assert mouse.grip("w") == pytest.approx(start)
    mouse.sees(game)


def test_clicks_on_an_either_or(mouse, server):
    game, up, down = either_or()
    mouse.open(server.url, game)
    page = mouse.page

    def take_back():
        mouse.button("Undo").click()
        mouse.sees(game)

    page.mouse.click(*mouse.grip("w"))
    for move in (up, down):
        expect(mouse.pile(move.target).locator("[data-highlight=selected-target]")).to_have_count(1)
    page.mouse.click(*mouse.grip(down.target))
    mouse.sees(game.play(down))
    take_back()
    page.mouse.dblclick(*mouse.grip("w"))
    mouse.sees(game.play(up))
    take_back()
    page.mouse.click(*mouse.grip("w"), button="right")
    mouse.sees(game.play(up))


def test_a_double_click_is_one_move_though_the_card_beneath_could_go_too(mouse, server):
    def only_way(position):
        moves = position.legal_moves()
        tops = [m for m in moves if m.source.kind == TABLEAU and len(position.moved_cards(m)) == 1]
        return [m for m in tops if sum(other.source == m.source for other in moves) == 1]

    def twice(position):
        return [
            move
            for move in only_way(position)
            if position.face_down_count(move.source)
            > position.play(move).face_down_count(move.source)
            and any(then.source == move.source for then in only_way(position.play(move)))
        ]

    game = lines.first(WIN, twice)
    move = twice(game.position)[0]
    mouse.open(server.url, game).page.mouse.dblclick(*mouse.grip(move.source))
    mouse.game = game.play(move)
    mouse.play("d")
    mouse.sees()


def test_picking_up_lights_the_places_and_a_drop_counts_by_overlap(mouse, server):
    game, _, down = either_or()
    mouse.open(server.url, game)
    x, y = mouse.grip(down.target)
    hand, card = mouse.page.mouse, mouse.card("w", len(game.position.waste) - 1).bounding_box()
    hand.move(card["x"] + 3, card["y"] + 3)
    hand.down()
    # The pointer is over the next pile to the left; under half of the card is over the target.
    hand.move(x - card["width"] * 1.12, y, steps=3)
    lit = mouse.page.locator("[data-highlight=selected-target]")
    expect(lit).to_have_count(len(ways_from_the_waste(game.position)))
    hand.up()
    mouse.sees(game.play(down))
    expect(lit).to_have_count(0)


def test_rotating_in_mid_drag_is_safe(mouse, server):
    game, up, _ = either_or()
    mouse.open(server.url, game)
    page = mouse.page
    page.mouse.move(*mouse.grip("w"))
    page.mouse.down()
    page.mouse.move(*mouse.grip(up.target), steps=2)
    page.set_viewport_size({"width": 768, "height": 1024})
    expect(page.locator(".dragged")).to_have_count(0)
    page.mouse.up()
    mouse.sees(game)
    mouse.play(up)


def test_ten_quick_taps_draw_ten_cards_and_do_nothing_else(finger, server):
    game = Game.deal("diavolo", 1).replay("d" * 49)
    finger.open(server.url, game)
    x, y = finger.grip("stock")
    devtools = finger.page.context.new_cdp_session(finger.page)
    start = finger.page.evaluate("Date.now() / 1000")
    for tap in range(13):
        # The taps carry their own times, so a busy machine can't put a pause between them.
        for phase, touches in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": phase, "touchPoints": touches, "timestamp": start + tap * 0.08}
            devtools.send("Input.dispatchTouchEvent", event)
    finger.is_told("That was the last card")
    finger.sees(game.replay("d" * 10))
    assert finger.page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_a_tap_straight_after_a_brisk_drag_is_not_lost(finger, server):
    finger.open(server.url, Game.deal("diavolo", 7))
    (x, y), (end, _) = finger.grip("t1"), finger.grip("t9")
    menu = finger.button("Menu").bounding_box()
    on_menu = [{"x": menu["x"] + 20, "y": menu["y"] + 20}]
    drag = [("touchMove", [{"x": x + (end - x) * step / 4, "y": y}]) for step in range(1, 5)]
    touches = [("touchStart", [{"x": x, "y": y}]), *drag, ("touchEnd", [])]
    touches += [("touchStart", on_menu), ("touchEnd", [])]
    devtools = finger.page.context.new_cdp_session(finger.page)
    start = finger.page.evaluate("Date.now() / 1000")
    for nth, (phase, points) in enumerate(touches):
        event = {"type": phase, "touchPoints": points, "timestamp": start + nth * 0.016}
        devtools.send("Input.dispatchTouchEvent", event)
    expect(finger.page.locator("dialog[open][data-dialog=menu]")).to_be_visible()


def test_input_during_the_finish_is_safe_and_the_finish_is_one_step(mouse, server):
    game = lines.at_the_finish()
    mouse.open(server.url, game).button("Finish the game").click()
    for pile in ("t1", "t5", "f1", "stock"):
        box = mouse.pile(pile).bounding_box()
        mouse.page.mouse.click(box["x"] + 20, box["y"] + 10)
    mouse.page.wait_for_selector("html[data-state=won]")
    mouse.button("Undo").click()
    mouse.sees(game)


def test_a_losing_run_is_warned_of_and_the_solver_takes_the_player_back(mouse, server):
    game, fatal = lines.before_a_losing_run()
    mouse.open(server.url, game).drag(*mouse.ends(fatal))
    expect(mouse.page.get_by_role("dialog")).to_contain_text("This run would lose the game")
    mouse.button("Send it anyway").click()
    mouse.is_told("can no longer be won")
    mouse.menu("Review")
    mouse.accept_help()
    mouse.is_told("lost the game")
    mouse.button("Dismiss").click()
    mouse.menu("Take me back")
    mouse.sees(game)
    mouse.button("Can I still win?").click()
    mouse.button("Show me").click()
    mouse.button("Faster").click()
    mouse.page.wait_for_selector("html[data-state=won]")


def test_a_hint_is_shown_then_played(finger, server):
    finger.open(server.url).button("Hint").tap()
    expect(finger.page.locator("[data-highlight=hint]").first).to_be_visible()
    expect(finger.page.locator("#announcements")).to_contain_text(finger.notice.inner_text())
    finger.button("Hint").tap()
    finger.page.wait_for_selector("html[data-moves='1']")


@pytest.mark.parametrize(("motion", "moves"), [({}, True), (STILL, False)])
def test_cards_glide_unless_motion_is_reduced(new_page, server, motion, moves):
    player = Player(new_page(**DESKTOP, **motion)).open(server.url)
    player.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.animated = false;
      Element.prototype.animate = function (...given) {
        window.animated = true;
        return animate.apply(this, given);
      };
    }""")
    player.play("d")
    assert player.page.evaluate("animated") == moves
