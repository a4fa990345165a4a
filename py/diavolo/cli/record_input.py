"""Read records from a file or a pipe: JSON Lines, or one JSON document.

JSON Lines are handed on as they arrive, and a broken line costs only itself. A document is a record
or an array of records, on any number of lines. It is read whole, and gets one error if it is
broken.
"""

from __future__ import annotations

import errno
import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TextIO

from diavolo.core import BadInput, BadNotation
from diavolo.core.records import MAX_RECORD_BYTES
from diavolo.words import Message

MAX_ARRAY_BYTES = 50_000_000
_RECORD_TOO_LARGE = Message("cli.too_large", limit=MAX_RECORD_BYTES)
_KEYS_THAT_MARK_A_RECORD = {"deal", "position", "tableau"}  # every record has one of these
_ARRAY_SEPARATOR_PATTERN = re.compile(r"[\s,]*")
# Files that were joined together can have a byte-order mark or a DOS end-of-file mark inside.
_BOM_AND_EOF_CHARACTERS = "\ufeff\x1a"


class InputRecord(NamedTuple):
    line: int  # the number of the line on which it begins
    value: object  # the parsed JSON, or a `BadInput` that says why it can't be read


def read_records(name: str) -> Iterator[InputRecord]:
    """The records of a file, or of standard input if the name is `-`."""
    file = Message("cli.standard_input") if name == "-" else name
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as source:
            encoding = json.detect_encoding(source.peek(4)[:4])
            yield from _records_in_any_format(
                io.TextIOWrapper(source, encoding, errors="replace"), file
            )
    except OSError as error:
        code, reason = errno.errorcode.get(error.errno or 0, ""), str(error.strerror)
        raise BadInput(Message("cli.unreadable", file=file, code=code, reason=reason)) from None


def _records_in_any_format(stream: TextIO, file: Message | str) -> Iterator[InputRecord]:
    """Tell the form of the input from its first line that is not blank."""
    # A line that is too long for a record comes in several pieces, and is never held whole.
    lines = iter(partial(stream.readline, MAX_RECORD_BYTES + 1), "")
    number, first = next(
        ((n, line) for n, line in enumerate(lines, 1) if _strip_spaces_and_file_marks(line)),
        (0, ""),
    )
    if not first:
        raise BadInput(Message("cli.no_record", file=file))
    first = first.lstrip(_BOM_AND_EOF_CHARACTERS)
    if first.lstrip().startswith("["):
        return _records_from_json_array(first + stream.read(MAX_ARRAY_BYTES), number)
    if _is_too_large(first) or _is_json(first):
        return _records_from_json_lines(chain([first], lines), number)
    records = _record_on_many_lines(first, lines, number)
    if first.lstrip().startswith("{"):
        return records
    # No later line can mend this one, so report it without waiting for them.
    return chain(_records_from_json_lines([first], number), islice(records, 1, None))


def _records_from_json_lines(lines: Iterable[str], number: int) -> Iterator[InputRecord]:
    at_line_start = True
    for line in lines:
        if at_line_start and _is_too_large(line):
            yield InputRecord(number, BadNotation(_RECORD_TOO_LARGE))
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
        BadNotation(_RECORD_TOO_LARGE)
        if _is_too_large(text)
        else _parse_json_or_error(text, number)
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
            too_large = _is_too_large(text[start:end])
            yield InputRecord(number, BadNotation(_RECORD_TOO_LARGE) if too_large else item)
    elif _is_json(text.partition("\n")[0]):  # JSON Lines whose first line is wrongly an array
        yield from _records_from_json_lines(io.StringIO(text), number)
    else:
        yield InputRecord(number, items)


def _parse_json_or_error(text: str, first_line: int) -> object:
    """The value of the JSON text, or a `BadNotation` that says what is wrong with it."""
    try:
        return json.loads(text.rstrip().strip(_BOM_AND_EOF_CHARACTERS))
    except json.JSONDecodeError as error:
        reason, line = error.msg.removesuffix(" at"), first_line + error.lineno - 1
        return BadNotation(Message("cli.not_json", reason=reason, line=line, column=error.colno))
    except RecursionError:
        return BadNotation(Message("cli.too_deep"))
    except ValueError:
        return BadNotation(Message("cli.long_number"))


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


def _is_too_large(text: str) -> bool:
    return len(text.removesuffix("\n").encode()) > MAX_RECORD_BYTES


def _strip_spaces_and_file_marks(line: str) -> str:
    return line.strip().strip(_BOM_AND_EOF_CHARACTERS)
