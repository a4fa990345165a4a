"""The words and the cards can be read with weak eyes, on every screen and in every language."""

import base64
import itertools
from functools import cache

import pytest
from playwright.sync_api import expect

from diavolo import GAMES, Game
from diavolo.app.view.board import board
from diavolo.words import ENGLISH, Voice
from diavolo.words.catalogue import languages
from support import lines
from support.screens import BOXES, inside, overlap
from support.tab import Tab
from support.view_page import ViewPage

SCREENS = [(390, 664), (844, 390), (820, 1180), (1180, 820), (1366, 768)]
SENTENCE, LABEL = 15, 13
# The size of each piece of text that shows. The mark on a finished run is a picture, not a label.
TEXT_SIZES = """(selector) => {
  const sizes = {};
  const note = (text, style) => (sizes[text] = Math.min(
    sizes[text] ?? Infinity, parseFloat(style.fontSize)));
  for (const element of document.querySelectorAll(`:is(${selector}), :is(${selector}) *`)) {
    if (!element.getClientRects().length) continue;
    if (element.closest(".visually-hidden, .g-slot, [data-area=goal] .caption")) continue;
    for (const { nodeType, data } of element.childNodes) {
      if (nodeType === Node.TEXT_NODE && data.trim()) note(data, getComputedStyle(element));
    }
    const { key, count } = element.dataset;
    const before = getComputedStyle(element, "::before");
    if (key && before.content !== "none") note(`pile ${key}`, before);
    if (count) note(`count ${count}`, getComputedStyle(element, "::after"));
  }
  return sizes;
}"""
TEXT_BOXES = """(selector) => Array.from(document.querySelectorAll(selector), (element) => {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().toJSON();
}).filter((box) => box.width)"""
# A screenshot's width, and its pixels as hexadecimal red, green, blue and alpha.
PIXELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
  const hex = Array.from(data, (byte) => byte.toString(16).padStart(2, "0"));
  return [picture.width, hex.join("")];
}"""
PICTURES_LOADED = """() => Promise.all(Array.from(document.querySelectorAll(".card"), (card) =>
  Array.from(getComputedStyle(card).backgroundImage.matchAll(/url\\("(.*?)"\\)/g), ([, src]) =>
    Object.assign(new Image(), { src }).decode())).flat())"""


def voice_of(language):
    return ENGLISH if language == "en" else Voice(language)


@cache
def view_of(scene, language="en"):
    voice = voice_of(language)
    if scene in GAMES:
        game = Game.deal(scene, 103178)
        return Tab.at_game(game.play(game.position.legal_moves()[0]), voice=voice).view
    if scene in ("dead-end", "long-pile"):
        tab = Tab.at_game(lines.played(scene), voice=voice)
        tab.think()
    else:
        tab = Tab.at_game(lines.played("diavolo").at(31), voice=voice)
    if scene == "selection":
        tab.tap("w")
        assert tab.view["highlights"]["selected"]["effects"]
    elif scene in ("hint", "review"):
        tab.enter(scene).think()
    elif scene == "aids":
        for name in ("seen", "counter"):
            tab.send("set", name=name, value="on")
    return tab.view


def pixels(page, left, top, right, bottom):
    page.evaluate(PICTURES_LOADED)
    clip = {"x": left, "y": top, "width": right - left, "height": bottom - top}
    width, digits = page.evaluate(PIXELS, base64.b64encode(page.screenshot(clip=clip)).decode())
    data = bytes.fromhex(digits)
    colours = [tuple(data[at : at + 3]) for at in range(0, len(data), 4)]
    return [colours[at : at + width] for at in range(0, len(colours), width)]


def rank_rows(page, pile):
    """For each covered face-up card: whether each row of its visible strip has a rank's ink."""
    cards = page.evaluate(BOXES, f"[data-in={pile}]:not([data-card='?'])")
    first, density = cards[0], page.evaluate("devicePixelRatio")
    half = first["left"] + first["width"] // 2
    rows = pixels(page, first["left"] + 3, first["top"], half, cards[-1]["top"])
    inked = [any(min(colour) < 80 for colour in row) for row in rows]
    edges = [round((card["top"] - first["top"]) * density) for card in cards]
    return [inked[top:bottom] for top, bottom in itertools.pairwise(edges)]


