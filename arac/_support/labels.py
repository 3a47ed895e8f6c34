"""The labels of pandas tables, which decide what belongs to which sample. pandas is never imported."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

import numpy as np

from arac._support.messages import AracError
from arac._support.types import Floats

T = TypeVar("T")


class Labelled(np.ndarray):
    """An array that remembers the labels of the table it came from. Slices and sums of it have none."""

    index: list[str] | None = None
    columns: list[str] | None = None

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else array


def labelled_like(table: object, result: Floats, rows: list[str] | None = None) -> Floats:
    """`result` with the labels of `table`, if it has any, so that the next step can still match by them.

    `rows` names the rows, if they are no longer those of `table`.
    """
    if labels_of(table) is None:
        return result
    view = result.view(Labelled)
    view.index, view.columns = rows or labels_of(table), labels_of(table, "columns")
    return view


def labels_of(table: object, axis: str = "index") -> list[str] | None:
    """The labels along the "index" or "columns" of a Series or DataFrame, and None for anything else."""
    labels = getattr(table, axis, None)  # a list has an `index` too, but that is a method
    return None if labels is None or callable(labels) else [str(label) for label in labels]


def aligned(values: T, name: str, table: object, axis: str = "index") -> T:
    """`values`, one for each sample, in the order of `table`: `aligned(batch, "batch", X, "columns")`."""
    return in_order(values, name, labels_of(table, axis))


def in_order(values: T, name: str, wanted: Sequence[str] | None) -> T:
    """A Series in the order of the labels `wanted`, or refused. With no labels on a side, position counts."""
    have = labels_of(values)
    if have is None or wanted is None or have == list(wanted) or by_position(have, wanted):
        return values
    place = {label: i for i, label in enumerate(have)}
    # Row numbers in two orders may be a shuffled column, or a table that was numbered afresh.
    if is_default(have) or is_default(wanted):
        raise AracError("labels_renumbered", name=name)
    if absent := [label for label in wanted if label not in place]:
        raise AracError("labels_absent", name=name, label=absent[0], first=", ".join(have[:3]))
    if len(place) < len(have) or len(set(wanted)) < len(wanted):
        raise AracError("labels_repeat", name=name)
    return cast(T, cast(Any, values).take([place[label] for label in wanted]))


def is_default(labels: Sequence[str]) -> bool:
    """Whether these are the 0, 1, 2, … that pandas gives a table with no labels."""
    return all(label == str(i) for i, label in enumerate(labels))


def by_position(a: Sequence[str], b: Sequence[str]) -> bool:
    """Whether one side has only row numbers, which say nothing about the other side's labels."""
    if is_default(a) or is_default(b):
        return set(a) != set(b)
    return _filtered(a) != _filtered(b) and set(a).isdisjoint(b)


def _filtered(labels: Sequence[str]) -> bool:
    """Whether these are rising numbers, as left when some rows of an unlabelled table are picked."""
    return all(map(str.isdecimal, labels)) and list(labels) == sorted(labels, key=int)
