"""Completions and signatures for the editor. Neither calls any of the student's code."""

import builtins
import inspect
import re
from contextlib import suppress
from functools import reduce
from typing import Any

IMPORT = re.compile(r"^(?:import [\w., ]+|from [\w.]+ import (?:\([^)]*\)|[\w, ]+))", re.MULTILINE)


def _names(source: str, namespace: dict[str, Any]) -> dict[str, Any]:
    """What is defined now, and what the cell will import once it is run."""
    imported: dict[str, Any] = {}
    for statement in IMPORT.findall(source):
        with suppress(Exception):
            exec(statement, imported)
    return vars(builtins) | namespace | imported


def _resolve(dotted: str, names: dict[str, Any]) -> Any:
    first, *rest = dotted.split(".")
    return reduce(getattr, rest, names[first])


def complete(owner: str, source: str, namespace: dict[str, Any]) -> list[str]:
    """The names that may follow `owner.`, or that may stand alone if `owner` is empty."""
    names = _names(source, namespace)
    with suppress(Exception):
        return sorted(name for name in (dir(_resolve(owner, names)) if owner else names) if name[0] != "_")
    return []


def signature(dotted: str, source: str, namespace: dict[str, Any]) -> tuple[str, str]:
    """How to call a function, and the first line of its documentation."""
    with suppress(Exception):
        function = _resolve(dotted, _names(source, namespace))
        summary = (inspect.getdoc(function) or "").partition("\n")[0]
        try:
            parameters = inspect.signature(function).parameters.values()
        except ValueError:  # written in C; the first line of its documentation is usually the call
            return summary, ""
        plain = inspect.Signature([p.replace(annotation=p.empty) for p in parameters])
        return f"{dotted.rpartition('.')[2]}{plain}", summary
    return "", ""
