"""The dialogs that give the player something to take away: links, a report or an export."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import __version__
from diavolo.app.attempts.results import is_for_dollars, win_of
from diavolo.app.dialogs.builder import DialogBuilder, buttons
from diavolo.app.narration import format_duration, message_with_day, score_message
from diavolo.app.saves.imports import MAX_FILE_BYTES
from diavolo.app.session.notices import EXPORT
from diavolo.core import addresses
from diavolo.core.records import MAX_MOVES
from diavolo.core.scoring import score
from diavolo.words import Message

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import Block, CopyBlock, FileButton


def _copy_block(builder: DialogBuilder, label: str, button: str, text: str, rows: int) -> CopyBlock:
    return {
        "kind": "copy",
        "label": builder.say(label),
        "text": text,
        "rows": rows,
        "button": builder.say(button),
        "copied": builder.say("dialogs.copied"),
        "failed": builder.say("dialogs.copy_failed"),
    }


def share_dialog(builder: DialogBuilder) -> list[Block]:
    page, game = builder.session.page, builder.session.game
    link = addresses.with_query(page.share_url or page.site_url, addresses.deal_query(game))
    blocks: list[Block] = [
        _copy_block(builder, "dialogs.deal_link", "dialogs.copy_deal_link", link, 2)
    ]
    if text := _result(builder):
        result = _copy_block(builder, "dialogs.result", "dialogs.copy_result", text, 4)
        blocks = [{**result, "share": builder.say("dialogs.share_with")}, *blocks]
    if game.move_count > MAX_MOVES:
        blocks.append(builder.text("dialogs.too_long_to_share", "soft", limit=MAX_MOVES))
    elif game.move_count:
        link = addresses.game_link(page.share_url or page.site_url, game)
        blocks.append(_copy_block(builder, "dialogs.game_link", "dialogs.copy_game_link", link, 3))
    return blocks


def _result(builder: DialogBuilder) -> str:
    """A sentence about the player's win or dollars, if any, that gives away none of the cards."""
    page, attempt, game = builder.session.page, builder.session.attempt, builder.session.game
    for_dollars = is_for_dollars(game.rules)
    if attempt.shared or not (game.won or (for_dollars and game.move_count)):
        return ""
    if game.won:
        result = win_of(builder.session.store, attempt).result
    else:
        result = {**attempt.summary(), "score": score(game)}
    query = f"{addresses.deal_query(game)}&beat={result['score']}&seconds={result['ms'] // 1000}"
    link = addresses.with_query(page.share_url or page.site_url, query)
    deal = Message("dialogs.result_deal", game=game.rules, deal=game.number)
    if result["day"]:
        deal = message_with_day("dialogs.result_day", result["day"], game=game.rules)
    if for_dollars:
        dollars = score_message(game.rules, result["score"])
        return builder.say("table.dollars_line", deal=deal, dollars=dollars, link=link)
    return builder.say(
        "dialogs.result_line",
        deal=deal,
        time=format_duration(result["ms"]),
        link=link,
        **{name: result[name] for name in ("score", "hints", "helped")},
    )


def embed_dialog(builder: DialogBuilder) -> list[Block]:
    rules = builder.session.game.rules
    source = f"{builder.session.page.site_url}?game={rules.public_id}&embed".replace("&", "&amp;")
    line = (
        f'<iframe src="{source}" title="{builder.say("page.title", game=rules)}" width="100%"'
        ' height="620" allow="fullscreen; clipboard-write; web-share"></iframe>'
    )
    copy = _copy_block(builder, "dialogs.embed_line", "dialogs.copy_embed_line", line, 5)
    example = f"{builder.session.page.site_url}embed-example.html"
    copy["link"] = {"label": builder.say("dialogs.embed_example"), "href": example}
    return [builder.text("dialogs.embed_about"), copy]


def feedback_dialog(builder: DialogBuilder) -> list[Block]:
    page = builder.session.page
    report = builder.say(
        "dialogs.report_text",
        version=__version__,
        release=page.release,
        browser=page.browser,
        link=addresses.game_link(page.site_url, builder.session.game),
    )
    copy = _copy_block(builder, "dialogs.report", "dialogs.copy_report", report, 7)
    if not page.contact:
        return [builder.text("dialogs.feedback_alone"), copy]
    copy["link"] = {"label": builder.say("dialogs.open_contact"), "href": page.contact}
    return [builder.text("dialogs.feedback_contact"), copy]


def export_and_import_dialog(builder: DialogBuilder) -> list[Block]:
    session = builder.session
    outcomes = {"done": builder.dialog.done, "error": builder.dialog.error}
    news = [builder.text(what, tone) for tone, what in outcomes.items() if what]
    news += map(builder.text, builder.dialog.notes)
    if (
        builder.dialog.buttons
    ):  # A question is shown alone, so that its answers fit on a low screen.
        return [*news, buttons(*map(builder.button, builder.dialog.buttons), style="grid")]
    upload: FileButton = {"label": builder.say("dialogs.import"), "limit": MAX_FILE_BYTES}
    blocks = [
        builder.text("dialogs.data_kept" if session.page.can_store else "notices.no_storage"),
        buttons(builder.button(EXPORT), upload, style="grid"),
        builder.text("dialogs.import_adds", "soft"),
    ]
    if session.store.unreadable:
        blocks.append(
            builder.text("dialogs.kept_aside", "soft", count=len(session.store.unreadable))
        )
    return blocks + news
