"""Review: step through the game, with the chance of winning and the decisions that moved it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from diavolo.app import narration
from diavolo.app.commands import steps, watching
from diavolo.app.commands.solver_help import solve
from diavolo.app.commands.studying import studied
from diavolo.app.commands.tracing import Trace
from diavolo.app.input.cards import chosen_move
from diavolo.app.modes.hint import PLANNING, Hinting, Suggestion, read_out, suggestion
from diavolo.app.modes.mode import Job, Mode, Scene
from diavolo.app.modes.playing import Playing, make
from diavolo.app.modes.review.annotations import ADVICE, Stop, early_deals, stops_of
from diavolo.app.session.lookout import Thinking
from diavolo.app.session.notices import Notice, Offer, Slider
from diavolo.app.session.session import Session
from diavolo.app.session.verdicts import LOST, SECONDS_ON_REQUEST, UNKNOWN
from diavolo.coach.review import Review
from diavolo.core import Game, Move
from diavolo.words import Message, Sayable

if TYPE_CHECKING:
    from diavolo.app.modes.mode import GameEvent
    from diavolo.app.protocol.events import CardEvent, ModeEvent


class Reviewing(Mode):
    name = "review"
    stops_clock = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, self._work())
        self.trace = Trace(session.game)
        self._review: Review | None = None
        self._advice: list[Stop] = []
        self._cursor = self.trace.last
        self._steered = False  # the player has moved the cursor
        self._hint: Suggestion | None = None  # for the position shown, like the question
        self._question: Thinking | None = None
        self._study: Thinking | None = self._look_back(session)
        session.notices.set_remark(None)

    def scene(self, session: Session) -> Scene:
        stop, cursor, shown = self._stop, self._cursor, self._shown
        hint: Sequence[Move] = ()
        alternative = None
        if self._hint:
            hint, alternative = self._hint.moves, self._hint.alternative
        elif stop and stop.played:
            hint, alternative = (stop.better, stop.played) if stop.better else ([stop.played], None)
        enabled = {"undo": cursor > 0, "redo": cursor < self.trace.last}
        enabled |= dict.fromkeys(("hint", "ask"), not shown.won)
        proven = self.trace.verdict(cursor)
        return Scene(
            *(shown, self._notice(session), hint, alternative),
            own=False,
            looks_back=True,
            enabled=enabled,
            verdict=None if proven == UNKNOWN else proven,
        )

    def on_cards(self, event: CardEvent, session: Session) -> Mode:
        """A move is made from the position shown."""
        move = chosen_move(event, session, self._shown)
        if move is None:
            return self
        steps.play_from(session, self._cursor)
        return Playing(session).make_chosen(move, session)

    def on_game(self, event: GameEvent, session: Session) -> Mode:
        if event["type"] in ("undo", "redo"):
            self._seek(session, self._cursor + (1 if event["type"] == "redo" else -1))
            return self
        return self.dismiss(session).on_game(event, session)

    def hand_over(self, name: str, session: Session) -> Mode:
        if name == "hint" and self._hint and self._hint.moves:
            steps.play_from(session, self._cursor)
            return make(session, self._hint.moves)
        if name == "hint":
            self._give_hint(session)
        elif name == "ask":
            session.remark("notices.thinking", tone="busy")
            self._ask(self._answer(session))
        else:
            if name == "show":
                steps.play_from(session, self._cursor)
            return super().hand_over(name, session)
        return self

    def dismiss(self, session: Session) -> Mode:
        session.lookout.stop()
        session.grip.release()
        session.notices.set_remark(None)
        stop = self._stop or next(iter(self._stops), None)
        if stop and stop.better and stop.flag.tone != ADVICE and not session.game.won:
            back = Offer("notices.try_it", {"type": "return", "to": stop.flag.at})
            session.remark(Message("notices.better_kept", number=stop.flag.at + 1), back)
        return Playing(session)

    def command(self, event: ModeEvent, session: Session) -> Mode:
        match event.get("do"):
            case "seek":
                self._seek(session, event["value"])
            case "step":
                self._seek(session, self._cursor + event["value"])
            case "branch":
                steps.play_from(session, self._cursor)
                if (stop := self._stop) and stop.better:
                    better = Suggestion(stop.better, stop.reason)
                    return Hinting(session, better, steps.UNDO_THAT)
            case _:
                session.show_dialog(None)
        return self

    def is_thinking(self, session: Session) -> bool:
        return self._job is not None

    def _seek(self, session: Session, wanted: int) -> None:
        self._cursor = max(0, min(self.trace.last, wanted))
        self._steered, self._hint, self._question = True, None, None
        session.grip.release()
        session.notices.set_remark(None)
        session.outbox.announce(narration.told(self._shown))
        self._speak(session)
        if session.settings.on("light"):
            self._ask(self._settle(session, watching.SECONDS_FOR_THE_LIGHT))

    def _speak(self, session: Session) -> None:
        session.outbox.announce(self._title(), self._text())
        session.outbox.redraw()

    def _give_hint(self, session: Session) -> None:
        self._steered, advising = True, self._advise(session)
        if not next(advising, True):
            session.notices.set_remark(PLANNING)
            self._ask(advising)

    def _advise(self, session: Session) -> Thinking:
        self._hint = hint = yield from suggestion(session, self._shown)
        play = [Offer("notices.play_hint", {"type": "mode", "name": "hint"})] * bool(hint.moves)
        session.remark(hint.why, *play, tone="hint")
        read_out(session, self._shown.position, hint.moves)

    def _ask(self, question: Thinking) -> None:
        self._question, self._steered = question, True
        self._job = self._job or self._work()

    def _work(self) -> Job:
        """A question about the position shown goes ahead of the study."""
        while task := self._question or self._study:
            if next(task, True):
                self._question, self._study = None, None if task is self._study else self._study
            yield
        return None

    def _settle(self, session: Session, seconds: float) -> Thinking:
        if self.trace.verdict(self._cursor) == UNKNOWN:
            yield from solve(session, self._shown, seconds)
            session.outbox.redraw()

    def _answer(self, session: Session) -> Thinking:
        yield from self._settle(session, SECONDS_ON_REQUEST)
        verdict, known = self.trace.verdict(self._cursor), session.verdicts.known(self._shown)
        verdict = known.verdict if known and verdict == UNKNOWN else verdict
        self._hint = None
        session.remark(Message("notices.verdict", verdict=verdict), tone=verdict)

    def _look_back(self, session: Session) -> Thinking:
        game = self.trace.game
        self._review = yield from studied(session, session.attempt.id, game)
        for moment in self._review.mistakes:
            session.attempt.corrections.note_better(game.at(moment.number).position, moment.better)
        session.save()
        self._advice = yield from early_deals(game)
        self._go_to_the_first_stop(session)
        yield from self.trace.run(session, loss_too=True)
        if not self._review.mistakes:
            self._go_to_the_first_stop(session)
        session.outbox.redraw()

    def _go_to_the_first_stop(self, session: Session) -> None:
        if not self._steered:
            self._cursor = self._stops[0].flag.at if self._stops else self._cursor
            self._speak(session)

    @property
    def _shown(self) -> Game:
        return self.trace.game.at(self._cursor)

    @property
    def _stops(self) -> list[Stop]:
        return list(stops_of(self._review, self.trace, self._advice)) if self._review else []

    @property
    def _stop(self) -> Stop | None:
        return next((stop for stop in self._stops if stop.flag.at == self._cursor), None)

    def _title(self) -> Message:
        if stop := self._stop:
            return stop.title
        if self._review and self._review.chances:
            possible = self.trace.verdict(self._cursor) != LOST
            percent = max(round(100 * self._review.chances[self._cursor]), int(possible))
            return Message("notices.review_chance", number=self._cursor, percent=percent)
        return Message("notices.review_at", number=self._cursor)

    def _text(self) -> Sayable:
        trace, number = self.trace, self._cursor
        if stop := self._stop:
            return stop.reason
        if not (self._review and (trace.done or self._review.chances)):
            return Message("notices.reviewing")
        if trace.lost_from == 0:
            return Message("notices.never_winnable")
        if number == trace.last == trace.safe_to:
            return Message("notices.review_never_slipped")
        if trace.verdict(number) == UNKNOWN and not trace.done:
            return Message("notices.review_graph")
        return Message("notices.review_verdict", verdict=trace.verdict(number))

    def _notice(self, session: Session) -> Notice:
        trace, cursor, stops, stop = self.trace, self._cursor, self._stops, self._stop
        offers = [Offer("notices.try_again", self.event("branch"))] * (cursor < trace.last)
        following = stops[(stops.index(stop) + 1) % len(stops) if stop else 0] if stops else None
        if following and following != stop:
            offers.append(Offer("notices.next_stop", self.event("seek", following.flag.at)))
        slider = Slider(
            *(cursor, trace.last, trace.safe_to, trace.lost_from),
            seek=self.event("seek"),
            earlier=Offer("notices.earlier", self.event("step", -1)),
            later=Offer("notices.later", self.event("step", 1)),
            chances=self._review.chances if self._review else (),
            flags=[each.flag for each in stops],
        )
        if remark := session.notices.remark:
            return remark._replace(offers=remark.offers or tuple(offers), slider=slider)
        tone = stop.flag.tone if stop else trace.verdict(cursor) if self._review else "busy"
        return Notice(self._text(), tuple(offers), tone, slider=slider, title=self._title())
