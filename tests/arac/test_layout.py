"""How `arac`'s modules are laid out, read from their source."""

import ast
import graphlib
import importlib
import importlib.util
from pathlib import Path

import pytest

import arac

ROOT = Path(arac.__file__).parent


def modules(root):
    """{dotted name: file}"""
    paths = {path.relative_to(root.parent).with_suffix("").parts: path for path in root.rglob("*.py")}
    return {".".join(parts).removesuffix(".__init__"): path for parts, path in paths.items()}


def with_parents(name):
    parts = name.split(".")
    return {".".join(parts[:end]) for end in range(1, len(parts) + 1)}


def imports(name, files):
    """What a module imports on any line, with the other packages whose `__init__` that runs."""
    package = name if files[name].stem == "__init__" else name.rpartition(".")[0]
    found = set()
    for node in ast.walk(ast.parse(files[name].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            inside = (f"{source}.{alias.name}" for alias in node.names)
            found |= {module if module in files else source for module in inside}
    parents = {parent for module in found for parent in with_parents(module)} - with_parents(name)
    return (found | parents) & files.keys()


def circle(root):
    files = modules(root)
    try:
        graphlib.TopologicalSorter({name: imports(name, files) for name in files}).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def test_no_modules_import_each_other_in_a_circle():
    assert circle(ROOT) == []


@pytest.mark.parametrize(
    "source",
    [
        "import top.a",
        "def later():\n    from top import a",
        "if TYPE_CHECKING:\n    from .a import name",
        "from top.inner.c import name",
    ],
)
def test_a_circle_is_found_wherever_the_import_stands(tmp_path, source):
    top = tmp_path / "top"
    (top / "inner").mkdir(parents=True)
    files = {"__init__": "", "a": "from top import b", "inner/__init__": "import top.a", "inner/c": ""}
    for name, text in files.items():
        (top / f"{name}.py").write_text(text)
    (top / "b.py").write_text("")
    assert circle(top) == []
    (top / "b.py").write_text(source)
    assert {"top.a", "top.b"} <= set(circle(top))


def test_the_top_level_has_at_most_15_entries():
    entries = [path.name for path in ROOT.iterdir() if not path.name.startswith((".", "__pycache__"))]
    assert len(entries) <= 15, entries


def test_no_module_is_hidden_by_a_name_that_its_package_exports():
    parts = (name.rpartition(".") for name in modules(ROOT) if name != "arac")
    hidden = [
        f"{package}.{module}"
        for package, _, module in parts
        if module in getattr(importlib.import_module(package), "__all__", ())
    ]
    assert hidden == []
