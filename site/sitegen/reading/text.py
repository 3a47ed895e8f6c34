"""Text from files, however an editor saved them."""

import ast
import unicodedata
from functools import lru_cache
from pathlib import Path

from charset_normalizer import from_bytes

from sitegen import cache
from sitegen.faults import CourseError, Fault


@lru_cache(maxsize=1024)
def _decode(content: bytes) -> str | None:
    matches = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"], threshold=10)
    # They come best first, but symbols such as ₂ and ¼ make valid UTF-8 look messier than its garbled twin.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    return None if match is None else str(match)


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def read_text(path: Path) -> str:
    text = _decode(path.read_bytes())
    if text is None or "\0" in text:
        raise CourseError([Fault(path, 1, "this is not a text file. Save it as UTF-8.")])
    # A no-break space, as pasted from a word processor, would undo a heading, a list or a line of Python.
    text = nfc(text).removeprefix("\ufeff").replace("\u00a0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_python(source: str, path: Path) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise CourseError([Fault(path, error.lineno or 1, f"SyntaxError: {error.msg}")]) from None


def runnable(path: Path) -> Path:
    """The file itself or, for a Python module that is not in plain UTF-8, a copy that is."""
    if path.suffix != ".py" or (content := read_text(path).encode()) == path.read_bytes():
        return path
    copy = cache.root() / "modules" / f"{cache.digest(content)}.py"
    cache.write_atomically(copy, content)
    return copy
