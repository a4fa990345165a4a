"""Reads a TOML file as people save it, and checks the kinds of value that owners' files share."""

from __future__ import annotations

import io
import json
import tomllib
from collections.abc import Collection, Sequence
from pathlib import Path

from diavolo.site.errors import BuildError

MAX_TEXT_LENGTH = 80


def read_toml(file: Path) -> dict[str, object]:
    """The file's top table, with its keys in lower case."""
    try:
        data = file.read_bytes()  # read only once, because it may be a pipe
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
        # A line pasted from a web page has no-break spaces, which no one can see and TOML refuses.
        return lower_case_keys(tomllib.loads(text.replace("\xa0", " ")))
    except OSError as error:
        raise BuildError(f"Could not read {file}: {error.strerror}") from None
    except UnicodeError:
        raise BuildError(f"{file} is not Unicode text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'text goes in straight quotes, as in title = "Cards", and a path has / and not \\'
        raise BuildError(f"{file} is not valid TOML: {error}; {advice}") from None
    except RecursionError:
        raise BuildError(f"{file} has lists or tables that are nested too deeply") from None
    except ValueError as error:
        raise BuildError(f"{file}: {error}") from None


def lower_case_keys(table: dict[str, object]) -> dict[str, object]:
    keys = [key.strip().lower() for key in table]
    reject_duplicates(keys)
    return dict(zip(keys, table.values(), strict=True))


def reject_duplicates(names: Sequence[str]) -> None:
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"{twice[0]} is given twice")


def wrong_type(expected: str, value: object) -> ValueError:
    found = "a list or a table" if isinstance(value, list | dict) else str(value).lower()
    if isinstance(value, str):
        found = f"the text {value!r}"
    return ValueError(f"expected {expected}, and found {found}")


def parse_text(value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type("text in quotes", value)
    if not value.strip():
        raise ValueError("the text is empty; fill it in, or leave the key out")
    return value.strip()


def parse_short_text(value: object, limit: int = MAX_TEXT_LENGTH) -> str:
    name = " ".join(parse_text(value).split())
    if len(name) > limit:
        raise ValueError(f"the text has {len(name)} characters, and the most is {limit}")
    return name


def parse_choice(value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value.strip().lower() not in choices:
        raise ValueError(f"there is no {value!r}; choose from {', '.join(choices)}")
    return value.strip().lower()
