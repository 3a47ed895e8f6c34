"""What a student can set. Each control gives `frame` the parameter of its name.

The page holds each control's *state* as JSON, and `read` turns that into the parameter's value.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from sitegen.kit.keys import Key, read_key, write_key
from sitegen.kit.words import Words

Bounds = tuple[float, float]
MAX_HISTORY = 1000


class Control:
    """Its attributes, apart from those that begin with `_`, are a `Control` of web/widget/controls.ts."""

    def __init__(self, kind: str, name: str, label: Words, start: Any) -> None:
        self.kind, self.name, self.label, self.start = kind, name, label, start

    def read(self, state: Any) -> Any:
        raise NotImplementedError

    def _require(self, condition: object, complaint: str) -> None:
        if not condition:
            raise ValueError(f'control "{self.name}" {complaint}')


class Choice(Control):
    """One of a fixed list of values. Its state is a position in the list."""

    def __init__(self, kind: str, name: str, label: Words, shown: Mapping[Any, Words], start: Any) -> None:
        super().__init__(kind, name, label, 0)
        self._values, self.shown = list(shown), list(shown.values())
        self._require(start in self._values, f"starts at {start!r}, which is not among its values")
        self.start = self._values.index(start)

    def read(self, state: int) -> Any:
        return self._values[state]


class Slider(Choice):
    """Steps through `values`. A mapping gives the words to show for each."""

    def __init__(
        self, name: str, label: Words, values: Sequence[Any] | Mapping[Any, Words], start: Any
    ) -> None:
        shown = values if isinstance(values, Mapping) else {value: f"{value:g}" for value in values}
        super().__init__("slider", name, label, shown, start)


class Menu(Choice):
    """Chooses one key of `options`; the first, unless `start` says otherwise."""

    def __init__(self, name: str, label: Words, options: Mapping[Any, Words], start: Any = None) -> None:
        super().__init__("menu", name, label, options, next(iter(options)) if start is None else start)


class Toggle(Choice):
    def __init__(self, name: str, label: Words, start: bool = False) -> None:
        super().__init__("toggle", name, label, {False: "", True: ""}, start)


class Dragged(Control):
    """Its state is a list of [x, y]. A coordinate with no bounds stays where it starts."""

    def __init__(
        self, kind: str, name: str, label: Words, start: Any, bounds: Sequence[Bounds | None],
        step: Sequence[float | None], names: Sequence[Words] | None,
    ) -> None:  # fmt: skip
        places = np.array(start, dtype=float)
        super().__init__(kind, name, label, places.tolist())
        self.bounds, self.step, self.names = list(bounds), list(step), names and list(names)
        self._require(places.ndim == 2 and places.shape[1] == 2, "must start as a list of (x, y)")
        self._require(any(bounds), "cannot move. Give it x=(low, high), y=(low, high) or both")
        self._require(names is None or len(names) == len(places), "needs one name for each point")
        self._require(all(size is None or size > 0 for size in step), "needs a step above 0")
        for values, limits in zip(places.T, bounds, strict=True):
            if limits:
                self._require(limits[0] < limits[1], f"has the bounds {limits}. Give the lower one first")
                inside = (limits[0] <= values) & (values <= limits[1])
                self._require(inside.all(), f"starts outside its bounds {limits}")


class Points(Dragged):
    """Points dragged in the directions that have bounds. `frame` gets an array with a row (x, y) each.

    `step` snaps them to a grid: one size, or one for x and one for y. Draw them with `handles(name)`.
    """

    def __init__(
        self, name: str, label: Words, start: Any, *, x: Bounds | None = None, y: Bounds | None = None,
        step: float | tuple[float, float] | None = None, names: Sequence[Words] | None = None,
    ) -> None:  # fmt: skip
        steps = step if isinstance(step, tuple) else (step, step)
        super().__init__("points", name, label, start, (x, y), steps, names)

    def read(self, state: list[list[float]]) -> Any:
        return np.array(state, dtype=float)


class VLine(Dragged):
    """A vertical line that is dragged within `x`. `frame` gets its x. Draw it with `handles(name)`."""

    def __init__(self, name: str, label: Words, start: float, x: Bounds, step: float | None = None) -> None:
        super().__init__("vline", name, label, [(start, 0)], (x, None), (step, None), None)

    def read(self, state: list[list[float]]) -> float:
        return float(state[0][0])


class HLine(Dragged):
    """A horizontal line that is dragged within `y`. `frame` gets its y. Draw it with `handles(name)`."""

    def __init__(self, name: str, label: Words, start: float, y: Bounds, step: float | None = None) -> None:
        super().__init__("hline", name, label, [(0, start)], (None, y), (None, step), None)

    def read(self, state: list[list[float]]) -> float:
        return float(state[0][1])


class Pick(Control):
    """One item of a mark that has `.pick(name)`. `frame` gets its key, or `start` before the first pick.

    A change to a control that is named in `reset_by` puts it back to its start.
    """

    def __init__(self, name: str, label: Words, start: Key = None, *, reset_by: Sequence[str] = ()) -> None:
        super().__init__("pick", name, label, write_key(start))
        self.reset_by = _names(reset_by)

    def read(self, state: str) -> Key:
        return read_key(state)


class Picks(Control):
    """Items that each pick switches on or off. `frame` gets a list of the keys that are on, oldest first.

    With `most` of them on, the next pick switches the oldest off.
    """

    def __init__(
        self, name: str, label: Words, start: Sequence[Key] = (), *, most: int | None = None,
        reset_by: Sequence[str] = (),
    ) -> None:  # fmt: skip
        super().__init__("picks", name, label, [write_key(key) for key in start])
        self.most, self.reset_by = most, _names(reset_by)
        self._require(most is None or most >= max(1, len(start)), "has a `most` below 1, or below its start")

    def read(self, state: list[str]) -> list[Key]:
        return [read_key(key) for key in state]


class History(Control):
    """Presses of `buttons`, and picks of marks that have `.pick(name)`. `frame` gets their keys, in order.

    It takes `limit` of them. If it `remembers` other controls, each entry is a tuple: the key, and then the
    value that each of those had at the time.
    """

    def __init__(
        self, name: str, label: Words, buttons: Mapping[Key, Words] | None = None, *, limit: int = 100,
        reset_by: Sequence[str] = (), remembers: Sequence[str] = (),
    ) -> None:  # fmt: skip
        super().__init__("history", name, label, [])
        self.buttons = [(write_key(key), words) for key, words in (buttons or {}).items()]
        self.limit, self.reset_by, self.remembers = limit, _names(reset_by), _names(remembers)
        self._require(1 <= limit <= MAX_HISTORY, f"needs a limit from 1 to {MAX_HISTORY}")

    def read(self, state: list[list[Any]], remembered: Sequence[Control] = ()) -> list[Any]:
        if not remembered:
            return [read_key(key) for key, *_ in state]
        return [
            (read_key(key), *(control.read(then) for control, then in zip(remembered, rest, strict=True)))
            for key, *rest in state
        ]


class Counts(Control):
    """A small table of counts from 0 to `most`, each with − and +. `frame` gets it as an array of integers.

    With `move`, a student instead moves `step` from one cell to another. The table is never all zeros.
    """

    def __init__(
        self, name: str, label: Words, start: Any, *, rows: Sequence[Words], columns: Sequence[Words],
        most: int = 99, step: int = 1, move: bool = False,
    ) -> None:  # fmt: skip
        table, widest = np.array(start), 5 if move else 3
        super().__init__("counts", name, label, table.tolist())
        self.rows, self.columns, self.most, self.step, self.move = list(rows), list(columns), most, step, move
        self._require(table.shape == (len(rows), len(columns)), "needs a count for each row and column")
        self._require(len(columns) <= widest, f"has over {widest} columns, which a phone cannot show")
        self._require(step >= 1, "needs a step of 1 or more")
        sound = table.dtype.kind in "iu" and table.min() >= 0 and 0 < table.max() <= most
        self._require(sound, f"must start with whole numbers from 0 to {most}, not all of them 0")

    def read(self, state: list[list[int]]) -> Any:
        return np.array(state, dtype=np.intp)


class File(Control):
    """A file of the student's own, which stays on their device. `frame` gets its path, or None before that.

    Each choice has a path of its own, so `functools.cache` may keep what is worked out from it.
    """

    def __init__(self, name: str, label: Words) -> None:
        super().__init__("file", name, label, None)

    def read(self, state: str | None) -> Path | None:
        return next(Path(state).iterdir()) if state else None


def _names(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
