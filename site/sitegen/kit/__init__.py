"""What a lesson's `checks.py` and a widget import."""

from sitegen.kit.checks import claim, exercise
from sitegen.kit.controls import (
    Counts,
    File,
    History,
    HLine,
    Menu,
    Pick,
    Picks,
    Points,
    Slider,
    Toggle,
    VLine,
)
from sitegen.kit.marks import (
    area,
    bars,
    dots,
    grid,
    handles,
    hbars,
    hline,
    labels,
    line,
    links,
    network,
    rects,
    vline,
)
from sitegen.kit.variants import variants
from sitegen.kit.widgets import Axis, Chart, Frame
from sitegen.kit.words import Text

__all__ = [
    "Axis",
    "Chart",
    "Counts",
    "File",
    "Frame",
    "HLine",
    "History",
    "Menu",
    "Pick",
    "Picks",
    "Points",
    "Slider",
    "Text",
    "Toggle",
    "VLine",
    "area",
    "bars",
    "claim",
    "dots",
    "exercise",
    "grid",
    "handles",
    "hbars",
    "hline",
    "labels",
    "line",
    "links",
    "network",
    "rects",
    "variants",
    "vline",
]
