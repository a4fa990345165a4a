"""A drill in play. A wrong move is never made, so it can't show the player a hidden card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo import course as drills
from diavolo.app.modes.hint import announce_moves
from diavolo.app.modes.mode import Mode
from diavolo.app.modes.practice_table import PracticeTable
from diavolo.app.modes.scene import Scene
from diavolo.app.narration import move_with_source, two_sentences
from diavolo.app.session.notices import Button, Notice, mode_button
from diavolo.app.session.session import Session
from diavolo.core import Move
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent

_HINT = mode_button("page.hint", "hint")


class SolvingDrill(PracticeTable):
    """Each kind of drill says what it is called, what solving it earns, and what comes next."""

    def __init__(self, session: Session, drill: drills.Drill, label: Message, address: str) -> None:
        super().__init__(session, drill.game)
        self.drill, self._label, self._address = drill, label, address
        self.is_solved = self.needed_help = False
        self._hint_level = 0  # 1 once the rule has been given, and 2 once the move has
        session.notices.set_response(None)
        session.outbox.play_sound("deal")
        session.outbox.announce(label, self.title, self.task, self._coming_cards)

    @property
    def title(self) -> Message:
        return drills.THEMES[self.drill.theme].name

    @property
    def task(self) -> Sayable:
        if self.game is not self.drill.game:
            return Message("course.go_on")
        return Message(
            "course.task" if self.game.position.redeals_left else "course.task_last_pass"
        )

    def record_solved(self, session: Session) -> None:
        raise NotImplementedError

    def record_help(self, session: Session) -> None:
        """The player has made a wrong move, or has asked for a hint."""
        self.needed_help = True

    def next_buttons(self, session: Session) -> tuple[Button, ...]:
        """The buttons of a solved drill, with the main one last."""
        raise NotImplementedError

    def conclusion(self) -> Sayable:
        """What a solved drill says: why the player's way is right, and what it is worth."""
        way = tuple(self.game.moves[self.drill.game.move_count :])
        fact = self.drill.reason(way)
        reason = Message("course.found", reason=fact) if fact else self.reason(way)
        return two_sentences(reason, self.worth) if self.worth else reason

    def reason(self, way: tuple[Move, ...]) -> Sayable:
        first = move_with_source(self.drill.game.position, way[0])
        return self.drill.reason(way) or Message("course.plain_reason", move=first)

    @property
    def worth(self) -> Message | None:
        if self.drill.percents is None:
            return None
        best, tempting = self.drill.percents
        return Message("course.worth", best=best, tempting=tempting)

    def scene(self, session: Session) -> Scene:
        has_moved = self.game is not self.drill.game
        scene = self.practice_scene(
            self._label,
            shows_stock=self.drill.game.redealt,
            new=self.is_solved,
            undo=has_moved,
            restart=has_moved,
            hint=not self.is_solved,
        )
        shows_moves = self._hint_level > 1 and not (self.is_solved or session.selection.cards)
        return scene._replace(
            notice=self.notice(session),
            hint=drills.rest_of_best_way(self.drill, self.game) if shows_moves else (),
            address=self._address,
            layout_id=f"drill {self.drill.game.number} {self.drill.game.move_count}",
        )

    def notice(self, session: Session) -> Notice:
        if self.is_solved:
            buttons = self.next_buttons(session)
            return Notice(self.conclusion(), buttons, "winnable", title=Message("course.right"))
        response = session.notices.response or Notice(self.task, tone="tip")
        offers_hint = self.needed_help and self._hint_level < 2
        return response._replace(title=self.title, buttons=(_HINT,) * offers_hint)

    def on_card_event(self, event: CardEvent, session: Session) -> Mode:
        if not self.is_solved:
            return super().on_card_event(event, session)
        session.outbox.refuse()
        session.outbox.announce(self._what_to_press(session))
        return self

    def try_move(self, move: Move, session: Session) -> Mode:
        verdict = drills.judge(self.drill, self.game, move)
        if verdict == "begun":
            self.play(move, session)
            session.outbox.announce(self.task)
        elif verdict == "right":
            self.play(move, session)
            self.is_solved = True
            self.record_solved(session)
            session.outbox.announce("course.right", self.conclusion(), self._what_to_press(session))
        else:
            session.selection.clear()
            if verdict != "idle":
                self.record_help(session)
            session.refuse(self.why_not(verdict))
        return self

    def why_not(self, verdict: str) -> Message:
        if verdict == "idle":
            return Message("course.idle")
        if verdict == "tempting" and self.drill.percents:
            best, tempting = self.drill.percents
            return Message("course.tempting", best=best, tempting=tempting)
        return Message("course.wrong")

    def on_new(self, session: Session) -> Mode:
        """Once the drill is solved, the toolbar's button and its key lead on too."""
        return (
            self.handle(self.next_buttons(session)[-1].event, session) if self.is_solved else self
        )

    def on_game_event(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "restart") and self.game is not self.drill.game:
            self.is_solved = False
            self.show(self.drill.game, session)
            session.outbox.announce(self.task)
        return self

    def give_hint(self, session: Session) -> None:
        """The first hint gives the habit's rule, and the second gives the moves."""
        if self.is_solved:
            return
        theme = drills.THEMES.get(self.drill.theme)
        self.record_help(session)
        if theme and not self._hint_level:
            self._hint_level = 1
            session.selection.clear()
            session.show_response_notice(theme.rule, tone="hint")
        else:
            self.show_moves(session, self.reason(self.drill.best))

    def show_moves(self, session: Session, text: Sayable) -> None:
        self._hint_level = 2
        session.selection.clear()
        session.show_response_notice(text, tone="hint")
        announce_moves(session, self.game.position, drills.rest_of_best_way(self.drill, self.game))

    def _what_to_press(self, session: Session) -> Message:
        label = self.next_buttons(session)[-1].label
        return Message("course.press", button=Message(label) if isinstance(label, str) else label)

    @property
    def _coming_cards(self) -> Message | None:
        """In the last pass, a player who goes by ear needs the cards that the table shows."""
        position = self.game.position
        cards = list(position.stock[::-1][: drills.CARDS_PLANNED])
        is_known = cards and position.redeals_left == 0
        return Message("course.coming_cards", cards=cards) if is_known else None
