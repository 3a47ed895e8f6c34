"""The module `mine`: the course's lessons/mine.py, with an exercise's code in the place of each part.

The page, the build, the notebooks and the student's download all run the text that `assemble` makes.
"""

import ast
import json
import sys
from functools import lru_cache
from types import CodeType, FunctionType, ModuleType
from typing import Any

from sitegen.kernel.extracting import WHOLE, extract, imports, redirect_imports
from sitegen.kernel.protocol import AssembleReply, Mine, Part, PartsUsed

LOADER = f'''\
_called = set()


def _part(name, function, where, code):
    """An exercise's function. Its code keeps its own imports and helpers, and prints nothing."""
    import linecache
    import types

    loaded, file = [], f"<part {{name}}>"

    def load():
        linecache.cache[file] = (len(code), None, code.splitlines(True), file)
        own = dict.fromkeys(["print", "display"], lambda *values, **options: None)
        own.update(__name__=__name__, {WHOLE}=types.SimpleNamespace(**globals()))
        exec(compile(code, file, "exec"), own)
        return own[function]

    def call(*values, **options):
        _called.add(name)
        try:
            if not loaded:
                loaded.append(load())
            return loaded[0](*values, **options)
        except Exception as error:
            if not hasattr(error, "part"):
                error.part, error.__notes__ = name, [f"{{name}}: {{where}}"]
            raise

    call.__name__, call.__doc__ = name, where
    return call


'''


def placeholder(name: str) -> str:
    """The line that stands for a part in a `Mine`'s source."""
    return f"{name} = ..."


def _defined(source: str) -> list[str]:
    nodes = ast.parse(source).body
    assigned = [target for node in nodes if isinstance(node, ast.Assign) for target in node.targets]
    names = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return names + [target.id for target in assigned if isinstance(target, ast.Name)]


def _code(part: Part, mine: Mine) -> str:
    """What a part imports from the library it gets from above itself in `mine`, if it is defined there."""
    if not part["sources"]:
        return f"raise NotImplementedError({part['where']!r})"
    above = mine["source"].partition(f"\n{placeholder(part['name'])}\n")[0]
    try:
        code = extract(part["function"], part["sources"])
    except SyntaxError:  # which the part raises when it is called
        return part["sources"][0]
    return redirect_imports(code, {mine["library"]: _defined(above), "mine": _defined(mine["source"])})


def _needs(code: str) -> list[str]:
    """What the code imports besides NumPy and the standard library."""
    try:
        names = {name for _, names in imports(ast.parse(code)) for name in names}
    except SyntaxError:
        return []
    return sorted(name for name in names if name.partition(".")[0] not in {"numpy", *sys.stdlib_module_names})


def _quoted(code: str) -> str:
    return repr(code) if "'''" in code else f"r'''\n{code}\n'''"


def assemble(mine: Mine) -> AssembleReply:
    text, needs = mine["source"], {}
    for i, part in enumerate(mine["parts"]):
        name, code = part["name"], _code(part, mine)
        call = f"{name} = _part({name!r}, {part['function']!r}, {part['where']!r}, {_quoted(code)})"
        text = text.replace(f"\n{placeholder(name)}\n", f"\n{'' if i else LOADER}{call}\n", 1)
        if (found := _needs(code)) or not part["sources"]:
            needs[name] = found
    return AssembleReply(text, needs)


@lru_cache(maxsize=1)
def _compiled(mine: str) -> CodeType:
    return compile(assemble(json.loads(mine)).source, "mine.py", "exec")


def install(mine: Mine, namespace: dict[str, Any]) -> None:
    """Each cell gets a new module, and what earlier cells imported from the old one is renewed too."""
    old = sys.modules.get("mine")
    module = sys.modules["mine"] = ModuleType("mine")
    exec(_compiled(json.dumps(mine)), vars(module))
    for name, value in namespace.items() if old else ():
        if value is old:
            namespace[name] = module
        elif isinstance(value, FunctionType) and value.__globals__ is vars(old):
            namespace[name] = getattr(module, value.__name__, value)


def parts_used(mine: Mine, source: str, error: BaseException | None) -> PartsUsed:
    """Those that the cell `source` imported by name or called, and the one that raised `error`."""
    called = getattr(sys.modules.get("mine"), "_called", ())
    named = _needs(source)
    names = [part["name"] for part in mine["parts"]]
    failed = getattr(error, "part", None)
    return {
        "used": [name for name in names if name in called or f"mine.{name}" in named or name == failed],
        "failed": failed if failed in names else None,
    }
