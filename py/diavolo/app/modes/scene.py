"""What a mode wants shown. The view is made from this, and never asks which mode is on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from diavolo.app.saves.settings import OFF
from diavolo.app.session.notices import Button, Notice
from diavolo.core import Game, Move
from diavolo.words import Sayable, Voice

if TYPE_CHECKING:
    from diavolo.app.protocol.replies import Dialog

# For a mode that has much to say: the notice gets more room, and the aids give theirs up.
LARGE_NOTICE_APPEARANCE = {"notice": "large", "seen": OFF, "counter": OFF}


class WinCard(NamedTuple):
    title: Sayable | str
    text: Sayable | str
    buttons: Sequence[Button]  # the main one first
    figures: Sequence[Sayable] = ()
    honours: Sequence[Sayable] = ()  # what was special about the win


class Scene(NamedTuple):
    shown: Game
    notice: Notice | None = None
    hint: Sequence[Move] = ()
    alternative: Move | None = None  # a move to compare the hint with
    tick_ms: int | None = None  # in how many milliseconds the mode wants its `tick` called
    can_finish: bool = False
    is_current_game: bool = True  # the cards shown are where the player's game stands now
    counted_game: Game | None = None  # the game to count the moves of, if that is not the one shown
    win_card: WinCard | None = None  # for cards that are not the player's game
    label: Sayable | None = None  # shown in place of the deal's number
    address: str = ""  # the part of the query that opens this mode again
    layout_id: str = ""  # when this changes, the cards are dealt anew instead of moved
    appearance: Mapping[str, str] = {}  # the settings that it overrides
    enabled: Mapping[str, bool] = {}  # the toolbar buttons that differ from plain play
    aids: Literal["by choice", "none", "stock"] = "by choice"
    menu_buttons: Sequence[Button] | None = None  # in place of Share, Review and the like
    shows_winnable_light: bool = (
        True  # the light says whether the cards shown can be won, if it is on
    )
    verdict: str | None = None  # what the light should say, if the mode knows
    dialog: Callable[[Voice], Dialog] | None = None  # its own dialog, shown unless another is open
