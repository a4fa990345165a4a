"""Chromium made to lack what older browsers lack, or to call itself one of them."""

import pytest
from playwright.sync_api import expect

from diavolo.words import ENGLISH
from support import wasm_gc
from support.marks import slow
from support.visits import draw, visit, wait_for
from support.wasm_gc import IPAD_18, IPAD_26, IPHONE

NEEDED = [
    "DecompressionStream",
    "WebAssembly",
    "WebAssembly.Tag",
    "Worker",
    "HTMLDialogElement",
    "ResizeObserver",
    "Array.prototype.findLast",
    "Element.prototype.ariaLabel",
]
REMOVE = """{
  const steps = new URLSearchParams(location.search).get("without").split("."), last = steps.pop();
  delete steps.reduce((owner, step) => owner[step], window)[last];
}"""
FELT_AND_DIALOG = {
    "light": ["rgb(125, 34, 55)", "rgb(255, 250, 241)"],
    "dark": ["rgb(82, 22, 37)", "rgb(41, 24, 34)"],
}
COLOURS = r"""() => {
  const [table, dialog] = ["#table", "dialog"].map((it) => getComputedStyle(document.querySelector(it)));
  return [table.backgroundImage.match(/rgb\(.*?\)/)?.[0], dialog.backgroundColor];
}"""  # noqa: E501


def test_what_a_browser_lacks_is_named_before_any_download(new_page, start_server):
    server, page = start_server(), new_page()
    page.add_init_script(REMOVE)
    for lacking in NEEDED:
        page.goto(f"{server.url}?without={lacking}")
        wait_for(page, "state", "failed")
        expect(page.locator("#boot-stage")).to_have_text(ENGLISH.say("page.fail_unsupported"))
        expect(page.locator("#boot-error")).to_contain_text(lacking)
        expect(page.locator("#boot-stage")).to_be_in_viewport()
        expect(page.locator("[data-card]")).to_have_count(0)
    assert server.downloads("python/*") == []


def test_felt_and_dialogs_have_their_colours_without_light_dark(new_page, start_server, site):
    server, page = start_server(), new_page()
    for file in site.rglob("*.css"):
        server.faults[f"*/{file.name}"] = file.read_bytes().replace(b"light-dark(", b"unknown(")
    server.faults["*/worker.js"] = b""  # the colours need no Python
    for theme in ("auto", "light", "dark"):
        page.goto(f"{server.url}?theme={theme}")
        expect(page.locator("dialog")).to_have_css("border-radius", "18px")
        for system in ("light", "dark"):
            page.emulate_media(color_scheme=system)
            scheme = system if theme == "auto" else theme
            assert page.evaluate(COLOURS) == FELT_AND_DIALOG[scheme], (theme, system)
            expect(page.locator("html")).to_have_css("color-scheme", scheme)


@pytest.mark.parametrize(
    ("agent", "run"),
    [
        (IPAD_18, set()),
        slow(IPAD_26, wasm_gc.MODULES),
        slow(f"{IPHONE} Version/18.6 Mobile/15E148 Safari/604.1", set()),
        slow(f"{IPHONE} Version/26.0 Mobile/15E148 Safari/604.1", wasm_gc.MODULES),
        slow(f"{IPHONE} CriOS/140.0.7339.122 Mobile/15E148 Safari/604.1", set()),
        slow(None, wasm_gc.MODULES),
    ],
    ids=["iPad 18", "iPad 26", "iPhone 18", "iPhone 26", "Chrome on an iPhone", "Chromium"],
)
def test_webkit_before_26_is_kept_off_wasm_gc(new_page, start_server, agent, run):
    server = start_server()
    modules_run = wasm_gc.watch(server)
    page = new_page(strict=False, service_workers="block", user_agent=agent)
    draw(visit(page, server.url))
    assert modules_run() == run
