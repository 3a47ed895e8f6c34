"""Notices a call of a forbidden function by the function's identity, whatever name it is called under."""

import builtins
import inspect
import pkgutil
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from types import CodeType, FrameType, ModuleType
from typing import Any

from sitegen.kernel.errors import CELL_PREFIX

TOOL = 4  # one of the ids that sys.monitoring leaves free
# What is called under these is not the student's way to the answer: importing, printing, drawing, and `mine`.
EXCUSED = ("mine", "importlib", "_frozen_importlib", "matplotlib", "numpy._core.arrayprint", "sitegen")


@dataclass(frozen=True)
class Use:
    name: str  # the forbidden function or module
    called: str  # what the student's code called, which may have called that in turn


def resolve(name: str) -> Any:
    """The function or module, from a name such as `sum`, `np.corrcoef`, `numpy.ndarray.mean` or `arac`."""
    try:
        found = vars(builtins).get(name) or pkgutil.resolve_name(re.sub(r"^np\b", "numpy", name))
    except (ImportError, AttributeError, ValueError):
        found = None
    if not callable(found) and not isinstance(found, ModuleType):
        raise ValueError(
            f'`forbid` has "{name}", which is no function or module. Write it like numpy.corrcoef'
        )
    return found


def _is_in(module: object, *packages: str) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def _forms(function: Any) -> Iterator[Any]:
    """All that a call of `function` is a call of: `np.add.reduce` is np.add, and `x.mean` is ndarray.mean."""
    while isinstance(function, partial):
        function = function.func
    yield function
    if inspect.isbuiltin(function) and not isinstance(function.__self__, ModuleType | None):
        yield function.__self__
        yield getattr(type(function.__self__), function.__name__, None)


class Watch:
    """`use` is the first forbidden call. It is noted and not raised, so that no `except` can hide it."""

    def __init__(self, names: list[str]) -> None:
        self.targets = {name: resolve(name) for name in names}
        self.modules = {name: m.__name__ for name, m in self.targets.items() if isinstance(m, ModuleType)}
        self.functions = {id(f): name for name, f in self.targets.items() if name not in self.modules}
        bodies = {name: getattr(inspect.unwrap(f), "__code__", None) for name, f in self.targets.items()}
        self.codes = {id(code): name for name, code in bodies.items() if code}
        self.use: Use | None = None

    @contextmanager
    def watching(self) -> Iterator[None]:
        if not self.targets:
            yield
            return
        monitoring = vars(sys)["monitoring"]  # Pyodide has it, though the build's own Python may not
        monitoring.use_tool_id(TOOL, "forbidden calls")
        monitoring.register_callback(TOOL, monitoring.events.PY_START, self._started)
        monitoring.register_callback(TOOL, monitoring.events.CALL, self._called)
        monitoring.set_events(TOOL, monitoring.events.PY_START | monitoring.events.CALL)
        try:
            yield
        finally:
            monitoring.set_events(TOOL, 0)
            monitoring.free_tool_id(TOOL)

    def around(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function, watched while it runs. It may itself be the forbidden one, renamed."""
        return partial(self._call, function)

    def _call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        for form in _forms(function):
            if name := self.functions.get(id(form)) or self._module_named(getattr(form, "__module__", None)):
                self.use = self.use or Use(name, getattr(form, "__name__", name))
        with self.watching():
            result = function(*arguments)
            return [*result] if isinstance(result, Iterator) else result  # a generator works as it is read

    def _module_named(self, module: object) -> str | None:
        return next((name for name, package in self.modules.items() if _is_in(module, package)), None)

    def _started(self, code: CodeType, offset: int) -> None:
        """A Python function is known by its code, even when C calls it."""
        frame = sys._getframe(1)
        if name := self.codes.get(id(code)) or self._module_named(frame.f_globals.get("__name__")):
            self._note(name, frame, code.co_name)

    def _called(self, code: CodeType, offset: int, function: Any, first: object) -> None:
        """A C function is seen only where Python calls it, or hands it over as in `map(np.log2, x)`."""
        is_own = code.co_filename.startswith(CELL_PREFIX)
        hands_over = is_own and callable(first) and not isinstance(first, type) and function is not print
        for form in (*_forms(function), *(_forms(first) if hands_over else ())):
            name = self.functions.get(id(form))
            if not name and not (is_own and callable(form)):
                continue
            module = getattr(form, "__module__", None)
            # Every library uses `len` and `max` for its own ends.
            if (name := name or self._module_named(module)) and (is_own or module != "builtins"):
                self._note(name, sys._getframe(1), getattr(form, "__name__", name))

    def _note(self, name: str, frame: FrameType | None, called: str) -> None:
        """Go up the stack to the student's line, or to `_call` if their function is a library's."""
        while frame and not frame.f_code.co_filename.startswith(CELL_PREFIX):
            if _is_in(frame.f_globals.get("__name__"), *EXCUSED):
                return
            called, frame = frame.f_code.co_name, frame.f_back
            if frame and frame.f_code is Watch._call.__code__:
                break
        if frame and not _is_in(frame.f_globals.get("__name__"), "mine"):
            self.use = self.use or Use(name, called)
