"""Write `web/types.js` from `diavolo.app.protocol`, so that tsc holds the page to those types.

With `--check`, only say whether the file is up to date.
"""

from __future__ import annotations

import json
import sys
import types
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NotRequired, get_args, get_origin

from diavolo.app.protocol import blocks, editor, events, replies

FILE = Path(__file__).resolve().parent.parent / "web" / "types.js"
HEAD = """\
// What Python takes and sends. `./build.sh types` writes this file from `py/diavolo/app/protocol`.

/** @typedef {(event: AppEvent) => Promise<void>} Send Resolves once the reply is drawn. */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
"""
PLAIN = {str: "string", int: "number", bool: "boolean", type(None): "null", object: "unknown"}
UNIONS = {events.AppEvent: "AppEvent", blocks.Block: "Block"}


def spelled(kind: Any, *, in_full: bool = False) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (types.UnionType, typing.Union):
        return UNIONS[kind] if kind in UNIONS and not in_full else " | ".join(map(spelled, parts))
    if origin is list:
        return f"Array<{spelled(parts[0])}>"
    if origin is dict:
        return f"Record<string, {spelled(parts[1])}>"
    if not typing.is_typeddict(kind):
        return PLAIN[kind]
    return f"{{{', '.join(fields(kind))}}}" if in_full else kind.__name__


def fields(shape: Any) -> Iterator[str]:
    for name, kind in typing.get_type_hints(shape, include_extras=True).items():
        marked = get_origin(kind) is NotRequired
        optional = "?" if marked or name in shape.__optional_keys__ else ""
        yield f"{name}{optional}: {spelled(get_args(kind)[0] if marked else kind)}"


def source() -> str:
    named = {
        name: kind
        for module in (events, editor, blocks, replies)
        for name, kind in vars(module).items()
    }
    lines = [
        f"/** @typedef {{{spelled(kind, in_full=True)}}} {name} */\n"
        for name, kind in named.items()
        if typing.is_typeddict(kind) or name in UNIONS.values()
    ]
    return f"{HEAD}\n{''.join(lines)}\nexport {{}};\n"


if __name__ == "__main__":
    if sys.argv[1:] != ["--check"]:
        FILE.write_text(source(), encoding="utf-8")
    elif FILE.read_text(encoding="utf-8") != source():
        sys.exit("web/types.js differs from the types in Python; run ./build.sh types")
