"""A widget's module, which turns the states of its controls into a frame."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from sitegen.kernel.shell import compile_source
from sitegen.kit.controls import Control, Dragged, History, Pick, Picks
from sitegen.kit.keys import write_key
from sitegen.kit.marks import Mark
from sitegen.kit.widgets import Chart, Frame
from sitegen.kit.words import Text

States = dict[str, Any]  # by control


class WidgetError(Exception):
    """A fault that shows only after the widget's own code has returned."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class Widget:
    def __init__(self, names: dict[str, Any]) -> None:
        for name in ("TITLE", "CONTROLS", "frame"):
            if name not in names:
                raise ValueError(f"a widget must define {name}")
        self.title, self.function = names["TITLE"], names["frame"]
        self.controls: dict[str, Control] = {control.name: control for control in names["CONTROLS"]}
        if len(self.controls) < len(names["CONTROLS"]):
            raise ValueError("two of its controls have the same name")
        for name, control in self.controls.items():
            for other in (*getattr(control, "reset_by", ()), *getattr(control, "remembers", ())):
                if other == name or other not in self.controls:
                    raise ValueError(f'control "{name}" names "{other}", which is not another of CONTROLS')
        self.start: States = {name: control.start for name, control in self.controls.items()}
        self.line: int = getattr(getattr(self.function, "__code__", None), "co_firstlineno", 1)
        self.latest: States | None = None  # that `frame` was called for

    def settings(self, states: States) -> dict[str, Any]:
        return {
            name: control.read(states[name], [self.controls[other] for other in control.remembers])
            if isinstance(control, History)
            else control.read(states[name])
            for name, control in self.controls.items()
        }

    def frame(self, states: States) -> Frame:
        """The widget's frame, with each chart's marks in one list and each handle in its place."""
        self.latest = states
        frame = self.function(**self.settings(states))
        if not (isinstance(frame, Frame) and frame.sentence and frame.charts):
            raise WidgetError(self.line, "frame() must return Frame([charts], sentence)")
        if frame.found and not isinstance(frame.found, Text | str):
            raise WidgetError(
                self.line, "`found` takes the words to show, as in found=WORDS if done else None"
            )
        charts = [self._chart(chart, states) for chart in frame.charts]
        disabled = [write_key(key) for key in frame.disabled]
        return replace(frame, charts=charts, found=frame.found or None, disabled=disabled)

    def _chart(self, chart: Chart, states: States) -> Chart:
        placed = replace(chart, marks=[self._mark(mark, states) for mark in chart.all_marks()])
        placed._line = chart._line
        return placed

    def _mark(self, mark: Mark, states: States) -> Mark:
        name = mark.options.get("pick")
        if name and not isinstance(self.controls.get(name), Pick | Picks | History):
            raise WidgetError(mark._line, f'CONTROLS has no Pick, Picks or History called "{name}"')
        if mark.type != "handles":
            return mark
        options = dict(mark.options)
        control, at = self.controls.get(options["drag"]), options.pop("at")
        if not isinstance(control, Dragged):
            raise WidgetError(
                mark._line, f'CONTROLS has no Points, VLine or HLine called "{options["drag"]}"'
            )
        if at is not None and control.kind != "points":
            at = [(at, 0) if control.kind == "vline" else (0, at)]
        places = np.array(states[control.name] if at is None else at, dtype=float)
        count = len(control.start)
        if places.shape != (count, 2) or len(mark.channels.get("fill", places)) != count:
            raise WidgetError(
                mark._line, f'"{control.name}" has {count} handles. Give a place or colour to each'
            )
        axes = {"points": "xy", "vline": "x", "hline": "y"}[control.kind]
        columns = {axis: places[:, "xy".index(axis)].tolist() for axis in axes}
        options["moved"] = at is not None
        return replace(mark, channels=mark.channels | columns, options=options)


def load(source: str) -> Widget:
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile_source(source, "source"), names)
    return Widget(names)


def marks_of(frame: Frame) -> Iterator[Mark]:
    return (mark for chart in frame.charts for mark in chart.all_marks())


def offered(frame: Frame, control: Control) -> list[str]:
    """The keys that a student can press or pick for `control`, on this frame."""
    buttons = [key for key, _ in getattr(control, "buttons", ()) if key not in frame.disabled]
    marks = [mark for mark in marks_of(frame) if mark.options.get("pick") == control.name]
    return buttons + [key for mark in marks for key in mark.channels["keys"]]
