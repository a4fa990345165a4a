"""Read games from a file, a pipe or a link.

JSON Lines, among which links may stand, are handed on as they arrive, and a broken line costs only
itself. A document is a record, an array of records or the page's export, on any number of lines. It
is read whole, and gets one error if it is broken. Any other text goes to `diavolo.formats`.
"""

from __future__ import annotations

import errno
import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice, starmap
from typing import NamedTuple, TextIO

from diavolo.app.saves.imports import MAX_FILE_BYTES
from diavolo.cli.export_input import exported_games, is_export, starts_like_export
from diavolo.core import BadInput, BadNotation, Game
from diavolo.core.records import MAX_RECORD_BYTES, record_from_json
from diavolo.formats.game_links import is_link
from diavolo.formats.reader import (
    BOM_AND_EOF_CHARACTERS,
    RECORD_TOO_LARGE,
    FoundGame,
    games_in_text,
    is_too_large,
    may_begin_text,
    parse_json,
)
from diavolo.words import Message, Voice

MAX_ARRAY_BYTES = 50_000_000
_PEEKED_BYTES = 200  # enough to find the name of an export's format
_KEYS_THAT_MARK_A_RECORD = {"deal", "position", "tableau"}  # every record has one of these
_ARRAY_SEPARATOR_PATTERN = re.compile(r"[\s,]*")


class InputRecord(NamedTuple):
    line: int  # the number of the line on which it begins
    value: object  # the parsed JSON, a `Game`, or a `BadInput` that says why it can't be read


def read_games(name: str, voice: Voice) -> Iterator[FoundGame]:
    """The games of a file or a link, or of standard input if the name is `-`."""
    if is_link(name) and not os.path.exists(name):
        yield from games_in_text(name, voice)
        return
    file = Message("cli.standard_input") if name == "-" else name
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as source:
            start = source.peek(_PEEKED_BYTES)[:_PEEKED_BYTES]
            encoding = json.detect_encoding(start[:4])
            stream = io.TextIOWrapper(source, encoding, errors="replace")
            if starts_like_export(start.decode(encoding, "replace")):
                records = _export(stream.read(MAX_FILE_BYTES + 1))
            else:
                records = _records_in_any_format(stream, file, voice)
            yield from chain.from_iterable(map(_games_of_record, records))
    except OSError as error:
        code, reason = errno.errorcode.get(error.errno or 0, ""), str(error.strerror)
        raise BadInput(Message("cli.unreadable", file=file, code=code, reason=reason)) from None


def _games_of_record(record: InputRecord) -> Iterator[FoundGame]:
    line, value = record
    try:
        if is_export(value):
            games = list(exported_games(value)) or [BadNotation(Message("cli.no_games_in_export"))]
        else:
            games = [value if isinstance(value, (Game, BadInput)) else record_from_json(value)]
    except BadInput as error:
        games = [error]
    return (FoundGame(line, game) for game in games)


