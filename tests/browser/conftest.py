"""A built site, servers for it, and pages that fail their test if anything goes wrong in them."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support import chromium
from support.server import Server

AXE = Path(__file__).resolve().parents[2] / ".tools" / "node_modules" / "axe-core" / "axe.min.js"
TIMEOUT_MS = 60_000  # only ever waited out by a failure, so it can allow for a busy machine
expect.set_options(timeout=TIMEOUT_MS / 3)
LAG = """(ms) => {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", { configurable: true, set(listener) {
    set.call(this, (event) => setTimeout(listener, ms, event));
  } });
}"""


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = chromium.launch(playwright)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def server(site):
    """The site under a sub-path. Shared, so a test that stops or breaks one starts its own."""
    with Server(site) as running:
        yield running


@pytest.fixture
def start_server(site):
    """`start_server(folder=site, **options)`: see `support.server.Server`."""
    with ExitStack() as stack:
        yield lambda folder=site, **options: stack.enter_context(Server(folder, **options))


@pytest.fixture(scope="session")
def axe_source():
    """For `page.evaluate`, which the content security policy does not stop."""
    return AXE.read_text("utf-8")


@pytest.fixture
def watch(pytestconfig):
    """`watch(context)`: a console error, an uncaught error or a request that leaves the origin of
    the frame that made it fails the test. With `strict=False` they are only listed, in
    `context.problems`."""
    contexts = []

    def start(context, strict=True):
        problems = context.problems = []
        contexts.append((context, strict))
        context.set_default_timeout(TIMEOUT_MS)
        if lag := pytestconfig.getoption("--lag"):
            context.add_init_script(f"({LAG})({lag})")

        def on_console(message):
            # With the server stopped, Chromium logs the page's check of whether the site has moved.
            is_moved_check = message.location["url"].endswith("/service-worker.js")
            if message.type == "error" and not (is_moved_check and "net::ERR_" in message.text):
                problems.append(f"console: {message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith("http"):
                return
            if request.is_navigation_request():
                origins.add(origin_of(request.url))
            if origin_of(request.url) not in origins or not is_local(request.url):
                problems.append(f"left the origin: {request.url}")

        origins = set()
        context.on("console", on_console)
        context.on("weberror", lambda error: problems.append(f"uncaught: {error.error.stack}"))
        context.on("request", on_request)
        return context

    yield start
    problems = [problem for context, strict in contexts if strict for problem in context.problems]
    for context, _ in contexts:
        context.close()
    assert not problems, "\n".join(problems)


def origin_of(url):
    return "/".join(url.split("/")[:3])


def is_local(url):
    return url.startswith(("http://127.0.0.1:", "http://localhost:"))


@pytest.fixture
def new_page(browser, watch):
    """`new_page(strict=True, **context_options)`: a first-time visitor's tab. A second tab of the
    same visitor is `page.context.new_page()`."""
    return lambda strict=True, **options: watch(browser.new_context(**options), strict).new_page()


@pytest.fixture
def plain_page(playwright, watch, tmp_path):
    """Like `new_page`, in a browser of its own without Playwright's flags, so that storage is
    split between sites as it is for visitors. After `page.context.close()`, the same `profile`
    name is a browser restart. `flags` go to Chromium."""

    def start(strict=True, profile="profile", flags=(), **options):
        context = chromium.launch_plain(playwright, tmp_path / profile, flags, **options)
        return watch(context, strict).new_page()

    return start
