"""What one cell holds: a name, a missing value, or a number with a decimal point or a decimal comma."""

import csv
import re
import unicodedata

MISSING = {
    "",
    "na",
    "n/a",
    "n.a.",
    "nan",
    "-nan",
    "<na>",
    "null",
    "none",
    "nd",
    "n.d.",
    "missing",
    "결측",
    "없음",
}
MISSING |= {"-", "--", "–", "—", ".", "?", "#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"}
NO_NAME = {"", "NA", "N/A", "#N/A", "NaN", "NULL", "-", "--", "---", ".", "?"}  # na and nan are fly genes
OTHER_MARK = {".": ",", ",": "."}
NUMBER = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][+-]?\d+)?"
    )
    for mark, group in OTHER_MARK.items()
}
AMBIGUOUS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,234 is either a thousand or so, or about one
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))


def split(line: str, delimiter: str) -> list[str]:
    """The cells of a line, without their quotes."""
    if delimiter == " ":
        line = line.strip()
    elif '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell far too long to be a name or a number
        return [line]


def join_wrapped(lines: list[str]) -> None:
    """Mend quoted cells that hold a line break, and blank Excel's `sep=;` line."""
    if lines and re.fullmatch(r'"?sep=.?"?', lines[0]):
        lines[0] = ""
    for i, line in enumerate(lines):
        if '"' in line and line.count('"') % 2 and re.search(r'(?:^|[\t,;])"[^"]*$', line):
            ends = (j for j in range(i + 1, min(len(lines), i + 1000)) if lines[j].count('"') % 2)
            if (end := next(ends, None)) and re.match(r'(?:[^"]|"")*+"(?:[\t,;]|$)', lines[end]):
                lines[i : end + 1] = [" ".join(lines[i : end + 1])] + [""] * (end - i)


def tidy_name(cell: str) -> str:
    """Without stray or invisible spaces, and with Hangul in whole syllables (macOS saves it in pieces)."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).translate(INVISIBLE)
    name = " ".join(cell.split())
    if name.startswith('="') and name.endswith('"'):  # ="SEPT2" and 'SEPT2 keep a name from Excel's dates
        return name[2:-1]
    return name.strip("'") if name.startswith("'") else name


def tidy_names(cells: list[str]) -> list[str]:
    return cells if re.fullmatch(r"[\w.:/+-]*", "".join(cells), re.ASCII) else list(map(tidy_name, cells))


def tidy_number(cell: str) -> str:
    return (
        cell.strip() if cell.isascii() else tidy_name(unicodedata.normalize("NFKC", cell)).replace("−", "-")
    )


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in MISSING


def is_number(cell: str) -> bool:
    if cell.replace(".", "", 1).isdecimal():  # nearly every cell
        return True
    text = tidy_number(cell)
    return bool(NUMBER["."].fullmatch(text) or NUMBER[","].fullmatch(text))


def to_number(cell: str, mark: str) -> float | None:
    """The cell's value given the decimal mark: NaN if it is missing, and None if it is no number."""
    text = tidy_number(cell)
    if NUMBER[mark].fullmatch(text):
        return float(re.sub(f"[{OTHER_MARK[mark]} '’]", "", text).replace(",", "."))
    return float("nan") if is_missing(text) else None


def proves_mark(cell: str) -> str | None:
    """The decimal mark, if the cell is a number under only one of the two."""
    marks = [mark for mark, pattern in NUMBER.items() if pattern.fullmatch(tidy_number(cell))]
    return marks[0] if len(marks) == 1 else None