def _export(text: str) -> Iterator[InputRecord]:
    """An export may be far larger than a record."""
    if len(text) > MAX_FILE_BYTES:
        cause = Message("dialogs.file_too_large", limit=MAX_FILE_BYTES // 10**6)
        yield InputRecord(1, BadNotation(cause))
    else:
        yield InputRecord(1, _parse_json_or_error(text, 1))


def _records_in_any_format(
    stream: TextIO, file: Message | str, voice: Voice
) -> Iterator[InputRecord]:
    """Tell the form of the input from its first line that is not blank."""
    # A line that is too long for a record comes in several pieces, and is never held whole.
    lines = iter(partial(stream.readline, MAX_RECORD_BYTES + 1), "")
    number, first = next(
        ((n, line) for n, line in enumerate(lines, 1) if _strip_spaces_and_file_marks(line)),
        (0, ""),
    )
    if not first:
        raise BadInput(Message("cli.no_record", file=file))
    first = first.lstrip(BOM_AND_EOF_CHARACTERS)
    if first.lstrip().startswith("["):
        return _records_from_json_array(first + stream.read(MAX_ARRAY_BYTES), number)
    if is_too_large(first) or _is_json(first) or is_link(first):
        return _records_from_json_lines(chain([first], lines), number)
    if first.lstrip().startswith("{"):
        return _record_on_many_lines(first, lines, number)
    if may_begin_text(first):
        return _records_from_text(first, lines, number, voice)
    # No later line can mend this one, so report it without waiting for them.
    records = _record_on_many_lines(first, lines, number)
    return chain(_records_from_text(first, iter(()), number, voice), islice(records, 1, None))


def _records_from_text(
    first: str, rest: Iterator[str], number: int, voice: Voice
) -> Iterator[InputRecord]:
    """Read tables or a board. If a record comes, this is JSON Lines with broken first lines."""
    lines, size = [first], len(first)
    for line in rest:
        lines.append(line)
        size += len(line)
        if _is_record(line):
            yield from _records_from_json_lines(chain(lines, rest), number)
            return
        if size > MAX_RECORD_BYTES:
            yield InputRecord(number, BadNotation(RECORD_TOO_LARGE))
            return
    yield from starmap(InputRecord, games_in_text("".join(lines), voice, first_line=number))


def _records_from_json_lines(lines: Iterable[str], number: int) -> Iterator[InputRecord]:
    at_line_start = True
    for line in lines:
        if at_line_start and is_too_large(line):
            yield InputRecord(number, BadNotation(RECORD_TOO_LARGE))
        elif at_line_start and is_link(_strip_spaces_and_file_marks(line)):
            yield from starmap(InputRecord, games_in_text(line, first_line=number))
        elif at_line_start and _strip_spaces_and_file_marks(line):
            yield InputRecord(number, _parse_json_or_error(line, number))
        at_line_start = line.endswith("\n")
        number += at_line_start


def _record_on_many_lines(first: str, rest: Iterator[str], number: int) -> Iterator[InputRecord]:
    """Read input whose first line is not JSON by itself.

    That is one record, unless the whole is not JSON and some later line is a record. Then it is
    JSON Lines with a broken first line.
    """
    lines, size, previous, has_record_line = [first], len(first), first, False
    for line in rest:
        lines.append(line)
        size += len(line)
        is_record = _is_record(line)
        has_record_line |= is_record
        # Inside a document, an object can only follow one of these three characters.
        if size > MAX_RECORD_BYTES or (
            is_record and _strip_spaces_and_file_marks(previous)[-1] not in ":,["
        ):
            break
        previous = line if _strip_spaces_and_file_marks(line) else previous
    text = "".join(lines)
    value = (
        BadNotation(RECORD_TOO_LARGE) if is_too_large(text) else _parse_json_or_error(text, number)
    )
    if has_record_line and isinstance(value, BadInput):
        yield from _records_from_json_lines(chain(lines, rest), number)
    else:
        yield InputRecord(number, value)


def _records_from_json_array(text: str, number: int) -> Iterator[InputRecord]:
    if len(text.encode()) > MAX_ARRAY_BYTES:
        cause = Message("cli.array_too_large", megabytes=MAX_ARRAY_BYTES // 10**6)
        yield InputRecord(number, BadNotation(cause))
    elif isinstance(items := _parse_json_or_error(text, number), list):
        # Decode each item again, to learn its line number and its size.
        decoder, start, end = json.JSONDecoder(), 0, text.index("[") + 1
        for _ in items:
            gap = _ARRAY_SEPARATOR_PATTERN.match(text, end)
            assert gap
            number, start = number + text.count("\n", start, gap.end()), gap.end()
            item, end = decoder.raw_decode(text, start)
            too_large = is_too_large(text[start:end])
            yield InputRecord(number, BadNotation(RECORD_TOO_LARGE) if too_large else item)
    elif _is_json(text.partition("\n")[0]):  # JSON Lines whose first line is wrongly an array
        yield from _records_from_json_lines(io.StringIO(text), number)
    else:
        yield InputRecord(number, items)


def _parse_json_or_error(text: str, first_line: int) -> object:
    """The value of the JSON text, or a `BadNotation` that says what is wrong with it."""
    try:
        return parse_json(text, first_line)
    except BadInput as error:
        return error


def _is_json(text: str) -> bool:
    return not isinstance(_parse_json_or_error(text, 1), BadInput)


def _is_record(line: str) -> bool:
    value = (
        _parse_json_or_error(line, 1)
        if _strip_spaces_and_file_marks(line).startswith("{")
        else None
    )
    return isinstance(value, dict) and any(
        key.strip().lower() in _KEYS_THAT_MARK_A_RECORD for key in value
    )


def _strip_spaces_and_file_marks(line: str) -> str:
    return line.strip().strip(BOM_AND_EOF_CHARACTERS)
