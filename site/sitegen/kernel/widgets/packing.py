"""Frames as JSON, in one language. web/chart/frames.ts reads it."""

import json
import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from sitegen.kit.widgets import Chart, Frame
from sitegen.kit.words import Text


def _simpler(value: Any, language: str) -> Any:
    """One step towards JSON's own types."""
    if isinstance(value, Text):
        return getattr(value, language)
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Iterable):
        return list(value)
    return {name: item for name, item in vars(value).items() if name[0] != "_"}


def rounded(value: Any, language: str) -> Any:
    """JSON's own types, with no more digits than a chart can show."""
    match value:
        case float() if not math.isfinite(value):
            return None
        case float():
            return int(value) if value.is_integer() else float(f"{value:.4g}")
        case str() | int() | None:
            return value
        case dict():
            return {key: rounded(item, language) for key, item in value.items()}
        case list():
            return [rounded(item, language) for item in value]
    return rounded(_simpler(value, language), language)


def to_json(value: Any, language: str) -> str:
    """With every digit, which is several times as fast as rounding."""
    try:
        return json.dumps(value, default=lambda item: _simpler(item, language), allow_nan=False)
    except ValueError:  # JSON has no NaN or infinity
        return json.dumps(rounded(value, language))


class _Pool:
    """Holds each distinct value once, so that data which never changes ships once."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.places: dict[str, int] = {}

    def add(self, value: Any) -> int:
        return self.places.setdefault(json.dumps(rounded(value, self.language)), len(self.places))

    def add_chart(self, chart: Chart) -> int:
        marks = [
            self.add(
                _simpler(m, self.language) | {"channels": {k: self.add(v) for k, v in m.channels.items()}}
            )
            for m in chart.all_marks()
        ]
        axes = {"x": self.add(chart.x), "y": self.add(chart.y)}
        return self.add(_simpler(chart, self.language) | {"marks": marks} | axes)


def pooled(frames: list[Frame], language: str) -> dict[str, Any]:
    pool = _Pool(language)
    rows = [
        {name: value for name, value in vars(frame).items() if value}
        | {"charts": [pool.add_chart(chart) for chart in frame.charts]}
        for frame in frames
    ]
    return {"frames": rounded(rows, language), "pool": [json.loads(item) for item in pool.places]}
