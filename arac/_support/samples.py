"""Checks on the measurements and labels that forests, survival curves, EM and batches take."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arac._support.checks import finite, numbers
from arac._support.messages import AracError
from arac._support.types import Floats, Indices

NO_LABEL = {None, "", "nan", "NaN", "NA", "<NA>", "N/A"}  # also what a missing value becomes as text


def complete(values: ArrayLike, name: str, dimensions: int) -> Floats:
    """`values` as floats, with none missing."""
    return np.ascontiguousarray(finite(numbers(values, name, dimensions), name))


def categories(values: ArrayLike, name: str, n: int) -> tuple[NDArray[Any], Indices]:
    """The different labels among n `values`, sorted, and each value's place among them."""
    array = np.asarray(values)
    if array.ndim != 1 or array.dtype.names:
        raise AracError("input_not_labels", name=name)
    same_length(name, len(array), n)
    try:
        # Looked at as objects, since NumPy turns a NaN among strings into the text "nan".
        if any(label in NO_LABEL or label != label for label in np.asarray(values, dtype=object)):
            raise AracError("input_not_labels", name=name)
        return np.unique(array, return_inverse=True)
    except TypeError:
        raise AracError("input_not_labels", name=name) from None


def same_length(name: str, length: int, n: int) -> None:
    if length != n:
        raise AracError("input_length", name=name, length=length, n=n)
