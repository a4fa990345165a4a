"""The site's page, drawing views that a test hands it. No Python starts in the browser."""

from support.player import STILL, Player
from support.screens import resize

# This takes the place of main.js, and draws a view with the modules that play.js uses.
_MAIN = """
import { addStyles, byId, setAttribute } from "./dom.js";
import { Aids } from "./panels/aids.js";
import { Notices } from "./panels/notices.js";
import { showAppearance, showStatus } from "./panels/status.js";
import { showHighlights } from "./table/highlights.js";
import { Table } from "./table/table.js";

const table = new Table(byId("table"));
const [notices, aids] = [new Notices(table, () => {}), new Aids(table, () => {})];
const sheets = ["css/guide", "css/highlights", "css/panels", "css/dialogs", "deck-late"]
  .map((name) => addStyles(`${name}.css`));
window.drawView = async (view) => {
  await Promise.all(sheets);
  setAttribute(document.documentElement, "data-state", "playing");
  showAppearance(view.appearance);
  table.show(view.board);
  showHighlights(table, view.highlights);
  notices.show(view);
  aids.show(view.aids);
  showStatus(view.board, false);
};
"""


class ViewPage(Player):
    """`new_page` is the fixture of that name, and `options` go to it."""

    def __init__(self, new_page, site, **options):
        super().__init__(new_page(**STILL, **options))
        self.site = site
        script = {"content_type": "text/javascript"}
        self.page.route("**/worker.js", lambda route: route.fulfill(**script))
        self.page.route("**/main.js", lambda route: route.fulfill(**script, body=_MAIN))

    def load(self, language="en"):
        self.page.goto(self.site + ("" if language == "en" else f"{language}/"))
        self.page.wait_for_function("() => window.drawView")
        return self

    def draw(self, view, **appearance):
        view = {**view, "appearance": {**view["appearance"], **appearance}}
        self.page.evaluate("view => drawView(view)", view)
        self.at_rest()

    def resize(self, width, height):
        resize(self, width, height)

    def set_browser_text_size(self, pixels):
        """As the font size in the browser's own settings does."""
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