def rank_height(page, selector):
    """The height of the first band of ink at the top left of a card, in the screen's pixels."""
    (card,) = page.evaluate(BOXES, selector)
    left, top, width = card["left"], card["top"], card["width"]
    rows = pixels(page, left + 4, top + 1, left + width // 5, top + width * 0.6)
    return sum(any(min(colour) < 80 for colour in row) for row in rows)


def luminance(rows):
    def linear(level):
        return level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4

    colours = [colour for row in rows for colour in row]
    means = [sum(linear(colour[i] / 255) for colour in colours) / len(colours) for i in range(3)]
    return 0.2126 * means[0] + 0.7152 * means[1] + 0.0722 * means[2]


@pytest.fixture
def table(new_page, server):
    return ViewPage(new_page, server.url).load()


@pytest.mark.parametrize(
    "language", ["en", *(pytest.param(code, marks=pytest.mark.slow) for code in ("pl", "ar"))]
)
def test_sentences_have_15_pixels_and_labels_13(table, language):
    page = table.load(language).page
    for screen in SCREENS:
        table.resize(*screen)
        for scene in ("hint", "selection", "review", "aids"):
            table.draw(view_of(scene, language))
            for selector, least in (("#game", LABEL), ("#notice-message, #footer", SENTENCE)):
                sizes = page.evaluate(TEXT_SIZES, selector)
                assert sizes and min(sizes.values()) >= least, (screen, scene, sizes)
    table.resize(*SCREENS[0])
    assert min(page.evaluate(TEXT_SIZES, "#guide").values()) >= LABEL
    assert min(page.evaluate(TEXT_SIZES, "#guide :is(p, dd, li, figcaption)").values()) >= SENTENCE


@pytest.mark.parametrize(
    "language",
    [
        pytest.param(code, marks=() if code in ("it", "ja", "pl") else pytest.mark.slow)
        for code in languages()
    ],
)
def test_the_name_of_the_game_and_the_tools_are_never_cut(table, language):
    page, voice = table.load(language).page, voice_of(language)
    longest = max(GAMES, key=lambda game_id: len(voice.say(GAMES[game_id])))
    view = view_of(longest, language)
    page.evaluate("document.querySelector('#full-screen').hidden = false")
    for screen in [(320, 568), (360, 640), (568, 320), (900, 700), (1280, 800), (1366, 768)]:
        table.resize(*screen)
        for index in ("auto", "large"):
            table.draw(view, index=index)
            where = screen, index
            (name,) = page.evaluate(TEXT_BOXES, "#game-name")
            header, chooser = page.evaluate(BOXES, "#header, #choose-game")
            assert header["left"] <= chooser["left"] <= name["left"], where
            assert name["right"] <= chooser["right"] <= header["right"], where
            others = page.evaluate(BOXES, "#header > button, #status, #toolbar")
            assert not any(overlap(chooser, other) for other in others), where
            least = LABEL if screen[0] < 360 else SENTENCE
            assert min(page.evaluate(TEXT_SIZES, "#game-name").values()) >= least, where
            labels = page.evaluate(TEXT_BOXES, "#toolbar span")
            whole = {"left": 0, "top": 0, "right": screen[0], "bottom": screen[1]}
            assert all(inside(label, whole) for label in labels), where
            assert not any(itertools.starmap(overlap, itertools.combinations(labels, 2))), where


def check_ranks_are_whole(table, view, pile, on_a_low_screen):
    """Each rank has a least height in pixels for its screen, and clear paper beneath it."""
    page = table.page
    (described,) = [each for each in view["board"]["piles"] if each["id"] == pile]
    down, foldable = described["cards"].count("?"), [*itertools.chain(*described["foldable"])]
    for screen, least in [((390, 664), 11), ((844, 390), on_a_low_screen), ((1366, 768), 13)]:
        table.resize(*screen)
        table.draw(view)
        felt, notice_area = page.evaluate(BOXES, "#table, #notice-area")
        cards = page.evaluate(BOXES, f"[data-in={pile}]")
        assert all(inside(card, felt) and not overlap(card, notice_area) for card in cards)
        for index, rows in enumerate(rank_rows(page, pile), down):
            where = screen, index, described["cards"][index]
            if index in foldable and len(rows) <= 2 * 3:
                assert screen != (1366, 768), where  # it is folded, and its run's ends show
                continue
            # The rank is the tallest band of ink. The top of a court figure may show below it.
            bands = [(is_ink, len([*band])) for is_ink, band in itertools.groupby(rows)]
            rank = bands.index(max(bands))
            assert bands[rank][0] and bands[rank][1] / 3 >= least, where
            # The tail of a Q hangs below the other ranks, and a fold begins with a dark line.
            assert bands[rank + 1 :] or where[2][0] == "Q" or index + 1 in foldable, where


def test_every_rank_in_a_pile_of_35_shows_whole(new_page, server):
    table = ViewPage(new_page, server.url, device_scale_factor=3).load()
    check_ranks_are_whole(table, view_of("long-pile"), "t1", on_a_low_screen=9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "pile", "least"), [("long-pile", "t5", 13), ("longest-pile", "t2", 9)]
)
def test_every_rank_in_the_reported_piles_shows_whole(new_page, server, cases, name, pile, least):
    (case,) = [case for case in cases("faults") if case["name"] == name]
    game = Game.deal(case["game"], case["deal"]).replay(case["moves"])
    table = ViewPage(new_page, server.url, device_scale_factor=3).load()
    check_ranks_are_whole(table, {**view_of("long-pile"), "board": board(game)}, pile, least)


