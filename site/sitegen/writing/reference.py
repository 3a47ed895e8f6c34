"""The reference of the course's library, read from its source without importing it."""

import ast
import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup, escape

from sitegen import cache
from sitegen.reading.text import parse_python
from sitegen.writing.html import highlighted


@dataclass
class Entry:
    name: str
    call: str
    doc: Markup
    members: list["Entry"]


@dataclass
class Module:
    name: str
    doc: Markup
    entries: list[Entry]
    source: Markup


def _doc(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> Markup:
    text = re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(ast.get_docstring(node) or "")))
    # Lines that were only wrapped are joined; indented ones and lists keep their shape.
    return Markup(re.sub(r"(?<=\S)\n(?=[^\s-])", " ", text))


def _parameters(function: ast.FunctionDef) -> str:
    arguments = copy.deepcopy(function.args)
    arguments.args = [argument for argument in arguments.args if argument.arg not in ("self", "cls")]
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(arguments)


def _entries(body: list[ast.stmt]) -> list[Entry]:
    entries = []
    for node in body:
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            is_property = any("property" in ast.unparse(mark) for mark in node.decorator_list)
            entries.append(Entry(node.name, "" if is_property else f"({_parameters(node)})", _doc(node), []))
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            made = [
                _parameters(n) for n in node.body if isinstance(n, ast.FunctionDef) and n.name == "__init__"
            ]
            fields = [ast.unparse(n.target) for n in node.body if isinstance(n, ast.AnnAssign)]
            entries.append(
                Entry(node.name, f"({', '.join(made or fields)})", _doc(node), _entries(node.body))
            )
    return [entry for entry in entries if entry.doc]  # the rest are inner workings


def _dotted(file_name: str) -> str:
    return file_name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@lru_cache(maxsize=512)  # a preview asks after every edit
def _entries_of(source: str, path: Path) -> list[Entry]:
    return _entries(parse_python(source, path).body)


def public_entries(files: dict[str, Path]) -> Iterator[tuple[str, str, Entry]]:
    """Each public name of the reference page: its anchor there, the name to show, and its entry."""
    for name, path in files.items():
        if name.endswith(".py") and "._" not in (module := _dotted(name)):
            for entry in _entries_of(path.read_text("utf-8-sig"), path):
                yield f"{module}.{entry.name}", entry.name, entry
                for member in entry.members:
                    yield f"{module}.{entry.name}.{member.name}", f"{entry.name}.{member.name}", member


def read_modules(files: dict[str, Path], code_key: str) -> list[Module]:
    modules = []
    for name, path in files.items():
        if name.endswith(".py"):
            source = path.read_text("utf-8-sig")
            key = cache.digest("reference", code_key, name, source)
            if not (module := cache.recall(key)):
                tree = parse_python(source, path)
                module = Module(_dotted(name), _doc(tree), _entries(tree.body), highlighted(source.rstrip()))
                cache.remember(key, module)
            modules.append(module)
    return sorted(modules, key=lambda module: module.name)
