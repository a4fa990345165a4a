"""The aids that can stay open beside the cards. They show only what the player has seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diavolo.app.late_parts import COACH
from diavolo.app.modes.scene import Scene
from diavolo.app.saves.settings import OFF, ON
from diavolo.app.session.session import Session
from diavolo.core import Game
from diavolo.core.cards import Cards
from diavolo.core.talon import draws_to_reach
from diavolo.words import Voice, capital

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Aid, Counter, SeenCards


def describe(session: Session, scene: Scene, voice: Voice) -> list[Aid]:
    """An aid stays closed until the coach, which counts the cards, has been downloaded."""
    game, settings, can_count = scene.shown, session.settings, session.late_parts.has(*COACH)
    if scene.aids == "stock":
        if not (can_count and (game.position.stock or game.position.waste[1:])):
            return []
        label, seen = voice.say("aids.seen"), _seen(game, voice, "aids.stock")
        return [{"name": "seen", "label": label, "toggle": None, "seen": seen}]
    if scene.can_finish or scene.aids == "none":
        return []
    aids = []
    names = ("seen", "counter") if game.rules.has_waste else ("counter",)
    hides_cards = game.rules.has_stock or any(game.rules.face_down_counts)
    for name in names:
        # The table has one button, for the first panel. The dialog has a switch for each.
        is_open = settings.is_on(name)
        has_button = name == names[0] and hides_cards and game.move_count > 0
        if game.won or not (is_open or has_button):
            continue
        aid: Aid = {
            "name": name,
            "label": voice.say("aids.seen" if name == names[0] else "dialogs.counter"),
            "toggle": {"type": "set", "name": name, "value": OFF if is_open else ON},
        }
        if is_open and can_count and name == "seen":
            aid["seen"] = _seen(game, voice)
        elif is_open and can_count:
            aid["counter"] = _counter(game, voice)
        aids.append(aid)
    return aids


def _seen(game: Game, voice: Voice, to_come: str = "aids.this_pass") -> list[SeenCards]:
    from diavolo.coach import Knowledge

    known = Knowledge.of(game)
    stock, waste = known.stock[::-1], known.waste

    def stretch(key: str, cards: Cards, of: int = 0) -> SeenCards:
        """`of` is the number of cards in the pass. Its last card is never covered."""
        spots = range(len(cards) if of else 0)
        covered = [spot for spot in spots if draws_to_reach(spot, of, 0, game.rules.draw) is None]
        return {"label": voice.say(key), "cards": [c.code for c in cards], "covered": covered}

    stretches = [stretch(to_come, stock, len(stock))]
    if known.redeals_left == 0:
        stretches.append(stretch("aids.buried", waste[-2::-1]))
    else:
        whole = len(waste) + len(stock) + known.stock_unseen
        stretches.append(stretch("aids.next_pass", waste, whole))
    return [each for each in stretches if each["cards"]] or [stretch("aids.none_seen", ())]


def _counter(game: Game, voice: Voice) -> Counter:
    from diavolo.coach import Knowledge
    from diavolo.coach.card_counter import count_fields_for, counts_by_suit_or_colour

    counts, places = counts_by_suit_or_colour(Knowledge.of(game)), count_fields_for(game.rules)
    signs = {place: voice.say(f"aids.{place}.sign") for place in places}
    return {
        "head": [capital(voice.say("aids.column", of=column)) for column in counts],
        "red": [column[0].red for column in counts.values()],
        "rows": [
            [voice.say("aids.rank", rank=row[0].rank)]
            + ["".join(signs[place] * getattr(count, place) for place in places) for count in row]
            for row in zip(*counts.values(), strict=True)
        ],
        "legend": [[signs[place], voice.say(f"aids.{place}")] for place in places],
    }
