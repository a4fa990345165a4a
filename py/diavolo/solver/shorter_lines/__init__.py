"""Make a winning line shorter, under any rules. No verdict waits for this.

- `states` holds positions and moves in a form that is quick to search.
- `lines` turns real moves into that form and back.
- `estimates` says how far a state seems to be from another.
- `search` looks for a shorter way along one stretch of the line.
- `sweeps` chooses the stretches.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence

from diavolo.core.errors import IllegalMove
from diavolo.core.moves import Move
from diavolo.core.position import Position
from diavolo.solver.shorter_lines.lines import line_of_moves, moves_of_line
from diavolo.solver.shorter_lines.states import can_be_numbered
from diavolo.solver.shorter_lines.sweeps import sweep_line


def search_for_shorter_line(
    position: Position, moves: Sequence[Move]
) -> Generator[None, None, tuple[Move, ...]]:
    """The shortest line that can be found from a winning one, in a fixed number of slices.

    The new line is used only if it wins under the real rules, so a faulty search does no harm.
    """
    if not moves or not can_be_numbered(position):
        return tuple(moves)
    line = yield from line_of_moves(position, moves)
    yield from sweep_line(line)
    try:
        played = yield from moves_of_line(position, line)
    except IllegalMove:
        return tuple(moves)
    return tuple(played.moves if played.position.won else moves)
