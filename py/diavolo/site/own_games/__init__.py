"""Turns an owner's `[rules.ID]` tables into games."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from diavolo.core.rules import GAMES, RULES_HASH_MARK, Rules
from diavolo.site.errors import BuildError
from diavolo.site.own_games.checks import faults, without_idle_policies
from diavolo.site.own_games.values import parse_value
from diavolo.site.toml_files import lower_case_keys

EXAMPLE_TABLE = '[rules.my-game], with like = "klondike" on the line under it'
_MAX_ID_LENGTH = 40
_HASH_LENGTH = 8
_REQUIRED_WITHOUT_LIKE = "decks", "piles", "foundations"
# A game's page is `ID.html`. These are other pages, or mean something to a host or to Windows.
_RESERVED_ID_PATTERN = r"index|embed-example|404|con|prn|aux|nul|com\d|lpt\d"


def parse_own_games(file: Path, tables: object, known: Sequence[Rules] = ()) -> tuple[Rules, ...]:
    """The `known` games and those of a file's `rules` table, which may be like the known ones.

    Raises one BuildError that names every bad key.
    """
    if not isinstance(tables, dict):
        raise BuildError(f"{file}: rules: each game is a table, such as {EXAMPLE_TABLE}")
    reader = _Reader(tables, known)
    games = reader.read_all()
    if reader.errors:
        raise BuildError("\n".join(f"{file}: {error}" for error in reader.errors))
    return tuple(dict.fromkeys([*known, *games]))


def rules_hash(rules: Rules) -> str:
    """Players' saves are kept under this, so the same rules must give the same hash for ever.

    Fields at their defaults are left out, so that a field that is added later changes no hash.
    """
    fields = {
        name: value
        for name, value in rules._asdict().items()
        if name not in ("id", "title") and value != Rules._field_defaults.get(name, ...)
    }
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:_HASH_LENGTH]


class _Reader:
    def __init__(self, tables: dict[str, object], known: Sequence[Rules]) -> None:
        self.errors: list[str] = []
        self._known = {rules.public_id: rules for rules in known}
        self._tables: dict[str, dict[str, Any]] = {}
        self._games: dict[str, Rules | None] = {}  # None stands for a game with a fault
        for given_id, table in tables.items():
            self._read_table(given_id, table)

    def read_all(self) -> list[Rules]:
        return [rules for game_id in self._tables if (rules := self._game(game_id, []))]

    def _read_table(self, given_id: str, table: object) -> None:
        game_id, errors_before = _normal_id(given_id), len(self.errors)
        try:
            if not isinstance(table, dict):
                raise ValueError(f"each game is a table, such as {EXAMPLE_TABLE}")
            _check_id(game_id)
            if game_id in self._tables:
                raise ValueError("the id is given twice")
            given = lower_case_keys(table)
        except ValueError as error:
            shown = given_id if re.fullmatch(r"[\w-]+", given_id) else json.dumps(given_id)
            self.errors.append(f"rules.{shown}: {error}")
            return
        fields = self._tables[game_id] = {}
        for key, value in given.items():
            try:
                fields[key] = parse_value(key, value)
            except ValueError as error:
                self._add_error(game_id, key, str(error))
        if len(self.errors) > errors_before:
            self._games[game_id] = None

    def _add_error(self, game_id: str, key: str, reason: str) -> None:
        self.errors.append(f"rules.{game_id}.{key}: {reason}")

    def _game(self, game_id: str, waiting: list[str]) -> Rules | None:
        """`waiting` are the games that are like this one, directly or not."""
        if game_id not in self._games:
            self._games[game_id] = self._make_game(game_id, waiting)
        return self._games[game_id]

    def _make_game(self, game_id: str, waiting: list[str]) -> Rules | None:
        fields = dict(self._tables[game_id])
        title, like = fields.pop("name", game_id), fields.pop("like", None)
        base = self._base(game_id, like, waiting) if like else self._blank(game_id)
        if base is None:
            return None
        rules = base._replace(**fields)
        found = list(_with_origins(faults(rules, fields), fields, like))
        for key, reason in found:
            self._add_error(game_id, key, reason)
        if found:
            return None
        rules = without_idle_policies(rules)
        rules = rules._replace(id=game_id + RULES_HASH_MARK + rules_hash(rules), title=title)
        if self._known.get(game_id, rules) != rules:
            self.errors.append(f"rules.{game_id}: the id is taken by a game in another file")
        return rules

    def _base(self, game_id: str, like: str, waiting: list[str]) -> Rules | None:
        base_id, chain = _normal_id(like), [*waiting, game_id]
        if base_id in chain:
            circle = " is like ".join([*chain[chain.index(base_id) :], base_id])
            self._add_error(game_id, "like", f"this goes round in a circle: {circle}")
            return None
        if base_id in self._tables:
            return self._game(base_id, chain)
        others = GAMES | self._known
        if base_id not in others:
            choices = ", ".join(each for each in (*others, *self._tables) if each != game_id)
            self._add_error(game_id, "like", f"there is no {like!r}; choose from {choices}")
        return others.get(base_id)

    def _blank(self, game_id: str) -> Rules | None:
        missing = [key for key in _REQUIRED_WITHOUT_LIKE if key not in self._tables[game_id]]
        if missing:
            reason = f"name the game to start from, or else give {', '.join(missing)}"
            self._add_error(game_id, "like", reason)
        return None if missing else Rules(game_id, 0, (), 0)


def _normal_id(text: str) -> str:
    return "-".join(text.lower().split())


def _check_id(game_id: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", game_id) or len(game_id) > _MAX_ID_LENGTH:
        raise ValueError(
            f"an id names a file, so it has up to {_MAX_ID_LENGTH} letters from a to z, digits and "
            "hyphens; what players see goes in name"
        )
    if game_id in GAMES:
        raise ValueError(f'the id is taken; choose another, and write like = "{game_id}"')
    if re.fullmatch(_RESERVED_ID_PATTERN, game_id):
        raise ValueError(f"the id is taken, as a game's page can't be called {game_id}.html")


def _with_origins(
    found: Iterator[tuple[str, str]], given: dict[str, Any], like: str | None
) -> Iterator[tuple[str, str]]:
    """A key at fault may not be in the owner's table, so say where its value came from."""
    for key, reason in found:
        origin = f"from {like}" if like else "the default"
        yield key, reason if key in given else f"{reason} (the present {key} is {origin})"
