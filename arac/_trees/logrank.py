"""The split rule of a survival tree: the largest log-rank statistic between the two children.

The statistic is (observed − expected)² / variance for the left child. Both parts can be updated as
patients cross from right to left, so all the cuts of n patients take n · log n steps:

- observed − expected is the sum over the left child of event − H(own time), where H is the node's
  Nelson–Aalen curve;
- the variance is Σ over times of c · (at risk on the left) · (at risk on the right), with
  c = d (n − d) / (n² (n − 1)). Two patients are at risk together until the earlier one leaves, so it is
  also Σ over left-right pairs of min(C_i, C_j), where C is c summed up to a patient's own time.
"""

from collections.abc import Callable

import numpy as np

from arac._support.types import Floats, Indices, Ints, Mask
from arac._trees.level import Level, group_order

UNIT = 2.0**40  # sums are kept as whole multiples of 1 / UNIT, which makes them exact


class LogRankSplit:
    """`slot` is the place of each patient's time among the different times."""

    def __init__(self, event: Mask, slot: Indices) -> None:
        self.event, self.slot = event, slot
        self.sequence = np.argsort(slot, kind="stable")
        is_event_time = np.bincount(slot, event) > 0
        self.event_times_from = np.cumsum(is_event_time[::-1])[::-1]

    def risk_sets(self, level: Level) -> tuple[Floats, Floats]:
        """Events and number at risk at each entry's time. Of tied entries, the first gets the events."""
        slot = self.slot[level.sample]
        is_first = np.append(True, slot[1:] != slot[:-1])
        is_first[level.start] = True
        first = np.flatnonzero(is_first)
        d = np.zeros(len(slot))
        d[first] = np.add.reduceat(level.weight * self.event[level.sample], first)
        return d, level.spread(level.draws) - level.running(level.weight) + level.weight

    def describe(self, level: Level) -> tuple[Floats, Floats]:
        """The risk score, which is H summed over the data's event times, and the number of events."""
        d, n = self.risk_sets(level)
        risk = level.total(d / n * self.event_times_from[self.slot[level.sample]])
        return risk[:, None], level.total(d)

    def scorer(self, level: Level, value: Floats) -> Callable[[Indices], Floats]:
        d, n = self.risk_sets(level)
        H = level.running(np.rint(d / n * UNIT).astype(np.int64))
        C = level.running(np.ceil(d * (n - d) / (n * n * np.maximum(n - 1, 1)) * UNIT).astype(np.int64))
        residual = level.balanced(level.weight * (self.event[level.sample] * UNIT - H))
        w = level.weight.astype(np.int64)
        # Σ w_j · min(C_i, C_j) over the others in i's node. Entries are in order of time, and so of C.
        with_all = level.running(w * C) + C * (level.spread(level.total(w)) - level.running(w) - w)

        def score(order: Indices) -> Floats:
            # On crossing over, a patient pairs up with all on the right and parts from all on the left.
            change = w * (with_all - 2 * _with_earlier(level, order, w, C))
            variance = np.take_along_axis(change, order, axis=1).cumsum(axis=1)
            excess = np.square(residual[order].cumsum(axis=1), dtype=np.float64)
            return np.where(variance > 0, excess / variance, -1.0)

        return score


def _with_earlier(level: Level, order: Indices, w: Ints, C: Ints) -> Ints:
    """For each row of `order` and entry i: Σ w_j · min(C_i, C_j) over the j that precede i in its node.

    Halve each node by time, then halve the halves, and so on. Every pair is parted exactly once, and
    at that moment its minimum is known to be the C of the one in the earlier half.
    """
    start = level.spread(level.start)
    place = np.arange(len(start)) - start
    row_start = np.arange(len(order))[:, None] * len(start)
    # What belongs to an entry moves as one record, which costs a quarter of moving four arrays.
    records = np.stack([place, w, C, np.zeros_like(C)], axis=-1).take(order, axis=0)
    for bit in reversed(range(int(level.size.max() - 1).bit_length())):
        # A part is named by its first entry.
        part = start + (records[..., 0] & -(2 << bit))
        records = records.reshape(-1, 4).take(group_order(part, len(start)) + row_start, axis=0)
        own_place, own_w, own_C, sums = np.moveaxis(records, -1, 0)
        part, is_late = start + (place & -(2 << bit)), (own_place >> bit) & 1
        early_C = own_C * (1 - is_late)
        sums += is_late * _before(own_w * early_C, part) + early_C * _before(own_w * is_late, part)
    by_entry = np.empty(order.size, dtype=np.int64)
    by_entry[(row_start + start + records[..., 0]).astype(np.intp)] = records[..., 3]
    return by_entry.reshape(order.shape)


def _before(values: Ints, part: Indices) -> Ints:
    """The sum of the values that precede each one in its part."""
    sums = values.cumsum(axis=1)
    sums -= values
    sums -= sums[0][part]  # every row holds the same parts, so the same sums at their starts
    return sums
