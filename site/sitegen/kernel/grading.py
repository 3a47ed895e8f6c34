"""Checks a student's function against results that the build worked out."""

import base64
import copy
import pickle
import reprlib
import zlib
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Any

import numpy as np

from sitegen.kernel.protocol import Verdict
from sitegen.kit.words import Text

MAX_SHOWN = 400


@dataclass
class Raised:
    """Stands for the result of a call that raised."""

    name: str


@dataclass
class Rubric:
    """All that the page knows of an exercise: inputs and results, and no code."""

    function: str
    parameters: list[str]
    cases: list[tuple[Any, ...]]
    expected: list[Any]
    mistakes: list[tuple[list[Any], dict[str, str]]]  # the results of each, and its message
    tolerance: float
    ordered: bool

    def pack(self) -> str:
        return base64.b64encode(zlib.compress(pickle.dumps(self))).decode()

    @staticmethod
    def unpack(packed: str) -> "Rubric":
        rubric: Rubric = pickle.loads(zlib.decompress(base64.b64decode(packed)))
        return rubric

    def agree(self, got: Any, expected: Any) -> bool:
        try:
            if not self.ordered and _is_sequence(expected) and (_is_sequence(got) or isinstance(got, Set)):
                got, expected = sorted(map(_plain, got)), sorted(map(_plain, expected))
            return _same(got, expected, self.tolerance)
        except (TypeError, ValueError):
            return False


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple | range) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _plain(value: Any) -> Any:
    return tuple(map(_plain, value)) if _is_sequence(value) else value


def _same(got: Any, expected: Any, tolerance: float) -> bool:
    """Equal in content: a list will do for an array, and a list without repeats for a set."""
    if isinstance(expected, Mapping):
        return (
            isinstance(got, Mapping)
            and got.keys() == expected.keys()
            and all(_same(got[key], expected[key], tolerance) for key in expected)
        )
    if isinstance(expected, Set):
        return not isinstance(got, str) and len(got) == len(expected) and set(map(_plain, got)) == expected
    if (
        isinstance(expected, np.ndarray | np.number | np.bool_ | int | float)
        and np.asarray(expected).dtype.kind in "biuf"
    ):
        got = np.asarray(got)
        alike = got.dtype.kind in "biuf" and got.shape == np.shape(expected)
        return alike and bool(np.allclose(got, expected, rtol=1e-9, atol=tolerance, equal_nan=True))
    if _is_sequence(expected):
        return _is_sequence(got) and all(_same(a, b, tolerance) for a, b in zip(got, expected, strict=True))
    return bool(got == expected)


def attempt(function: Callable[..., Any], case: tuple[Any, ...]) -> tuple[Any, Exception | None]:
    """Call with a copy of the arguments, so that a function that changes them harms no other case."""
    try:
        with np.errstate(all="ignore"):
            result = function(*copy.deepcopy(case))
            return list(result) if isinstance(result, Iterator) else result, None
    except Exception as error:
        return Raised(type(error).__name__), error


def _shown(value: Any) -> str:
    short = reprlib.Repr()
    short.maxlist = short.maxtuple = short.maxset = short.maxdict = 12
    short.maxother = short.maxstring = MAX_SHOWN
    with np.printoptions(precision=4, threshold=40, edgeitems=3, suppress=True, legacy="1.25"):
        return short.repr(value)[:MAX_SHOWN]


def grade(rubric: Rubric, namespace: dict[str, Any], language: str) -> tuple[Verdict, Exception | None]:
    """The verdict, and the error that the first failing case raised, if it did."""
    function = namespace.get(rubric.function)
    if not callable(function):
        return {"code": "checkMissing", "values": {"name": rubric.function}}, None
    results, errors = zip(*(attempt(function, case) for case in rubric.cases), strict=True)
    wrong = [i for i, got in enumerate(results) if not rubric.agree(got, rubric.expected[i])]
    if not wrong:
        return {"code": "checkPassed", "values": {"count": len(results)}}, None
    first = wrong[0]
    foreseen = (
        Text(**words)[language]
        for theirs, words in rubric.mistakes
        if all(map(rubric.agree, results, theirs))
    )
    inputs = zip(rubric.parameters, rubric.cases[first], strict=False)
    return {
        "code": "checkNothing" if all(got is None or got is ... for got in results) else "checkFailed",
        "values": {"wrong": len(wrong), "count": len(results)},
        "mistake": next(foreseen, None),
        "input": "\n".join(f"{name} = {_shown(value)}" for name, value in inputs),
        "got": results[first].name if errors[first] else _shown(results[first]),
        "expected": _shown(rubric.expected[first]),
    }, errors[first]
