"""The decorators of a lesson's `checks.py`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from sitegen.kit.words import Text

Function = Callable[..., Any]


def claim(block_id: str) -> Callable[[Function], Function]:
    """Mark assertions that the block `block_id` rests on. The build fails if one stops holding.

    Each parameter is filled with the variable of that name from the cell at or above the block.
    """
    return lambda function: function


@dataclass
class Exercise:
    reference: Function
    cases: list[tuple[Any, ...]]
    tolerance: float
    ordered: bool
    forbid: list[str]
    mistakes: list[tuple[Function, Text]] = field(default_factory=list)

    def __call__(self, *args: Any) -> Any:
        return self.reference(*args)

    def mistake(self, **message: str) -> Callable[[Function], Function]:
        """Mark a foreseen wrong answer. A student whose function behaves like it gets this message.

        Give it under language codes, as to `Text`.
        """
        words = Text(**message)

        def add(function: Function) -> Function:
            self.mistakes.append((function, words))
            return function

        return add


def exercise(
    block_id: str,
    cases: Iterable[Any],
    tolerance: float = 1e-6,
    ordered: bool = True,
    forbid: str | Iterable[str] = (),
) -> Callable[[Function], Exercise]:
    """Mark the right answer to an exercise: a function with the name that the student must define.

    Each case is a tuple of arguments. Numbers may differ by `tolerance`. With `ordered=False`, a result's
    items may come in any order. Only the results reach the page, never this code.
    `forbid` names functions or modules that the answer must not call, as in "numpy.corrcoef arac".
    """
    arguments = [case if isinstance(case, tuple) else (case,) for case in cases]
    names = forbid.replace(",", " ").split() if isinstance(forbid, str) else list(forbid)
    return lambda function: Exercise(function, arguments, tolerance, ordered, names)
