"""The decorator that gives a quiz its variants."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

MAX_COUNT = 50
Draw = Callable[[Any], Mapping[str, Any]]


@dataclass
class Variants:
    draw: Draw
    count: int

    def __call__(self, rng: Any) -> Mapping[str, Any]:
        return self.draw(rng)


def variants(quiz_id: str, count: int = 12) -> Callable[[Draw], Variants]:
    """Mark a function that takes a NumPy random generator and returns a dictionary of named values.

    The build calls it `count` times, with the seeds 0, 1, 2 and so on. The quiz's inline values and its
    `.question` code use the names, so they give its text, its right answer and its foreseen mistakes.
    """
    if not 2 <= count <= MAX_COUNT:
        raise ValueError(f"count must be from 2 to {MAX_COUNT}, not {count}")
    return lambda function: Variants(function, count)
