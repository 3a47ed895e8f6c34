"""The log-rank test: do two groups share one survival curve?"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.labels import aligned
from arac._support.messages import AracError
from arac._support.samples import categories
from arac._support.types import Floats, Indices
from arac.survival.curves import risk_table
from arac.survival.outcome import outcome, unpack


class LogRank(NamedTuple):
    """χ² with one degree of freedom, its p, and each group's events (groups in sorted order)."""

    statistic: float
    p_value: float
    observed: Indices
    expected: Floats


def logrank(event: ArrayLike, time: ArrayLike, group: ArrayLike) -> LogRank:
    """Compare the two groups that `group` labels: χ² = (observed − expected)² / variance.

    If the groups are alike, the events at each time fall on them in proportion to the numbers at risk.
    The test has little power against curves that cross.
    """
    time = aligned(time, "time", event)
    group = aligned(aligned(group, "group", time), "group", event)
    event, time = outcome(event, time)
    labels, code = categories(group, "group", len(time))
    if len(labels) != 2:
        raise AracError("survival_two_groups", count=len(labels))
    times, n, d, _ = risk_table(event, time)
    first = np.sort(time[code == 0])
    share = (len(first) - np.searchsorted(first, times)) / n
    observed = np.bincount(code[event], minlength=2)
    expected = np.array([np.sum(d * share), np.sum(d * (1 - share))])
    variance = np.sum(d * share * (1 - share) * (n - d) / np.maximum(n - 1, 1))
    statistic = float((observed[0] - expected[0]) ** 2 / variance) if variance > 0 else 0.0
    return LogRank(statistic, math.erfc(math.sqrt(statistic / 2)), observed, expected)


def logrank_gain(left: ArrayLike, right: ArrayLike) -> float:
    """The log-rank statistic between the two sides of a question, each a part of a `Surv` array.

    It is the gain of a survival tree: `best_split(X, y, logrank_gain)`, from `arac.forest`.
    """
    if not np.size(left) or not np.size(right):
        return 0.0
    event, time = unpack(np.concatenate([left, right]))
    return logrank(event, time, np.arange(len(time)) < np.size(left)).statistic
