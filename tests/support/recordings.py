"""Helpers for the replies that a tab records for the next visit."""

import random

from diavolo import Game
from diavolo.app.recording.next_visit import NextVisitRecorder
from support.tab import Tab

STAMP = {"at": 0, "now": 1_800_000_000_000, "today": Tab.today}


def played_at_random(game_id, moves=12):
    game, chance = Game.deal(game_id, 3), random.Random(1)
    for _ in range(moves):
        game = game.play(chance.choice(game.position.legal_moves()))
    return Tab(query="deal=3", game=game_id).play(*game.moves)


def recorded(tab, recorder=None):
    """Let the tab idle as the worker does. Returns its recording, or None if it makes none."""
    recording, recorder = None, recorder or NextVisitRecorder(tab.app)
    while tab.think() and recorder.delay() is not None:
        recording = tab.call(recorder.record)
    return recording
