"""How large a file may be."""

from arac._support.checks import IN_BROWSER
from arac._support.messages import AracError

MAX_MB = 200 if IN_BROWSER else 2_000
MAX_VALUES = 20_000_000 if IN_BROWSER else 200_000_000
MAX_LINES = 1_100_000  # Excel can write 1,048,576 rows, most of them empty
MAX_LINE_LENGTH = 1_000_000 if IN_BROWSER else 10_000_000


def check_bytes(size: int, file: str) -> None:
    if size > MAX_MB * 10**6:
        raise AracError("file_too_large", file=file, limit=MAX_MB)


def check_lines(lines: list[str], file: str) -> None:
    if len(lines) > MAX_LINES or max(map(len, lines), default=0) > MAX_LINE_LENGTH:
        raise AracError("file_too_many_lines", file=file, lines=MAX_LINES, length=MAX_LINE_LENGTH)


def check_values(rows: int, columns: int, file: str) -> None:
    if rows * columns > MAX_VALUES:
        raise AracError("table_too_large", file=file, limit=MAX_VALUES, rows=rows, columns=columns)
