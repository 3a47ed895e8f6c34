"""The reference of the course's library: its topics in the order of the course, and their entries."""

import ast
import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median_low

from markupsafe import Markup, escape

from sitegen import cache
from sitegen.reading import blocks as b
from sitegen.reading.course import Course
from sitegen.resolving.highlighting import highlighted
from sitegen.resolving.library import Definition, Library, Module, names_used


@dataclass
class Member:
    name: str
    call: str  # empty for what is not called
    doc: Markup


@dataclass
class Entry(Member):
    import_from: str
    file: str
    source: Markup
    members: list[Member] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        return f"{self.import_from}.{self.name}"


@dataclass
class Topic:
    module: str
    title: Markup
    doc: Markup
    entries: list[Entry]


def _html(docstring: str | None) -> Markup:
    text = re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(docstring or "")))
    # Lines that were only wrapped are joined; indented ones and lists keep their shape.
    return Markup(re.sub(r"(?<=\S)\n(?=[^\s-])", " ", text))


def _call(function: ast.FunctionDef) -> str:
    if any("property" in ast.unparse(mark) for mark in function.decorator_list):
        return ""
    arguments = copy.deepcopy(function.args)
    arguments.args = [argument for argument in arguments.args if argument.arg not in ("self", "cls")]
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return f"({ast.unparse(arguments)})"


def _default(node: ast.AnnAssign) -> str:
    return f"={ast.unparse(node.value)}" if isinstance(node.value, ast.Constant) else ""


def _describe_class(entry: Entry, classes: list[ast.ClassDef]) -> None:
    """`classes` are the class and its bases."""
    methods: dict[str, list[ast.FunctionDef]] = {}
    for node in (node for owner in classes for node in owner.body if isinstance(node, ast.FunctionDef)):
        methods.setdefault(node.name, []).append(node)
    fields = {ast.unparse(n.target): n for c in classes[::-1] for n in c.body if isinstance(n, ast.AnnAssign)}
    public = ", ".join(name + _default(node) for name, node in fields.items() if name[0] != "_")
    entry.call = _call(methods["__init__"][0]) if "__init__" in methods else public and f"({public})"
    for name, versions in methods.items():
        if name[0] != "_" and (doc := next(filter(None, map(ast.get_docstring, versions)), None)):
            entry.members.append(Member(name, _call(versions[0]), _html(doc)))


def _entry(library: Library, module: Module, name: str, definition: Definition) -> Entry:
    node, source = definition.node, highlighted(definition.source)
    doc = ast.get_docstring(node) if isinstance(node, ast.FunctionDef | ast.ClassDef) else None
    call = _call(node) if isinstance(node, ast.FunctionDef) else ""
    entry = Entry(name, call, _html(doc), library.import_from(module, name), definition.module.file, source)
    if isinstance(node, ast.ClassDef):
        _describe_class(entry, list(library.with_bases(definition)))
    return entry


def _topics(library: Library) -> Iterator[Topic]:
    for module, definitions in library.topics():
        title, _, doc = (ast.get_docstring(module.tree) or "").partition("\n\n")
        entries = [_entry(library, module, *named) for named in definitions.items()]
        yield Topic(module.name, _html(title), _html(doc), entries)


def _in_course_order(topics: list[Topic], course: Course) -> list[Topic]:
    """By the middle one of the lessons that first use each name, since a first lesson previews much."""
    first: dict[str, int] = {}
    for lesson in course.lessons:
        for block in lesson.edition(course.languages[0]).blocks:
            for name in names_used(course.library, block.source if isinstance(block, b.Code) else ""):
                first.setdefault(name, lesson.number)

    def place(topic: Topic) -> float:
        names = {name for e in topic.entries for name in (e.anchor, f"{topic.module}.{e.name}")}
        lessons = [first[name] for name in names & first.keys()]
        return median_low(lessons) if lessons and topic.module != course.library else float("inf")

    return sorted(topics, key=place)


def reference(course: Course, files: dict[str, Path], code_key: str) -> list[Topic]:
    sources = {name: path for name, path in files.items() if name.endswith(".py")}
    key = cache.digest("reference", code_key, cache.digest_files(sources))
    topics: list[Topic] | None = cache.recall(key)
    if topics is None:
        topics = list(_topics(Library(course.library, sources)))
        cache.remember(key, topics)
    return _in_course_order(topics, course)
