"""Puts a finished site in its folder, touching only files that a build made."""

import json
import os
from contextlib import suppress
from pathlib import Path

from sitegen import cache
from sitegen.faults import BuildError
from sitegen.writing.not_found import NOT_FOUND
from sitegen.writing.pages import Files

RECORD = ".built-files.json"


def content(file: bytes | Path) -> bytes:
    return file.read_bytes() if isinstance(file, Path) else file


def refuse_foreign(folder: Path) -> None:
    if folder.exists() and not (folder / RECORD).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BuildError(
            f"{folder} holds files that no build made, so it is left alone. Name another with --out."
        )


def _remove(names: set[str], folder: Path) -> None:
    for path in (folder / name for name in names):
        if path.resolve().is_relative_to(folder.resolve()):
            path.unlink(missing_ok=True)
            with suppress(OSError):  # stops at the first folder that still holds something
                os.removedirs(path.parent)


def write_site(files: Files, folder: Path) -> None:
    refuse_foreign(folder)
    record = folder / RECORD
    before: list[str] = json.loads(record.read_bytes()) if record.exists() else []
    if NOT_FOUND not in before and (folder / NOT_FOUND).exists():  # the instructor's own
        files = {name: file for name, file in files.items() if name != NOT_FOUND}
    cache.write_atomically(
        record, json.dumps(sorted({*before, *files})).encode()
    )  # in case we are interrupted
    stale, new_names = set(before) - set(files), {name.casefold() for name in files}
    # Where the disk ignores case, the old 21-DPI is the new 21-dpi, and must go before that is written.
    renamed = {name for name in stale if name.casefold() in new_names}
    _remove(renamed, folder)
    # Pages go last, so that none is ever there without the files that it needs.
    for name in sorted(files, key=lambda name: name.endswith((".html", "release.json"))):
        target, new = folder / name, content(files[name])
        if not target.is_file() or target.read_bytes() != new:
            cache.write_atomically(target, new)
    _remove(stale - renamed, folder)
    cache.write_atomically(record, json.dumps(sorted(files)).encode())
