"""The marks of lessons/mine.py. The build reads them without running the file, so they take literals."""

from collections.abc import Callable
from typing import Any

Function = Callable[..., Any]


def part(exercise: str, function: str = "") -> Callable[[Function], Function]:
    """Put the student's code for `exercise`, as "lesson-slug/block-id", in the place of this function.

    `function` is its name in the exercise, if that differs. The body is used where neither the student's code
    nor the solution is to be had. With `...` as the body, the exercise must then be passed first.
    """
    return lambda fallback: fallback


def project(title: dict[str, str], file: str, trial: str = "") -> None:
    """Show the parts in "My work" under `title`, given by language, and download them as `file`.

    `trial` names a cell, as "lesson-slug/block-id", that its Run button runs.
    """
