"""Survival outcomes: a time, and whether the event happened then or the patient was censored."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.labels import aligned
from arac._support.messages import AracError
from arac._support.samples import complete, same_length
from arac._support.types import Floats, Mask


def in_days(time: ArrayLike) -> ArrayLike:
    """Durations (timedeltas) as numbers of days. Anything else stays as it is."""
    with suppress(TypeError, ValueError):  # what cannot be converted is refused later, by `complete`
        array = np.asarray(time)
        if array.size and isinstance(array.flat[0], timedelta | np.timedelta64):
            spans = array.astype("m8[us]") if array.dtype == object else array
            return np.asarray(spans / np.timedelta64(1, "D"))
    return time


def outcome(event: ArrayLike, time: ArrayLike) -> tuple[Mask, Floats]:
    """Checked events and times."""
    flags, time = complete(event, "event", 1), complete(in_days(aligned(time, "time", event)), "time", 1)
    same_length("time", len(time), len(flags))
    if (odd := (flags != 0) & (flags != 1)).any():
        raise AracError("survival_event", value=f"{flags[odd][0]:g}")
    if time.min() < 0:
        raise AracError("survival_negative_time", value=f"{time.min():g}")
    return flags == 1, time


def unpack(y: ArrayLike) -> tuple[Mask, Floats]:
    """Checked events and times from the array that `Surv` makes."""
    if not isinstance(y, np.ndarray) or len(y.dtype.names or ()) != 2:
        raise AracError("survival_y")
    return outcome(*(y[name] for name in y.dtype.names or ()))


class Surv:
    """Makes the `y` of a survival forest: an array with an event field and a time field."""

    @staticmethod
    def from_arrays(
        event: ArrayLike, time: ArrayLike, name_event: str = "event", name_time: str = "time"
    ) -> NDArray[np.void]:
        """`event` is True or 1 where the event was seen at `time`, False or 0 where follow-up ended."""
        event, time = outcome(event, time)
        y = np.empty(len(time), dtype=[(name_event, np.bool_), (name_time, np.float64)])
        y[name_event], y[name_time] = event, time
        return y

    @staticmethod
    def from_dataframe(event: str, time: str, data: Any) -> NDArray[np.void]:
        """The same, from two named columns of a data frame or a dict."""
        return Surv.from_arrays(data[event], data[time], event, time)
