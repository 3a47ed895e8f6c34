from datetime import timedelta

import numpy as np
import pytest

from arac import AracError
from arac.survival import Surv, kaplan_meier

EVENT, DAYS = [1, 0, 1, 1], np.array([1, 2, 30, 400])


@pytest.mark.parametrize(
    "time",
    [DAYS.astype("m8[D]"), DAYS.astype("m8[D]").astype("m8[ns]"), [timedelta(d) for d in DAYS.tolist()]],
)
def test_durations_are_read_as_days(time):
    curve = kaplan_meier(EVENT, time)
    assert curve.x.tolist() == Surv.from_arrays(EVENT, time)["time"].tolist() == DAYS.tolist()
    assert curve(365) == curve(timedelta(365)) == curve(np.timedelta64(52, "W")) == 0.375


@pytest.mark.parametrize(
    ("time", "code"),
    [
        (DAYS.astype("M8[D]"), "array_of_times"),
        (DAYS.astype("m8[M]"), "array_of_times"),
        (np.array([1, 2, 3, "NaT"], "m8[D]"), "array_not_finite"),
    ],
)
def test_dates_and_what_is_no_number_of_days_are_refused(time, code):
    with pytest.raises(AracError) as caught:
        kaplan_meier(EVENT, time)
    assert caught.value.code == code
