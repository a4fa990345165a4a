"""With any one file missing, the page says so and Retry works."""

import re

import pytest
from playwright.sync_api import expect

from diavolo.words import ENGLISH
from support.visits import draw, visit, wait_for


@pytest.fixture
def first_screen(site):
    """The scripts and style sheets that the page itself names."""
    files = re.findall(r'(?:src|href)="(r/[^"]+)"', (site / "index.html").read_text("utf-8"))
    assert {file.rpartition("/")[2] for file in files} > {"main.js", "table.js", "page.css"}
    return files


def expect_failure(page, cause):
    expect(page.locator("#boot-error")).to_contain_text(cause)
    wait_for(page, "state", "failed")
    expect(page.locator("#boot-stage")).to_have_text(ENGLISH.say("page.fail_download"))
    for part in ("#boot-stage", "#retry"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_each_file_of_the_first_screen_is_named_until_retry_finds_it(
    new_page, start_server, first_screen
):
    """Each Retry meets the next fault, so that Python starts only once."""
    server, page = start_server(), new_page(strict=False, service_workers="block")
    for file in first_screen:
        server.faults = {file: 404}
        if page.url == server.url:
            with page.expect_navigation():
                page.click("#retry")
        else:
            page.goto(server.url)
        expect_failure(page, file.rpartition("/")[2])
    server.faults = {}
    page.click("#retry")
    wait_for(page, "state", "playing")
    draw(page)


@pytest.mark.parametrize("fault", ["cut", b"<h1>Sign in to this network</h1>"], ids=["cut", "html"])
def test_a_module_that_arrives_damaged_is_named(new_page, start_server, fault):
    server, page = start_server(), new_page(strict=False)
    server.faults["*/table.js"] = fault
    page.goto(server.url)
    expect_failure(page, "table.js")


@pytest.mark.slow
def test_without_any_one_later_file_the_game_plays_or_retry_works(
    new_page, start_server, first_screen
):
    server = start_server()
    page = visit(new_page(service_workers="block"), server.url + "?deal=1")
    page.close()
    files = sorted({sent.path for sent in server.served} - {"index.html", *first_screen})
    assert {file.rpartition("/")[2] for file in files} > {"play.js", "pyodide.asm.wasm"}
    for file in files:
        server.faults = {file: 404}
        page = new_page(strict=False, service_workers="block")
        page.goto(server.url + "?deal=1")
        # It can do without the early board, the finer cards, the parts that think and the icons.
        if not re.search(r"first-deals/|deck-late|\.(pack|svg|png|webmanifest)$", file):
            expect_failure(page, "")
            server.faults = {}
            page.click("#retry")
        wait_for(page, "state", "playing")
        draw(page)
        page.context.close()
