"""The key of something that is picked or pressed, as the text that the page holds and hands back."""

import json
from typing import Any

import numpy as np

Key = Any  # a string, a number, or a tuple of those


def _builtin(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"a key must be a string, a number or a tuple of those, and {value!r} is not")


def _tuples(value: Any) -> Key:
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


write_key = json.JSONEncoder(default=_builtin, ensure_ascii=False, separators=(",", ":")).encode


def read_key(text: str) -> Key:
    return _tuples(json.loads(text))
