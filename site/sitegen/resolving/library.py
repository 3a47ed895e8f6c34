"""The public names of the course's library by topic, read from its source without importing it."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.util import resolve_name
from pathlib import Path

from sitegen.reading.text import parse_python, read_text

Statement = ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign


@dataclass(frozen=True)
class Definition:
    module: "Module"
    node: Statement

    @property
    def source(self) -> str:
        first = min(part.lineno for part in (self.node, *getattr(self.node, "decorator_list", ())))
        return "\n".join(self.module.lines[first - 1 : self.node.end_lineno])


class Module:
    def __init__(self, file: str, path: Path) -> None:
        self.file = file
        self.name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self.package = file.rpartition("/")[0].replace("/", ".")
        source = read_text(path)
        self.lines, self.tree = source.split("\n"), parse_python(source, path)
        self.defined: dict[str, Statement] = {}
        for node in self.tree.body:
            match node:
                case ast.FunctionDef(name) | ast.ClassDef(name):
                    self.defined[name] = node
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    self.defined[name] = node

    def exported(self) -> list[str] | None:
        """`__all__`, if the module has one."""
        match self.defined.get("__all__"):
            case ast.Assign(value=ast.expr() as value) | ast.AnnAssign(value=ast.expr() as value):
                return [str(node.value) for node in ast.walk(value) if isinstance(node, ast.Constant)]
        return None

    def documented(self) -> list[str]:
        return [
            name
            for name, node in self.defined.items()
            if name[0] != "_" and isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node)
        ]

    def origins(self, name: str) -> Iterator[tuple[str, str]]:
        """Each module that `name` may be imported from, and what it is called there."""
        for node in self.tree.body:
            if isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), self.package)
                for alias in node.names:
                    if (alias.asname or alias.name) in (name, "*"):
                        yield module, name if alias.name == "*" else alias.name


class Library:
    def __init__(self, name: str, files: Mapping[str, Path]) -> None:
        self.name = name
        modules = (Module(file, path) for file, path in files.items() if file.endswith(".py"))
        self.modules = {module.name: module for module in modules}

    def find(self, module_name: str, name: str, asked: tuple[str, ...] = ()) -> Definition | None:
        """Where the library defines what a module calls `name`."""
        module = self.modules.get(module_name)
        if not module or module_name in asked:
            return None
        if name in module.defined:
            return Definition(module, module.defined[name])
        found = (self.find(*origin, (*asked, module_name)) for origin in module.origins(name))
        return next(filter(None, found), None)

    def with_bases(self, definition: Definition) -> Iterator[ast.ClassDef]:
        """A class, and then the library's classes that it inherits from."""
        if isinstance(definition.node, ast.ClassDef):
            yield definition.node
            for base in definition.node.bases:
                found = self.find(definition.module.name, ast.unparse(base).partition("[")[0])
                if found and found != definition:
                    yield from self.with_bases(found)

    def import_from(self, module: Module, name: str) -> str:
        """The library itself if it has the name too, or else the module."""
        return self.name if self.find(self.name, name) == self.find(module.name, name) else module.name

    def topics(self) -> Iterator[tuple[Module, dict[str, Definition]]]:
        """Public modules with their public names. The library itself is last, with those that remain.

        A package with an `__all__` stands for all of its modules. With no `__all__`, a name is public
        if it has a docstring.
        """
        closed = [f"{m.name}." for m in self.modules.values() if m.name != self.name and m.exported()]
        listed: set[Definition] = set()
        for module in sorted(self.modules.values(), key=lambda module: module.name == self.name):
            if "._" not in module.name and not module.name.startswith(tuple(closed)):
                exported = module.exported()
                names = module.documented() if exported is None else exported
                found = {name: self.find(module.name, name) for name in names if name[0] != "_"}
                if own := {name: it for name, it in found.items() if it and it not in listed}:
                    listed.update(own.values())
                    yield module, own


def names_used(library: str, code: str) -> Iterator[str]:
    """The dotted names that code takes from the library, such as `library.topic.function`."""
    own = re.escape(library)
    yield from re.findall(rf"\b{own}(?:\.\w+)+", code)
    for module, names in re.findall(rf"\bfrom ({own}[\w.]*) import (\([^)]*|.*)", code):
        yield from (f"{module}.{name}" for name in re.findall(r"\w+", names))
