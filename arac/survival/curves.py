"""The Kaplan–Meier and Nelson–Aalen curves."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.samples import complete
from arac._support.types import Floats, Indices
from arac.survival.outcome import in_days, outcome


class RiskTable(NamedTuple):
    """At each different time: how many were still followed just before it, had the event, were censored."""

    time: Floats
    at_risk: Indices
    events: Indices
    censored: Indices


class StepFunction:
    """A step curve: `y[i]` holds from time `x[i]` until the next time.

    `curve(t)` reads it at any times; after the last time it keeps its last value. `x, y = curve`
    unpacks it, and `plt.step(*curve, where="post")` draws it.
    """

    def __init__(self, x: Floats, y: Floats, start: float) -> None:
        self.x, self.y, self._start = x, y, start

    def __call__(self, t: ArrayLike) -> Floats:
        times = complete(np.ravel(in_days(t)), "t", 1)
        steps = np.searchsorted(self.x, times, side="right").reshape(np.shape(t))
        return np.append(self._start, self.y)[steps]

    def __iter__(self) -> Iterator[Floats]:
        return iter((self.x, self.y))

    def __repr__(self) -> str:
        return f"StepFunction(x={self.x!r}, y={self.y!r})"


def risk_table(event: ArrayLike, time: ArrayLike) -> RiskTable:
    """Count who is at risk at each time. Someone censored at time t is still at risk at t."""
    event, time = outcome(event, time)
    times, slot, leaving = np.unique(time, return_inverse=True, return_counts=True)
    events = np.bincount(slot[event], minlength=len(times))
    return RiskTable(times, np.cumsum(leaving[::-1])[::-1], events, leaving - events)


def kaplan_meier(event: ArrayLike, time: ArrayLike) -> StepFunction:
    """The chance of being free of the event: S(t) = Π (1 − events / at risk), over times up to t."""
    table = risk_table(event, time)
    return StepFunction(table.time, np.cumprod(1 - table.events / table.at_risk, dtype=float), start=1.0)


def nelson_aalen(event: ArrayLike, time: ArrayLike) -> StepFunction:
    """The cumulative hazard: H(t) = Σ events / at risk, over times up to t."""
    table = risk_table(event, time)
    return StepFunction(table.time, np.cumsum(table.events / table.at_risk), start=0.0)
