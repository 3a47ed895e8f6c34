"""What can go wrong, said so that an instructor can mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Fault:
    """A mistake in a course's file. One that is not `blocking` fails `check` but lets the site build."""

    path: Path
    line: int
    message: str
    blocking: bool = True

    def __str__(self) -> str:
        here = Path.cwd()
        shown = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        return f"{shown.as_posix()}:{self.line}: {self.message}"


class BuildError(Exception):
    """The build cannot go on. The message is for the user, and is shown without a traceback."""


class CourseError(BuildError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


@contextmanager
def collecting(faults: list[Fault]) -> Iterator[None]:
    """Add the faults of a CourseError to `faults` and go on, so that one run reports them all."""
    try:
        yield
    except CourseError as error:
        faults += error.faults
