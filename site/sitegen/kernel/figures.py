"""matplotlib's figures as outputs. Nothing here imports matplotlib before a cell does."""

import base64
import io
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any

from sitegen.kernel.outputs import Outputs

if TYPE_CHECKING:
    from logging import LogRecord

MAX_FIGURES = 20
MAX_VECTOR_POINTS = 5_000


class Figures:
    """Waits on `sys.meta_path` for pyplot, then applies the course's style and takes over `plt.show`."""

    def __init__(self, setup: str, current: Callable[[], Outputs]) -> None:
        self.setup = setup
        self.current = current
        self.style: dict[str, Any] = {}
        self.plt: Any = None
        self.missing_fonts: set[str] = set()

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if name != "matplotlib.pyplot":
            return None
        spec: Any = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_adopt(plt: Any) -> None:
            import logging  # not before matplotlib needs it, since it would slow every start

            execute(plt)
            exec(self.setup, {})
            logging.getLogger("matplotlib.font_manager").addFilter(self._say_once)
            plt.rcParams.update({"svg.hashsalt": "course", "figure.max_open_warning": 0})
            plt.show = plt.Figure.show = lambda *args, **kwargs: self.flush()
            self.plt, self.style = plt, dict(dict.items(plt.rcParams))

        spec.loader.exec_module = execute_and_adopt
        return spec  # type: ignore[no-any-return]

    def _say_once(self, record: "LogRecord") -> bool:
        """matplotlib reports a missing font for every text of every later figure."""
        if record.levelname != "WARNING" or not str(record.msg).startswith("findfont"):
            return True
        asked = record.args[0] if isinstance(record.args, tuple) and "family" in record.msg else []
        families = set(map(str, asked if isinstance(asked, list) else [asked]))
        if new := families - self.missing_fonts:
            self.missing_fonts |= new
            self.current().notice("fontMissing", names=", ".join(sorted(new)))
        return False

    def reset(self) -> None:
        self.missing_fonts.clear()
        if self.plt:
            self.plt.close("all")
            dict.update(self.plt.rcParams, self.style)

    def is_figure(self, value: object) -> bool:
        return isinstance(value, getattr(sys.modules.get("matplotlib.figure"), "Figure", ()))

    def flush(self) -> None:
        try:
            for number in self.plt.get_fignums() if self.plt else ():
                self.show(self.plt.figure(number))
        finally:
            self.discard()

    def discard(self) -> None:
        if self.plt:
            self.plt.close("all")

    def show(self, figure: Any) -> None:
        outputs = self.current()
        outputs.figures += 1
        if outputs.figures > MAX_FIGURES:
            outputs.notice("figuresCapped", figures=MAX_FIGURES)
        else:
            titles = [figure.get_suptitle()]
            titles += [ax.get_title(side) for ax in figure.axes for side in ("left", "center", "right")]
            titles += [label for ax in figure.axes for label in (ax.get_xlabel(), ax.get_ylabel())]
            outputs.show(_image(figure) | {"text/plain": ", ".join(dict.fromkeys(filter(None, titles)))})
        if self.plt:
            self.plt.close(figure)


def _image(figure: Any) -> dict[str, str]:
    """SVG, which is sharp at any size, unless so many points would make it heavy."""
    sizes = [len(c.get_offsets()) + len(c.get_paths()) for ax in figure.axes for c in ax.collections]
    sizes += [len(line.get_xdata()) for ax in figure.axes for line in ax.lines if line.get_marker() != "None"]
    buffer = io.BytesIO()
    if sum(sizes) > MAX_VECTOR_POINTS:
        figure.savefig(buffer, format="png", dpi=240, bbox_inches="tight")
        return {"image/png": base64.b64encode(buffer.getvalue()).decode()}
    figure.savefig(
        buffer, format="svg", dpi=200, bbox_inches="tight", metadata={"Date": None, "Creator": None}
    )
    return {"image/svg+xml": buffer.getvalue().decode()}
