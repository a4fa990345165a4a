"""Tell whether a search that was made for one game can play another."""

from __future__ import annotations

from diavolo.core.rules import Rules


def with_only_what_decides_moves(rules: Rules) -> Rules:
    """The rules with fixed values in the fields on which no legal move depends."""
    usual_face_down = rules._replace(face_down=None).face_down_counts
    return rules._replace(
        id="",
        title="",
        score="klondike",
        shuffle="standard",
        runs_leave=False,
        face_down=None if rules.face_down == usual_face_down else rules.face_down,
    )
