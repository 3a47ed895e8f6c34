"""The files of a lesson's folder that its code, prose and front matter name. Nothing is run."""

import ast
import posixpath
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from functools import lru_cache
from urllib.parse import unquote

from sitegen.reading import blocks as b
from sitegen.reading.course import Lesson
from sitegen.reading.dialect import new_parser
from sitegen.reading.targets import find_file
from sitegen.reading.text import nfc

_parser = new_parser()


def _clean(name: str) -> str:
    return posixpath.normpath(nfc(name).replace("\\", "/"))


def _nodes(source: str, is_module: bool) -> Iterator[ast.AST]:
    try:
        statements = ast.parse(source).body
    except SyntaxError:  # running it reports that
        return
    for statement in statements:
        for_script = isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"
        if not (is_module and for_script):
            yield from ast.walk(statement)


@lru_cache(maxsize=8192)  # the preview asks again on every save
def imported(source: str, module: str = "") -> frozenset[str]:
    """Every file that an import in `source` could mean. `module` is the file's name, if it is a helper."""
    found = set()
    for node in _nodes(source, bool(module)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = []
            if isinstance(node, ast.ImportFrom):
                start = module.split("/")[: -node.level] + (node.module.split(".") if node.module else [])
            for alias in node.names:
                parts = start + alias.name.split(".")
                stems = ["/".join(parts[: i + 1]) for i in range(len(parts))]
                found |= {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
    return frozenset(found)


@lru_cache(maxsize=8192)
def _strings(source: str) -> frozenset[str]:
    constants = (node.value for node in _nodes(source, False) if isinstance(node, ast.Constant))
    return frozenset(_clean(value) for value in constants if isinstance(value, str))


def named_in_code(source: str, names: Collection[str]) -> set[str]:
    """By an import or a string, whole or in parts, as in `Path("data") / "a.csv"`. Comments name nothing."""
    strings = _strings(source)
    return {
        name
        for name in names
        if name in imported(source)
        or any(strings.issuperset(parts) for parts in ([name], name.split("/"), name.rsplit("/", 1)))
    }


def _prose(edition: b.Edition) -> Iterator[str]:
    for block in edition.blocks:
        if not isinstance(block, b.Cell):  # whose prose is the plain text of a figure's alternative
            yield from (text.text for text in block.prose())


def linked(lesson: Lesson, edition: b.Edition) -> set[str]:
    paths = {
        find_file(
            lesson, _clean(unquote(str(child.attrs["href"]).partition("#")[0])), child.type == "wikilink"
        )
        for text in _prose(edition)
        if "[" in text
        for token in _parser.parse(text, {"references": dict(edition.link_definitions)})
        for child in token.children or []
        if child.type in ("link_open", "wikilink")
    }
    return {nfc(path.relative_to(lesson.folder).as_posix()) for path in paths if path}


def matching(entry: str, names: Collection[str]) -> set[str]:
    """An entry of `files:` is a file, a folder, or a pattern whose * stays within one folder."""
    pattern = _clean(entry)
    return {
        name
        for name in names
        if f"{name}/".startswith(f"{pattern}/")
        or (name.count("/") == pattern.count("/") and fnmatchcase(name, pattern))
    }
