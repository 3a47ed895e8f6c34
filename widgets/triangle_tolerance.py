"""Three sides of a triangle to drag, and the MI that the tolerance asks of the weakest."""

import numpy as np
from numpy.typing import NDArray

from arac import dpi
from sitegen.kit import Axis, Chart, Frame, Points, Slider, Text, handles, labels, rects, vline

SIDES = [("A", "B"), ("B", "C"), ("A", "C")]
NAMES = ["–".join(side) for side in SIDES]
STEP = 0.05

TITLE = Text(
    en="Find the smallest tolerance that keeps all three sides",
    ko="세 변을 모두 남기는 가장 작은 허용 오차를 찾으십시오",
)
CONTROLS = [
    Points(
        "sides", Text(en="Side", ko="변"), [(0.8, 3), (0.6, 2), (0.42, 1)], x=(0.1, 1), step=0.02, names=NAMES
    ),
    Slider("eps", Text(en="Tolerance (eps)", ko="허용 오차(eps)"), [k / 20 for k in range(21)], start=0),
]


def drops(mi: list[float], eps: float) -> bool:
    """A side that just reaches the line stays, however the product is rounded."""
    return bool(dpi(dict(zip(SIDES, mi, strict=True)), ["A", "B", "C"], eps=min(eps + 1e-9, 1))[1])


def frame(sides: NDArray[np.float64], eps: float) -> Frame:
    mi, rows = sides[:, 0].round(2).tolist(), sides[:, 1]
    weakest, step, strongest = sorted(range(3), key=lambda side: mi[side])
    needed, dropped = (1 - eps) * mi[step], drops(mi, eps)
    colors = ["wrong" if dropped and side == weakest else "main" for side in range(3)]
    marks = [
        rects([needed], mi[step], 0.5, 3.7, "accent", opacity=0.2, tips=[]),
        rects(0, mi, rows - 0.12, rows + 0.12, colors, opacity=0.6, tips=[]),
        vline(mi[step], "muted", label=Text(en="the detour's weaker step", ko="우회로의 약한 변")),
        vline(needed, dashed=False, width=2, label=Text(en="needed to stay", ko="남기 위한 기준")),
        labels(0.02, rows + 0.36, [f"{NAMES[i]}: {mi[i]:.2f}" for i in range(3)], size=13, anchor="start"),
        handles("sides", colors),
    ]
    chart = Chart(
        marks,
        x=Axis(Text(en="MI (bits)", ko="MI (비트)"), domain=(0, 1)),
        y=Axis(domain=(0.5, 3.7), hidden=True),
    )
    sums = f"(1 − {eps:g}) × {mi[step]:.2f} = {needed:.3f}"
    fate = Text(en="is dropped", ko="지워집니다") if dropped else Text(en="stays", ko="남습니다")
    short = 1 - mi[weakest] / mi[step]
    found = Text(
        en=f"{NAMES[weakest]} falls {short:.0%} short of {NAMES[step]}, and eps must cover that proportion. "
        f"The strongest side plays no part: drag {NAMES[strongest]} and see.",
        ko=f"{NAMES[weakest]}는 {NAMES[step]}보다 {short:.0%} 모자라고, eps는 이 비율 이상이어야 합니다. "
        f"가장 강한 변은 상관이 없습니다. {NAMES[strongest]}를 끌어 보십시오.",
    )
    return Frame(
        [chart],
        Text(
            en=f"{NAMES[weakest]} needs {sums} bits. It has {mi[weakest]:.2f}, so it {fate.en}.",
            ko=f"기준은 {sums}비트입니다. {NAMES[weakest]}는 {mi[weakest]:.2f}비트이므로 {fate.ko}.",
        ),
        found=found if eps and not dropped and drops(mi, eps - STEP) else None,
    )
