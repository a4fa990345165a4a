"""In Pyodide: replace each source file in the current folder by its bytecode."""

import ast
import importlib.util
import marshal
import os

UNCHECKED_HASH_FLAGS = (1).to_bytes(4, "little")  # Python won't look for the source (PEP 552)


def main() -> None:
    for folder, _, names in os.walk("."):
        for name in names:
            path = os.path.join(folder, name).removeprefix("./")
            with open(path, "rb") as file:
                tree = ast.parse(file.read(), path)
            if path.startswith("diavolo/"):
                _remove_function_annotations(tree)
            code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
            with open(path, "wb") as file:
                file.write(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH_FLAGS + bytes(8))
                file.write(marshal.dumps(code))


def _remove_function_annotations(tree: ast.AST) -> None:
    """Only type checkers read ours, and each annotated function would carry a second function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
