"""Harrell's C-index: how often does the patient with the higher risk score have the event first?"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.labels import aligned
from arac._support.messages import AracError
from arac._support.samples import complete, same_length
from arac.survival.outcome import outcome

ROWS = 128  # events compared with all later patients in one go


class Concordance(NamedTuple):
    """The C-index and the pairs behind it. `tied_time` counts an event and a censoring at one time."""

    cindex: float
    concordant: int
    discordant: int
    tied_risk: int
    tied_time: int


def concordance_index_censored(
    event_indicator: ArrayLike, event_time: ArrayLike, estimate: ArrayLike, tied_tol: float = 1e-8
) -> Concordance:
    """Score the risks in `estimate`: 0.5 is chance and 1 is a perfect order. `[0]` is the C-index.

    A pair counts if one patient had the event and the other is known to have lasted longer (or was
    censored at that very time). Risks within `tied_tol` of each other earn half a point.
    """
    event_time = aligned(event_time, "time", event_indicator)
    estimate = aligned(aligned(estimate, "estimate", event_time), "estimate", event_indicator)
    event, time = outcome(event_indicator, event_time)
    risk = complete(estimate, "estimate", 1)
    same_length("estimate", len(risk), len(time))
    order = np.lexsort((~event, time))  # by time; at one time, events first
    event, time, risk = event[order], time[order], risk[order]

    cases = np.flatnonzero(event)
    # A case is compared with everyone after the last event at its own time.
    later = cases[np.searchsorted(time[cases], time[cases], side="right") - 1] + 1
    pairs = int(np.sum(len(time) - later, dtype=np.int64))
    if not pairs:
        raise AracError("survival_no_pairs")
    concordant = discordant = 0
    for first in range(0, len(cases), ROWS):
        own, begin = risk[cases[first : first + ROWS], None], later[first : first + ROWS, None]
        others, counts = risk[later[first] :], np.arange(later[first], len(time)) >= begin
        concordant += int(np.count_nonzero(counts & (others < own - tied_tol)))
        discordant += int(np.count_nonzero(counts & (others > own + tied_tol)))
    tied_risk = pairs - concordant - discordant
    tied_time = int(np.sum(np.searchsorted(time, time[cases], side="right") - later, dtype=np.int64))
    return Concordance((concordant + tied_risk / 2) / pairs, concordant, discordant, tied_risk, tied_time)
