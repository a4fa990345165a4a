"""The whole view: all that the page needs to draw the table and answer a drag."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app import links, narration
from diavolo.app.attempts import challenges, days, results
from diavolo.app.attempts.running_total import running_total, uncounted_stake
from diavolo.app.commands.moving import can_undo
from diavolo.app.input import keys
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.scene import Scene
from diavolo.app.saves.entries import RESULTS
from diavolo.app.session import notices
from diavolo.app.session.address import address
from diavolo.app.session.notices import Button
from diavolo.app.session.session import Session
from diavolo.app.view import aids, highlights
from diavolo.app.view.board import board
from diavolo.core import addresses
from diavolo.core.scoring import score
from diavolo.words import Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.blocks import ButtonView
    from diavolo.app.protocol.replies import (
        Board,
        Dialog,
        Notice,
        TodayButton,
        View,
        WinCardView,
        WinnableLight,
    )

_OWN_TAB = Button("notices.own_tab", {"type": "dismiss"})
_FINISH = Button("table.finish", {"type": "finish"})


def view(session: Session, mode: Mode, voice: Voice) -> View:
    scene, settings = mode.scene(session), session.settings
    reached = scene.counted_game or scene.shown
    saved_appearance = settings.saved_appearance()
    return {
        "board": _board(session, scene, voice),
        "isPlayersBoard": scene.is_current_game,
        "appearance": {**saved_appearance, **settings.overrides, **scene.appearance},
        "savedAppearance": saved_appearance,
        "lockedAppearance": [
            name for name in links.HOST_APPEARANCE_SETTINGS if settings.was_chosen_over_host(name)
        ],
        "address": address(session, scene.shown, scene.address),
        "state": "won" if reached.won else "playing",
        "moves": reached.move_count,
        "clockRuns": session.clock_runs and not mode.stops_clock,
        "enabled": {**_enabled(session), **scene.enabled},
        "keys": keys.enabled_keys(settings, scene.shown.position.places()),
        "highlights": highlights.describe(session, scene, voice),
        "winnableLight": _winnable_light(session, scene, voice),
        "today": _today(session, voice),
        "unsaved": _unsaved(session, voice),
        "notice": _notice(session, scene.notice, voice) if scene.notice else None,
        "aids": aids.describe(session, scene, voice),
        "finish": _FINISH.to_view(voice) if scene.can_finish else None,
        "winCard": _win_card(session, scene, voice),
        "dialog": _dialog(session, scene, voice),
        "tick": scene.tick_ms,
    }


def _board(session: Session, scene: Scene, voice: Voice) -> Board:
    attempt = session.attempt
    shown = board(scene.shown, voice, attempt.id, attempt.ms)
    if scene.label:
        return {
            **shown,
            "deal": None,
            "dealLabel": voice.say(scene.label),
            "layoutId": scene.layout_id,
        }
    if attempt.shared:
        return {**shown, "sharedLabel": voice.say("table.shared_label")}
    if attempt.day:
        key = "table.todays_deal" if attempt.day == session.clock.today else "dialogs.days_deal"
        shown["dealLabel"] = voice.say(narration.message_with_day(key, attempt.day))
    store, rules = session.store, scene.shown.rules
    if (beat := challenges.score_to_beat(store, attempt.deal_id)) is not None:
        shown["scoreLabel"] = voice.say(narration.score_label(rules, score(scene.shown), beat))
    if results.is_for_dollars(rules) and store.is_loaded(RESULTS):
        total = running_total(store, rules.id)
        if total or results.has_result(store, attempt):
            dollars = narration.score_message(rules, total + uncounted_stake(store, attempt))
            shown["totalLabel"] = voice.say("table.running_total", dollars=dollars)
    return shown


def _enabled(session: Session) -> dict[str, bool]:
    game = session.game
    return {
        "undo": can_undo(session.attempt),
        "redo": session.attempt.history.can_redo,
        "restart": game.move_count > 0,
        "hint": not game.won,
        "ask": not game.won,
    }


def _winnable_light(session: Session, scene: Scene, voice: Voice) -> WinnableLight | None:
    game = session.game if scene.is_current_game else scene.shown
    if not session.settings.is_on("light") or game.won or not scene.shows_winnable_light:
        return None
    known = session.verdicts.known(game)
    state = scene.verdict or (known.verdict if known else "busy")
    return {"state": state, "label": voice.say("notices.light", verdict=state)}


def _today(session: Session, voice: Voice) -> TodayButton:
    unplayed = (
        days.marked(session.store, session.clock.today, session.game.rules.id) == days.UNPLAYED
    )
    unplayed &= session.attempt.day != session.clock.today
    return {"label": voice.say("table.today", unplayed=unplayed), "unplayed": unplayed}


def _unsaved(session: Session, voice: Voice) -> str:
    saving = session.page.can_store and not session.page.storage_failing
    return "" if saving else voice.say("notices.unsaved")


def _notice(session: Session, notice: notices.Notice, voice: Voice) -> Notice:
    shown: Notice = {
        "text": voice.say(notice.text),
        "tone": notice.tone,
        "buttons": _notice_buttons(session, notice, voice),
        "close": {"type": "dismiss"},
    }
    if notice.language:
        shown["language"] = notice.language
    if notice.title:
        shown["title"] = voice.say(notice.title)
    if notice.slider:
        shown["timeline"] = notice.slider.to_view(voice)
    return shown


def _notice_buttons(session: Session, notice: notices.Notice, voice: Voice) -> list[ButtonView]:
    buttons: list[ButtonView] = []
    if notice.links_to_own_tab:
        href = addresses.game_link(session.page.site_url, session.game)
        buttons.append({**_OWN_TAB.to_view(voice), "href": href})
    if notice.link:
        label, href = notice.link
        buttons.append({**Button(label, {"type": "tick"}).to_view(voice), "href": href})
    buttons += [button.to_view(voice) for button in notice.buttons]
    if buttons:
        buttons[-1]["primary"] = True
    return buttons


def _win_card(session: Session, scene: Scene, voice: Voice) -> WinCardView | None:
    card = scene.win_card
    if scene.shown.won and scene.is_current_game:
        from diavolo.app.view.win_card import win_card

        card = win_card(session)
    if card is None:
        return None
    main, *others = (button.to_view(voice) for button in card.buttons)
    return {
        "title": voice.say(card.title),
        "text": voice.say(card.text),
        "figures": " · ".join(map(voice.say, card.figures)),
        "honours": [voice.say(honour) for honour in card.honours],
        "buttons": [{**main, "primary": True}, *others],
    }


def _dialog(session: Session, scene: Scene, voice: Voice) -> Dialog | None:
    if session.dialog is None:
        return scene.dialog(voice) if scene.dialog else None
    from diavolo.app import dialogs

    return dialogs.describe(
        dialogs.DialogBuilder(session, session.dialog, scene.shown, voice, scene.menu_buttons)
    )
