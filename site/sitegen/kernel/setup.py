"""A lesson's set-up: run once, and put back as it was before every cell."""

import copy
import pickle
import re
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any

Names = dict[str, Any]
UNCOPIED_STATE = re.compile(r"\bseed\(|^class ", re.MULTILINE)  # a global generator, or a class's attributes


def _copied(names: Names) -> Names:
    modules = {id(value): value for value in names.values() if isinstance(value, ModuleType)}
    return copy.deepcopy(names, modules)


def _differs(value: object, original: object) -> bool:
    with suppress(Exception):
        return pickle.dumps(value) != pickle.dumps(original)
    return value is not original


class Setup:
    """A set-up whose state cannot be copied, such as one with an open file, is run again instead."""

    def __init__(self, source: str, compiled: Callable[[str, str], Any]) -> None:
        self.source, self.compiled = source, compiled
        self.has_run = False
        self.originals: Names | None = None

    def restore(self, namespace: Names) -> None:
        """Give each of the set-up's names its first value, and leave the student's other names alone."""
        if self.originals is None:
            self._run(namespace)
        if self.originals is not None:
            namespace.update(_copied(self.originals))

    def _run(self, namespace: Names) -> None:
        """In the cells' own namespace, so that its functions see the variables that a cell sees."""
        theirs = {name: namespace.pop(name) for name in list(namespace) if not name.startswith("__")}
        try:
            exec(self.compiled(self.source, "setup"), namespace)
            self.has_run = True
            if not UNCOPIED_STATE.search(self.source):
                with suppress(TypeError, copy.Error):
                    self.originals = _copied({n: v for n, v in namespace.items() if not n.startswith("__")})
        finally:
            namespace.update(theirs | namespace)

    def is_changed_in(self, namespace: Names) -> bool:
        return self.originals is None or any(
            _differs(namespace.get(name), original) for name, original in self.originals.items()
        )
