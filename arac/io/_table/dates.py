"""Gene names that Excel turned into dates: SEPT2 becomes 2-Sep, 9월 2일 or 2024-09-02."""

import re
from collections import Counter

from arac._support.messages import warn
from arac._support.names import some

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?P<day>\d\d?)(?:-|\. ?| ){_MONTH}(?:-\d+)?",
        rf"{_MONTH}[- ](?P<day>\d\d)",
        r"(?P<month>\d\d?)월 ?(?P<day>\d\d?)일",
        r"20(?:1[6-9]|[2-9]\d)-(?P<month>\d\d)-(?P<day>\d\d)(?: 00:00:00)?",
    )
]
# 9/2/2024 and 2002-09-01 could each be two dates, and 2.31E+13 was a RIKEN clone's name.
BEYOND_REPAIR = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?: [\d:]+)?|\d\.\d+E\+\d+")
# Dates that only one symbol gives. 1-Mar and 2-Mar are not here: each is both MARC and MARCH.
SYMBOLS = {(9, n): f"SEPT{n}" for n in range(1, 15)} | {(3, n): f"MARCH{n}" for n in range(3, 12)}
SYMBOLS |= {(9, 15): "SEP15", (12, 1): "DEC1", (12, 2): "DEC2"} | {(10, n): f"OCT{n}" for n in range(1, 12)}


def undo_dates(names: list[str]) -> list[str]:
    """Restore the names that can be restored. The others stay, numbered so that two genes never merge."""
    suspects = [i for i, name in enumerate(names) if name[:1].isdigit() or name[3:4] in ("-", " ")]
    mended, restored, lost = list(names), [], Counter[str]()
    for i in suspects:
        date = next(filter(None, (form.fullmatch(names[i]) for form in FORMS)), None)
        if date and (symbol := SYMBOLS.get((_month(date["month"]), int(date["day"])))):
            mended[i] = symbol
            restored.append(i)
        elif date or BEYOND_REPAIR.fullmatch(names[i]):
            lost[names[i]] += 1
            mended[i] += f" ({lost[names[i]]})" if lost[names[i]] > 1 else ""
    if restored:
        if 2 * sum(name[:1].isupper() and name[1:].islower() for name in mended) > len(
            names
        ):  # mouse symbols are written Sept2
            for i in restored:
                mended[i] = mended[i].capitalize()
        warn("dates_restored", count=len(restored), names=some(f"{names[i]} → {mended[i]}" for i in restored))
    if lost:
        warn("dates_kept", count=lost.total(), names=some(lost))
    return mended


def _month(text: str) -> int:
    return int(text) if text.isdigit() else MONTHS.index(text.lower()) + 1