@pytest.mark.parametrize("game_id", ["diavolo", "klondike-3", "spider-4"])
def test_large_print_enlarges_the_words_and_moves_no_pile(table, game_id):
    page = table.page
    for screen in SCREENS:
        table.resize(*screen)
        table.draw(view_of(game_id))
        piles, usual = page.evaluate(BOXES, "[data-pile]"), page.evaluate(TEXT_SIZES, "#game")
        table.draw(view_of(game_id), index="large")
        assert page.evaluate(BOXES, "[data-pile]") == piles, screen
        large = page.evaluate(TEXT_SIZES, "#game")
        # The toolbar's labels grow only as far as the toolbar has room.
        tools = page.evaluate(TEXT_SIZES, "#toolbar")
        for text in usual.keys() & large.keys():
            assert large[text] >= usual[text] * (1.05 if text in tools else 1.15), (screen, text)
        (felt,) = page.evaluate(BOXES, "#table")
        on_felt = page.evaluate(BOXES, "[data-card]:not([hidden]), .caption:not(:empty)")
        assert all(inside(box, felt) for box in on_felt), screen


def test_large_print_enlarges_the_ranks_on_small_cards_and_on_large_ones(new_page, server):
    table = ViewPage(new_page, server.url, device_scale_factor=2).load()
    for screen in [(390, 664), (1180, 820)]:
        table.resize(*screen)
        heights = []
        for index in ("auto", "large"):
            table.draw(view_of("hint"), index=index)
            heights.append(rank_height(table.page, "[data-in=w][data-card]:last-child"))
        assert heights[1] >= 1.4 * heights[0], screen


def test_a_long_review_message_shows_whole_in_large_print_on_a_low_screen(table):
    tab = Tab.at_game(lines.played("dead-end"))
    table.resize(844, 390)
    table.draw(tab.enter("review").think().view, index="large")
    (message,) = table.page.evaluate(BOXES, "#notice-message")
    assert all(inside(box, message) for box in table.page.evaluate(TEXT_BOXES, "#notice-message p"))
    assert min(table.page.evaluate(TEXT_SIZES, "#notice-message").values()) >= SENTENCE


