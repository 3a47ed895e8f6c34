"""Runs code on other inputs, and tells a variable that is typed in from one that is worked out."""

import ast
import copy
from collections.abc import Callable, Collection
from enum import IntEnum
from types import ModuleType
from typing import Any

from sitegen.kernel.shell import compile_source


class Work(IntEnum):
    """How much of a variable's value the code works out."""

    TYPED = 0  # `n = 8`
    FROM_NUMBERS = 1  # `n = 2**3` or `n = np.log2(256)`
    FROM_VARIABLES = 2


def _sets(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return set()
    return {n.id for n in ast.walk(statement) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


def run_with_inputs(
    source: str, name: str, namespace: dict[str, Any], inputs: Collection[str], values: dict[str, Any]
) -> dict[str, Any]:
    """Run the code, and give each input its value in `values` as soon as the code has first set it.

    Returns what the code itself set each input to. One that it never sets may come from the lesson's set-up.
    """
    statements = compile_source(source, name, mode="ast").body
    own: dict[str, Any] = {}

    def take(names: set[str]) -> None:
        for variable in names.intersection(inputs, namespace).difference(own):
            own[variable] = copy.deepcopy(namespace[variable])
            namespace[variable] = copy.deepcopy(values.get(variable, namespace[variable]))

    take(set(namespace))
    for statement in statements:
        exec(compile_source(source, name, ast.Module([statement], [])), namespace)
        take(_sets(statement))
    return own


def work_in(source: str, variable: str, namespace: dict[str, Any], agree: Callable[[Any, Any], bool]) -> Work:
    """`namespace` is as the code left it."""
    last = next((s for s in reversed(ast.parse(source).body) if variable in _sets(s)), None)
    if not isinstance(last, ast.Assign | ast.AnnAssign) or not last.value:
        return Work.FROM_VARIABLES
    names = {node.id for node in ast.walk(last.value) if isinstance(node, ast.Name)}
    if any(name in namespace and not isinstance(namespace[name], ModuleType) for name in names):
        return Work.FROM_VARIABLES
    again = dict(namespace)
    exec(compile(ast.Module([last], []), "<again>", "exec"), again)
    if not agree(again[variable], namespace[variable]):  # later lines filled it, as in `found.append(...)`
        return Work.FROM_VARIABLES
    is_computed = any(isinstance(node, ast.BinOp | ast.Call | ast.Compare) for node in ast.walk(last.value))
    return Work.FROM_NUMBERS if is_computed else Work.TYPED
