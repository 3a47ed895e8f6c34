"""For the build: which of a lesson's files each step of a job opens, and hiding those that students lack."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sitegen.kernel.protocol import Opened

_records: list[tuple[Path, Opened]] = []


def _note_open(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and _records and not isinstance(arguments[0], int):
        folder, opened = _records[-1]
        path = Path(os.path.normpath(Path.cwd() / os.fsdecode(arguments[0])))
        if path.is_relative_to(folder):
            opened.setdefault(str(path.relative_to(folder)), not arguments[2] & os.O_TRUNC)


sys.addaudithook(_note_open)  # an import opens its file too


@contextmanager
def recording(folder: Path, opened: Opened) -> Iterator[None]:
    _records.append((folder, opened))
    try:
        yield
    finally:
        _records.pop()


@contextmanager
def hiding(folder: Path, names: list[str]) -> Iterator[None]:
    """Move files out of `folder`, with the folders that this empties, and put them back afterwards."""
    aside = {
        folder / name: folder.with_name(f"{folder.name}-hidden-{i}")
        for i, name in enumerate(names)
        if (folder / name).is_file()
    }
    for path, place in aside.items():
        path.rename(place)
        with suppress(OSError):  # stops at the first folder that still holds something
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
    try:
        yield
    finally:
        for path, place in aside.items():
            if path.exists():  # the step wrote a file of that name
                place.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                place.rename(path)
