"""From a file on disk to lines of text, through gzip, a workbook or any encoding, within the size limits."""

import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from arac._support.messages import AracError
from arac.io._table import limits

GZIP, ZIP, OLD_EXCEL = b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# The two bytes of a common Korean syllable or symbol, unless they are accented letters in a word (AÇÃO).
KOREAN = re.compile(rb"(?<![\x80-\xff])(?![\xc0-\xff]{2}[A-Za-z])[\xa1-\xc8][\xa1-\xfe]")


def read_bytes(file: Path) -> bytes:
    """The file's content, unpacked if it is gzip."""
    if not file.is_file():
        raise AracError("file_not_found", file=str(file))
    limits.check_bytes(file.stat().st_size, file.name)
    content = file.read_bytes()
    return _unpack(content, file.name) if content.startswith(GZIP) else content


def _unpack(content: bytes, file: str) -> bytes:
    import gzip
    import zlib

    unpacked = BytesIO()
    try:
        with gzip.open(BytesIO(content)) as stream:
            while chunk := stream.read(2**20):  # the size that a gzip file states can lie
                unpacked.write(chunk)
                limits.check_bytes(unpacked.tell(), file)
    except (OSError, EOFError, zlib.error):
        raise AracError("file_damaged", file=file) from None
    return unpacked.getvalue()


def to_lines(
    content: bytes, file: str, sheet: str | None, choose: Callable[[dict[str, list[list[str]]], str], str]
) -> list[str]:
    """The lines of a text file, or of a sheet. With none named, `choose` picks one by its first rows."""
    if content.startswith(OLD_EXCEL):
        raise AracError("file_old_excel", file=file)
    if content.startswith(ZIP):
        from arac.io._table.workbook import sheet_lines

        return sheet_lines(content, file, sheet, choose)
    text = _decode(content, file)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = text.removeprefix("\ufeff").split("\n", limits.MAX_LINES)
    limits.check_lines(lines, file)
    return lines


def _decode(content: bytes, file: str) -> str:
    from charset_normalizer import from_bytes

    # Exports padded with separators look like noise to the library, so its threshold for noise is lifted.
    matches = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"], threshold=10)
    # It ranks the valid readings as prose. A table has too few words for that, so the order is ours.
    readings = {match.encoding: match for match in matches}
    match = readings.get("utf_8") or readings.get("utf_16")
    match = match or readings.get("cp949" if KOREAN.search(content) else "cp1252") or matches.best()
    if match is None or "\0" in (text := str(match)):
        raise AracError("file_not_text", file=file)
    return text
