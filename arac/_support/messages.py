"""Warnings and errors that carry a code, and their wording in each language."""

import sys
import tomllib
import warnings
from functools import cache
from pathlib import Path


@cache
def _wording() -> dict[str, dict[str, str]]:
    files = sorted((Path(__file__).parent / "wording").glob("*.toml"))
    return {code: texts for file in files for code, texts in tomllib.loads(file.read_text("utf-8")).items()}


class _Coded(Exception):
    """`str()` is English; `translations` maps each language to the same message."""

    def __init__(self, code: str, known: dict[str, object] | None = None, /, **values: object) -> None:
        self.code = code
        self.values = (known or {}) | values
        super().__init__(code, self.values)  # other processes rebuild it as type(error)(*error.args)

    @property
    def translations(self) -> dict[str, str]:
        return {language: text.format(**self.values) for language, text in _wording()[self.code].items()}

    def __str__(self) -> str:
        return self.translations["en"]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class AracWarning(_Coded, UserWarning):
    """Something in the input was mended, or a result needs explaining."""


class AracError(_Coded, ValueError):
    """The input cannot be used; the message says why and what to do."""


def warn(code: str, **values: object) -> AracWarning:
    """Issue an `AracWarning` that points at the user's line, however deep inside `arac` it arose."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == "arac":
        frame, level = frame.f_back, level + 1
    warning = AracWarning(code, **values)
    warnings.warn(warning, stacklevel=level)
    return warning
