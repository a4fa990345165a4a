"""Tells which form a text is in, and passes it to the reader of that form."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from diavolo.core import BadInput, BadNotation, Game
from diavolo.core.records import MAX_RECORD_BYTES, record_from_json
from diavolo.formats import freecell_board, game_links, printed_table
from diavolo.formats.text_lines import Line, naming_line, non_blank_lines
from diavolo.words import ENGLISH, Message, Voice, quoted

RECORD_TOO_LARGE = Message("reading.too_large", limit=MAX_RECORD_BYTES)
# Files that were joined together can have a byte-order mark or a DOS end-of-file mark inside.
BOM_AND_EOF_CHARACTERS = "\ufeff\x1a"
_BOARD_START_PATTERN = r"(?i)[a-z0-9]* ?:|(10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤](\s|,|$)"


class FoundGame(NamedTuple):
    line: int  # the number of the line on which it begins
    game: Game | BadInput


def read_game(text: str, voice: Voice = ENGLISH, today: date | None = None) -> Game:
    """Read a record in JSON, a link, the text that a position prints, or a FreeCell board."""
    if is_too_large(text):
        raise BadNotation(RECORD_TOO_LARGE)
    if text.lstrip(BOM_AND_EOF_CHARACTERS).lstrip().startswith("{"):
        return record_from_json(parse_json(text))
    found = list(games_in_text(text, voice, today))
    if len(found) != 1:
        raise BadNotation(Message("reading.not_one_game", count=len(found)))
    if isinstance(found[0].game, BadInput):
        raise found[0].game
    return found[0].game


def may_begin_text(line: str) -> bool:
    """Whether a table or a board could begin with this line. A heading has a number or a colon."""
    return bool(re.search(r"[\d:：\[]|^\W*game\s|^\W*[atjqk][cdhs♣♦♥♠♧♢♡♤]", line.lower()))


def games_in_text(
    text: str, voice: Voice = ENGLISH, today: date | None = None, first_line: int = 1
) -> Iterator[FoundGame]:
    """Each game in a text that is not JSON. One that can't be read costs only itself."""
    lines = non_blank_lines(text, first_line)
    groups: Sequence[Sequence[Line]] = [lines] if lines else []
    if any(game_links.is_link(line.text) for line in lines):
        groups = [[line] for line in lines]
    elif printed_table.has_table_row(lines):
        groups = printed_table.split_tables(lines)
    for group in filter(None, groups):
        try:
            yield FoundGame(group[0].number, _read_lines(group, voice, today or date.today()))
        except BadInput as error:
            yield FoundGame(group[0].number, error)


def _read_lines(lines: Sequence[Line], voice: Voice, today: date) -> Game:
    first = lines[0]
    if game_links.is_link(first.text):
        return game_links.read_link(first.text, today)
    has_deal_heading = re.fullmatch(freecell_board.DEAL_HEADING_PATTERN, first.text)
    if printed_table.has_table_row(lines[1:] if has_deal_heading else lines):
        return printed_table.read_table(lines, voice)
    if any(re.match(_BOARD_START_PATTERN, line.text) for line in lines[:2]):
        return freecell_board.read_board(lines)
    with naming_line(first):
        raise BadNotation(Message("reading.unknown_form", text=quoted(first.text)))


def parse_json(text: str, first_line: int = 1) -> object:
    try:
        return json.loads(text.rstrip().strip(BOM_AND_EOF_CHARACTERS))
    except json.JSONDecodeError as error:
        reason, line = error.msg.removesuffix(" at"), first_line + error.lineno - 1
        cause = Message("reading.not_json", reason=reason, line=line, column=error.colno)
    except RecursionError:
        cause = Message("reading.too_deep")
    except ValueError:
        cause = Message("reading.long_number")
    raise BadNotation(cause)


def is_too_large(text: str) -> bool:
    return len(text.removesuffix("\n").encode(errors="replace")) > MAX_RECORD_BYTES
