"""What leaves the page when the player asks: links, a report, an export."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import __version__
from diavolo.app import links
from diavolo.app.attempts.results import win_of
from diavolo.app.dialogs.writer import Writer, buttons
from diavolo.app.narration import clock_name, dated
from diavolo.app.saves.imports import MAX_FILE_BYTES
from diavolo.app.session.notices import EXPORT
from diavolo.core.records import MAX_MOVES
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, CopyBlock, Upload


def _copy(write: Writer, label: str, button: str, text: str, rows: int) -> CopyBlock:
    return {
        "kind": "copy",
        "label": write.say(label),
        "text": text,
        "rows": rows,
        "button": write.say(button),
        "copied": write.say("dialogs.copied"),
        "failed": write.say("dialogs.copy_failed"),
    }


def share(write: Writer) -> list[Block]:
    page, game = write.session.page, write.session.game
    link = links.with_query(page.share or page.site, links.deal_query(game))
    blocks: list[Block] = [_copy(write, "dialogs.deal_link", "dialogs.copy_deal_link", link, 2)]
    if game.won and not write.session.attempt.shared:
        result = _copy(write, "dialogs.result", "dialogs.copy_result", _result(write), 4)
        blocks = [{**result, "share": write.say("dialogs.share_with")}, *blocks]
    if game.move_count > MAX_MOVES:
        blocks.append(write.text("dialogs.too_long_to_share", "soft", limit=MAX_MOVES))
    elif game.move_count:
        link = links.game_link(page.share or page.site, game)
        blocks.append(_copy(write, "dialogs.game_link", "dialogs.copy_game_link", link, 3))
    return blocks


def _result(write: Writer) -> str:
    """A line that tells how the game went, and nothing of its cards."""
    page, game = write.session.page, write.session.game
    result = win_of(write.session.store, write.session.attempt).result
    query = f"{links.deal_query(game)}&beat={result['score']}&seconds={result['ms'] // 1000}"
    deal = Message("dialogs.result_deal", game=game.rules, deal=game.number)
    return write.say(
        "dialogs.result_line",
        deal=dated("dialogs.result_day", result["day"], game=game.rules) if result["day"] else deal,
        time=clock_name(result["ms"]),
        link=links.with_query(page.share or page.site, query),
        **{name: result[name] for name in ("score", "hints", "helped")},
    )


def embed(write: Writer) -> list[Block]:
    rules = write.session.game.rules
    source = f"{write.session.page.site}?game={rules.id}&embed".replace("&", "&amp;")
    line = (
        f'<iframe src="{source}" title="{write.say("page.title", game=rules)}" width="100%"'
        ' height="620" allow="fullscreen; clipboard-write; web-share"></iframe>'
    )
    copy = _copy(write, "dialogs.embed_line", "dialogs.copy_embed_line", line, 5)
    example = f"{write.session.page.site}embed-example.html"
    copy["link"] = {"label": write.say("dialogs.embed_example"), "href": example}
    return [write.text("dialogs.embed_about"), copy]


def feedback(write: Writer) -> list[Block]:
    page = write.session.page
    report = write.say(
        "dialogs.report_text",
        version=__version__,
        release=page.release,
        browser=page.browser,
        link=links.game_link(page.site, write.session.game),
    )
    copy = _copy(write, "dialogs.report", "dialogs.copy_report", report, 7)
    if not page.contact:
        return [write.text("dialogs.feedback_alone"), copy]
    copy["link"] = {"label": write.say("dialogs.open_contact"), "href": page.contact}
    return [write.text("dialogs.feedback_contact"), copy]


def data(write: Writer) -> list[Block]:
    session = write.session
    outcomes = {"done": write.dialog.done, "error": write.dialog.error}
    news = [write.text(what, tone) for tone, what in outcomes.items() if what]
    news += map(write.text, write.dialog.notes)
    if write.dialog.offers:  # a question stands alone, so that a low screen shows its answers
        return [*news, buttons(*map(write.button, write.dialog.offers), style="grid")]
    upload: Upload = {"label": write.say("dialogs.import"), "limit": MAX_FILE_BYTES}
    blocks = [
        write.text("dialogs.data_kept" if session.page.can_store else "notices.no_storage"),
        buttons(write.button(EXPORT), upload, style="grid"),
        write.text("dialogs.import_adds", "soft"),
    ]
    if session.store.unreadable:
        blocks.append(write.text("dialogs.kept_aside", "soft", count=len(session.store.unreadable)))
    return blocks + news
