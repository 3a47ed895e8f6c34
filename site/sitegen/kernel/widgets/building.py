"""What the build keeps of a widget: every frame where they are few enough, and else the first."""

import itertools
import json
import math
import traceback
import zlib
from pathlib import Path
from reprlib import Repr
from typing import Any

from sitegen.kernel.widgets.packing import pooled, rounded, to_json
from sitegen.kernel.widgets.trials import try_out
from sitegen.kernel.widgets.widget import Widget, offered
from sitegen.kit.controls import Choice, Pick
from sitegen.kit.widgets import Frame

MAX_FRAMES = 600
SENTENCES = 40  # that the page measures, since the longest need not take the most lines
MAX_KB = 120  # compressed; a reader downloads this before the slider moves


def _every_frame(widget: Widget) -> tuple[dict[str, list[Any]], list[Frame]] | None:
    """Each control's states, and the frame for each combination. A pick's states are whatever is offered."""
    controls = widget.controls.values()
    if not all(isinstance(control, Choice | Pick) for control in controls):
        return None
    states = {c.name: list(range(len(c.shown))) if isinstance(c, Choice) else [c.start] for c in controls}
    frames: dict[tuple[Any, ...], Frame] = {}
    while len(frames) < (count := math.prod(map(len, states.values()))):
        if count > MAX_FRAMES:
            return None
        for combination in itertools.product(*states.values()):
            if combination not in frames:
                frame = frames[combination] = widget.frame(dict(zip(states, combination, strict=True)))
                for pick in (control for control in controls if isinstance(control, Pick)):
                    states[pick.name] = list(dict.fromkeys(states[pick.name] + offered(frame, pick)))
    return states, [frames[combination] for combination in itertools.product(*states.values())]


def _data(widget: Widget, kept: list[Frame], seen: list[Frame], language: str) -> dict[str, Any]:
    def longest(part: str, count: int) -> list[str]:
        texts = dict.fromkeys(rounded(getattr(frame, part) or "", language) for frame in seen)
        return sorted(texts, key=len, reverse=True)[:count]

    about = {"title": widget.title, "controls": widget.controls.values()}
    return {
        **json.loads(to_json(about, language)),
        **pooled(kept, language),
        "longest": {
            "sentences": longest("sentence", SENTENCES),
            "found": longest("found", 1)[0],
            "goal": longest("goal", 1)[0],
        },
    }


def widget_data(widget: Widget, languages: list[str]) -> dict[str, dict[str, Any]]:
    """For each language, a `WidgetData` of web/chart/frames.ts. That of a live widget has no `states`."""
    if finite := _every_frame(widget):
        states, frames = finite
        first = list(itertools.product(*states.values())).index(tuple(widget.start.values()))
        whole = {"states": list(states.values()), "first": first}
        data = {language: _data(widget, frames, frames, language) | whole for language in languages}
        if all(len(zlib.compress(json.dumps(own).encode(), 9)) // 1000 <= MAX_KB for own in data.values()):
            return data
    frames = try_out(widget)
    return {language: _data(widget, frames[:1], frames, language) | {"first": 0} for language in languages}


def circumstances(widget: Widget | None, error: BaseException) -> str:
    """To end a fault's message: the line of a helper module, and the settings that bring the fault about."""
    steps = [(Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(error.__traceback__)]
    helpers = [f" (at {path.name}:{line})" for path, line in steps if path.is_relative_to(Path.cwd())]
    if not widget or not widget.latest:
        return "".join(helpers[-1:])
    brief = Repr()
    brief.maxlist, brief.maxother = 12, 200
    settings = ", ".join(
        f"{name}={brief.repr(value.tolist() if hasattr(value, 'tolist') else value)}"
        for name, value in widget.settings(widget.latest).items()
    )
    return f"{''.join(helpers[-1:])}. This happens in frame({settings})"