def test_the_words_follow_the_text_size_of_the_browser(table):
    page, usual = table.page, {}
    for screen in SCREENS:
        table.resize(*screen)
        table.draw(view_of("hint"))
        usual[screen] = page.evaluate(TEXT_SIZES, "#game")
    table.set_browser_text_size(24)
    table.load()
    for screen in SCREENS:
        table.resize(*screen)
        table.draw(view_of("hint"))
        sizes, tools = (page.evaluate(TEXT_SIZES, part) for part in ("#game", "#toolbar"))
        for text in sizes.keys() & usual[screen].keys():
            least = (1.05 if text in tools else 1.3) * usual[screen][text]
            # The stock's count follows the size of its card, and is at least as large as a label.
            assert sizes[text] >= (1.5 * LABEL if "count" in text else least), (screen, text)
        felt, notice = page.evaluate(BOXES, "#table, #notice")
        on_felt = page.evaluate(BOXES, "[data-card]:not([hidden]), .caption:not(:empty)")
        assert all(inside(box, felt) and not overlap(box, notice) for box in on_felt), screen
        assert page.evaluate("document.documentElement.scrollWidth") == screen[0]


def test_a_highlight_leaves_the_face_of_its_card_as_it_was(table):
    page, view = table.page, view_of("diavolo")
    table.resize(390, 664)
    table.draw({**view, "highlights": {}})

    def faces():
        tops = page.evaluate(BOXES, ":is([data-in=t1], [data-in=t5]):last-child")
        return [
            pixels(page, t["left"] + 3, t["top"] + 3, t["right"] - 3, t["bottom"] - 3) for t in tops
        ]

    plain = faces()
    for kind in ("selected", "hint"):
        table.draw({**view, "highlights": {kind: {"pile": "t1", "size": 1, "to": ["t5"]}}})
        expect(page.locator(f"[data-highlight^={kind}]")).to_have_count(2)
        assert faces() == plain, kind


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_face_down_cards_stand_out_from_the_usual_felt(table, theme):
    page = table.page
    table.resize(1180, 820)
    table.draw(view_of("diavolo"), theme=theme, watermark="off")
    back, above = page.evaluate(BOXES, "[data-in=t9]")[:2]
    strip = pixels(page, back["left"], back["top"], back["right"], above["top"])
    felt = pixels(page, 400, 560, 440, 600)
    assert (luminance(strip) + 0.05) / (luminance(felt) + 0.05) >= 3
    # Without its pale border, the back's own colour is still lighter than the felt.
    field = pixels(page, back["left"] + 12, back["top"] + 10, back["right"] - 12, above["top"] - 3)
    assert (luminance(field) + 0.05) / (luminance(felt) + 0.05) >= 1.8


def test_the_picture_on_the_felt_can_be_hidden(table):
    watermark = table.page.locator("#watermark")
    expect(watermark).to_be_visible()
    table.page.evaluate("document.documentElement.dataset.watermark = 'off'")
    expect(watermark).to_be_hidden()


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_cross_of_a_notice_lies_on_no_button(table, language):
    page = table.load(language).page
    for screen in [(750, 340), (568, 320), (360, 640)]:
        table.resize(*screen)
        for scene, index in itertools.product(("dead-end", "review"), ("auto", "large")):
            table.draw(view_of(scene, language), index=index)
            where = screen, scene, index
            felt, notice = page.evaluate(BOXES, "#table, #notice")
            buttons = page.evaluate(BOXES, "#notice button:not([hidden] *)")
            assert inside(notice, felt) and all(inside(box, notice) for box in buttons), where
            assert not any(itertools.starmap(overlap, itertools.combinations(buttons, 2))), where
