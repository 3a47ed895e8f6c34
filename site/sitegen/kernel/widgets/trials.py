"""Plays a live widget as students will: each control at its ends, and then moves at random."""

import itertools
import random
from collections.abc import Iterator
from typing import Any

from sitegen.kernel.widgets.packing import to_json
from sitegen.kernel.widgets.stillness import Stillness
from sitegen.kernel.widgets.widget import States, Widget, WidgetError, marks_of, offered
from sitegen.kit.controls import Choice, Control, Counts, Dragged, History, Pick, Picks
from sitegen.kit.widgets import Frame

WALKS, MOVES = 4, 20
MOST_AT_ENDS = 24  # of the handles or picks of one control


def _changed(widget: Widget, states: States, name: str, state: Any) -> States:
    reset = {c.name: c.start for c in widget.controls.values() if name in getattr(c, "reset_by", ())}
    return states | reset | {name: state}


def _picked(control: Control, states: States, key: str) -> Any:
    """The control's state after a press or a pick, as web/widget/controls.ts makes it."""
    state = states[control.name]
    if isinstance(control, History):
        return [*state, [key, *(states[name] for name in control.remembers)]][: control.limit]
    if isinstance(control, Picks):
        return [k for k in state if k != key] if key in state else [*state, key][-(control.most or 0) :]
    return key


def _counts_at_ends(control: Counts) -> Iterator[list[list[int]]]:
    """Everything in one cell, and every cell as full as it goes."""
    rows, columns = range(len(control.rows)), range(len(control.columns))
    total = sum(map(sum, control.start))
    if not control.move:
        yield [[control.most for _ in columns] for _ in rows]
    for cell in itertools.product(rows, columns):
        for count in [total] if control.move else [1, control.most]:
            if count <= control.most:
                yield [[count * ((i, j) == cell) for j in columns] for i in rows]


def _ends(control: Control, states: States, frame: Frame) -> Iterator[Any]:
    if isinstance(control, Choice):
        yield from range(len(control.shown)) if control.kind == "menu" else (0, len(control.shown) - 1)
    elif isinstance(control, Dragged):
        start = control.start
        for corner in itertools.product(*(bounds or [None] for bounds in control.bounds)):
            there = [[old if new is None else new for old, new in zip(p, corner, strict=True)] for p in start]
            yield there
            yield from ([*start[:i], there[i], *start[i + 1 :]] for i in range(len(start))[:MOST_AT_ENDS])
    elif isinstance(control, Counts):
        yield from _counts_at_ends(control)
    elif isinstance(control, Pick | Picks | History):
        keys = offered(frame, control)
        yield from (_picked(control, states, key) for key in keys[:MOST_AT_ENDS])
        if isinstance(control, Picks):
            yield from ([], list(dict.fromkeys(keys))[: control.most])


def _at_random(control: Control, states: States, frame: Frame, rng: random.Random) -> Any:
    state = states[control.name]
    if isinstance(control, Choice):
        return rng.randrange(len(control.shown))
    if isinstance(control, Dragged):
        state = [list(place) for place in state]
        place = rng.choice(state)
        for axis, (bounds, step) in enumerate(zip(control.bounds, control.step, strict=True)):
            if bounds:
                value = rng.choice([*bounds, rng.uniform(*bounds), rng.uniform(*bounds)])
                place[axis] = min(max(round(value / step) * step if step else value, bounds[0]), bounds[1])
        return state
    if isinstance(control, Counts):
        table = [list(row) for row in state]
        for change in [-control.step, control.step] if control.move else [rng.choice([-1, 1]) * control.step]:
            rng.choice(table)[rng.randrange(len(control.columns))] += change
        counts = [count for row in table for count in row]
        return table if min(counts) >= 0 and 0 < max(counts) <= control.most else state
    keys = offered(frame, control)
    return _picked(control, states, rng.choice(keys)) if keys else state


def try_out(widget: Widget) -> list[Frame]:
    """The frames that were tried, beginning with the first. Raises the first fault."""
    stillness, frames, rng = Stillness(widget), [], random.Random(0)
    controls = list(widget.controls.values())

    def play(states: States) -> Frame:
        frames.append(widget.frame(states))
        stillness.check(states, frames[-1])
        return frames[-1]

    def try_ends(states: States, frame: Frame, controls: list[Control]) -> None:
        for control in controls:
            for state in _ends(control, states, frame):
                play(_changed(widget, states, control.name, state))

    first = play(widget.start)
    as_it_began = to_json(first, "en")
    try_ends(widget.start, first, controls)
    for history in (control for control in controls if isinstance(control, History)):
        for favourite in [None, *(key for key, _ in history.buttons)]:  # pressed whenever it can be
            states, frame = widget.start, first
            for _ in range(history.limit):
                for name in history.remembers:
                    state = _at_random(widget.controls[name], states, frame, rng)
                    frame = play(states := _changed(widget, states, name, state))
                if keys := offered(frame, history):
                    state = _picked(history, states, favourite if favourite in keys else rng.choice(keys))
                    frame = play(states := _changed(widget, states, history.name, state))
            try_ends(states, frame, [c for c in controls if isinstance(c, Choice | Dragged)])
    for _ in range(WALKS if controls else 0):
        states, frame = widget.start, first
        for control in rng.choices(controls, k=MOVES):
            state = _at_random(control, states, frame, rng)
            frame = play(states := _changed(widget, states, control.name, state))
    if to_json(play(widget.start), "en") != as_it_began:
        cause = (
            "the same settings give another frame. Seed random numbers inside frame(), and change no global"
        )
        raise WidgetError(widget.line, cause)
    _check_all_drawn(widget, frames)
    return frames


def _check_all_drawn(widget: Widget, frames: list[Frame]) -> None:
    drawn = {
        mark.options.get(use) for frame in frames for mark in marks_of(frame) for use in ("drag", "pick")
    }
    widget.latest = None
    for name, control in widget.controls.items():
        if name not in drawn and isinstance(control, Dragged):
            raise WidgetError(widget.line, f'no chart shows "{name}". Add handles("{name}") to its marks')
        if isinstance(control, Pick | Picks | History) and not (
            name in drawn or vars(control).get("buttons")
        ):
            raise WidgetError(
                widget.line, f'nothing can be picked for "{name}". Add .pick("{name}") to a mark'
            )
