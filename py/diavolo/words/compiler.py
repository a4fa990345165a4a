"""Compiles Fluent files to the plain data that a `Voice` reads. Only a checkout uses this.

A pattern becomes a string, or a list of strings and these expressions:

    ["$", name]                             a variable
    ["@", entry, options]                   another entry of the file; a term has options
    ["()", function, argument, options]     a function call
    ["?", selector, {key: pattern}, key]    a choice of variants, and the key of the default
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from fluent.syntax import FluentParser, ast

from diavolo.words.message import BadCatalogue


def compile_topic(file: Path) -> dict[str, Any]:
    try:
        return _compile_entries(file.read_text("utf-8-sig")) if file.is_file() else {}
    except (BadCatalogue, UnicodeError) as error:
        raise BadCatalogue(f"{file}: {error}") from None


def _compile_entries(source: str) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for entry in FluentParser(with_spans=False).parse(source).body:
        if isinstance(entry, ast.Junk):
            line = source.count("\n", 0, source.index(entry.content or "")) + 1
            raise BadCatalogue(f"the entry at line {line}: {entry.annotations[0].message}")
        if isinstance(entry, (ast.Message, ast.Term)):
            name = "-" * isinstance(entry, ast.Term) + entry.id.name
            if name in entries:
                raise BadCatalogue(f"{name} is there twice")
            if entry.value:
                entries[name] = _compile_pattern(entry.value)
            for attribute in entry.attributes:
                entries[f"{name}.{attribute.id.name}"] = _compile_pattern(attribute.value)
    return entries


def _compile_pattern(pattern: ast.Pattern) -> object:
    parts = [_compile(element) for element in pattern.elements]
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts


def _compile(node: object) -> object:
    match node:
        case ast.TextElement() | ast.NumberLiteral():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.Placeable():
            return _compile(node.expression)
        case ast.VariableReference():
            return ["$", node.id.name]
        case ast.MessageReference():
            return ["@", _referenced_name(node), None]
        case ast.TermReference():
            return ["@", f"-{_referenced_name(node)}", _options(node.arguments)]
        case ast.FunctionReference() if len(node.arguments.positional) == 1:
            argument = _compile(node.arguments.positional[0])
            return ["()", node.id.name, argument, _options(node.arguments)]
        case ast.SelectExpression():
            variants = {
                _variant_key(variant): _compile_pattern(variant.value) for variant in node.variants
            }
            default = next(_variant_key(variant) for variant in node.variants if variant.default)
            return ["?", _compile(node.selector), variants, default]
    raise BadCatalogue("a function takes one value, and then its options by name")


def _referenced_name(node: ast.MessageReference | ast.TermReference) -> str:
    return f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name


def _options(arguments: ast.CallArguments | None) -> dict[str, object]:
    named = arguments.named if arguments else []
    return {option.name.name: _compile(option.value) for option in named}


def _variant_key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
