"""One sheet of an .xlsx workbook as tab-separated lines, so that one reader serves every table."""

import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import BadZipFile, ZipFile

from openpyxl import load_workbook

from arac._support.messages import AracError, warn
from arac._support.progress import track
from arac.io._table import limits

TOP_ROWS = 100
FAULTS = BadZipFile, zlib.error, EOFError, OSError, LookupError, SyntaxError, TypeError, ValueError


def sheet_lines(
    content: bytes, file: str, sheet: str | None, choose: Callable[[dict[str, list[list[str]]], str], str]
) -> list[str]:
    """The rows of the named sheet, or else of the one that `choose` picks by its first rows."""
    stream = BytesIO(content)
    try:
        with ZipFile(stream) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise AracError("file_is_archive", file=file)
            limits.check_bytes(sum(part.file_size for part in archive.infolist()), file)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # remarks on styles and extensions
            with closing(load_workbook(stream, read_only=True, data_only=True, keep_links=False)) as book:
                sheets = {each.title: each for each in book.worksheets}
                sheet = _chosen(sheets, choose, file) if sheet is None else sheet
                if sheet not in sheets:
                    raise AracError("sheet_not_found", file=file, sheet=sheet, sheets=", ".join(sheets))
                return _lines(_rows(sheets[sheet]), lambda: stream.tell() / len(content), file)
    except AracError:
        raise
    except (*FAULTS, RuntimeError):
        raise AracError("file_damaged", file=file) from None


def _chosen(
    sheets: dict[str, Any], choose: Callable[[dict[str, list[list[str]]], str], str], file: str
) -> str:
    tops = {name: list(islice(_rows(sheet), TOP_ROWS)) for name, sheet in sheets.items() if len(sheets) > 1}
    used = {name: top for name, top in tops.items() if any(map(any, top))}
    if len(used) < 2:
        return [*used, *sheets][0]
    name = choose(used, file)
    warn("sheet_chosen", sheet=name, sheets=", ".join(used))
    return name


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state too small a size, and the rest would be lost
    return (list(map(_text, row)) for row in islice(sheet.values, limits.MAX_LINES + 1))


def _lines(rows: Iterator[list[str]], share_read: Callable[[], float], file: str) -> list[str]:
    """The rows, padded to one width. Progress goes by bytes, since a sheet need not state its rows."""
    lines, width, size = [], 0, 0
    with closing(track(range(1, 101), 100, "load_expr")) as percents:  # type: ignore[type-var]
        for percent in percents:
            for row in rows:
                lines.append("\t".join(row))
                width, size = max(width, len(row) - 1), size + len(lines[-1])
                limits.check_bytes(max(size, width * len(lines)), file)
                if 100 * share_read() > percent:
                    break
    limits.check_lines(lines, file)
    return [line + "\t" * (width - line.count("\t")) for line in lines]


def _text(value: object) -> str:
    if isinstance(value, str):
        text = " ".join(value.split())
        return '"' + text.replace('"', '""') + '"' if '"' in text else text
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)
