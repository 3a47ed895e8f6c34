"""Regulons: a regulator's targets, what they say about its activity, and whether that differs by group."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from arac._support import checks
from arac._support.labels import aligned
from arac._support.messages import AracError, warn
from arac._support.names import match_names, named_matrix, regulator_rows, some
from arac._support.samples import categories
from arac._support.types import Edge, Floats
from arac.mi.correlation import standardise
from arac.mi.ranks import rank_transform
from arac.network.edges import edge_list
from arac.network.thresholds import adjusted_p_values

SIGN_Z = 2.576  # a rank correlation has a sign when it differs from 0 at the 1% level
BLOCK_VALUES = 2**18
CONTROL_WORDS = {
    *("control", "controls", "ctrl", "normal", "healthy", "untreated", "vehicle", "placebo", "mock"),
    *("baseline", "wt", "wild", "wildtype", "0", "no", "false", "정상", "정상군", "대조", "대조군"),
}


@dataclass(frozen=True, eq=False)
class Enrichment:
    """One regulator's test, which unpacks as `difference, z, p, null`.

    `difference` is the mean activity in `group` minus that in `reference`. `z` and the two-sided `p` hold it
    against `null`. `p_adjusted` allows for the number of regulators (Benjamini–Hochberg).
    """

    difference: float
    z: float
    p: float
    null: Floats = field(repr=False)
    p_adjusted: float
    group: object
    reference: object

    def __iter__(self) -> Iterator[Any]:
        return iter((self.difference, self.z, self.p, self.null))

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self)[index]


def regulons(
    genes: Iterable[str], X: ArrayLike, tfs: Iterable[str], edges: Iterable[Edge]
) -> dict[str, dict[str, int]]:
    """`{regulator: {target: sign}}` for the regulators that have edges, from the largest regulon down.

    The sign is that of Spearman's correlation: +1, −1, or 0 when it is too weak to tell, as for a U.
    It describes the data, and is no proof of activation or repression. An edge between two regulators
    has no direction, so each is in the other's regulon.
    """
    names, matrix = named_matrix(genes, X)
    regulators = {names[row] for row in regulator_rows(names, tfs)}
    links = edge_list(edges, "edges")
    z = dict(zip(names, standardise(rank_transform(matrix)), strict=True))
    linked = sorted({gene for edge in links for gene in edge})
    spelt = match_names(linked, names)
    if absent := [gene for gene in linked if gene not in spelt]:
        raise AracError("targets_absent", names=some(absent))
    links = [(spelt[a], spelt[b]) for a, b in links]
    found: dict[str, dict[str, int]] = {}
    for tf, target in sorted({link for a, b in links for link in ((a, b), (b, a)) if link[0] in regulators}):
        rho = float(z[tf] @ z[target]) / matrix.shape[1]
        clear = abs(rho) * (matrix.shape[1] - 1) ** 0.5 > SIGN_Z
        found.setdefault(tf, {})[target] = int(np.sign(rho)) if clear else 0
    return dict(sorted(found.items(), key=lambda item: -len(item[1])))


def activity(
    genes: Iterable[str], X: ArrayLike, regulons: Mapping[str, Mapping[str, float]]
) -> dict[str, Floats]:
    """Each regulator's activity in each sample: the mean over its signed targets of sign × z-score.

    The regulator's own expression is not used. Pass `X` on a log scale, so that no outlier rules the mean.
    Targets that were not measured are left out, with a warning.
    """
    names, matrix = named_matrix(genes, X)
    if not isinstance(regulons, Mapping) or not all(isinstance(one, Mapping) for one in regulons.values()):
        raise AracError("not_regulons")
    z = dict(zip(names, standardise(matrix), strict=True))
    wanted = sorted({str(gene) for regulon in regulons.values() for gene in regulon})
    spelt = match_names(wanted, names)
    if absent := [gene for gene in wanted if gene not in spelt]:
        if not spelt:
            raise AracError("targets_absent", names=some(absent))
        warn("targets_left_out", count=len(absent), total=len(wanted), names=some(absent))
    signed = {
        tf: [sign * z[spelt[str(gene)]] for gene, sign in sorted(one.items()) if sign and str(gene) in spelt]
        for tf, one in regulons.items()
    }
    if unsigned := [tf for tf, targets in signed.items() if not targets]:
        warn("regulons_unsigned", names=some(unsigned))
    return {tf: np.mean(targets, axis=0) for tf, targets in signed.items() if targets}


def enrichment(
    genes: Iterable[str],
    X: ArrayLike,
    regulons: Mapping[str, Mapping[str, float]],
    condition: ArrayLike,
    n_perm: int = 1000,
    seed: int = 0,
    *,
    reference: object = None,
) -> dict[str, Enrichment]:
    """Test each regulator's `activity` between two groups of samples, from the largest |z| down.

    `condition` has one of two labels for each sample, and `difference` is the other group minus `reference`.
    By default that is the smaller number (1 minus 0), or the label that names a control, such as "normal".
    The null shuffles the samples' labels. Shuffling genes instead would treat targets as independent, which
    they are not.
    """
    n_perm, rng = (
        checks.whole(n_perm, "n_perm", 10, 100_000),
        np.random.default_rng(checks.seed_sequence(seed)),
    )
    active = activity(genes, X, regulons)
    if not active:
        return {}
    n = np.shape(X)[1]
    groups, code = categories(aligned(condition, "condition", X, "columns"), "condition", n)
    labels = groups.tolist()
    if len(labels) != 2:
        raise AracError("condition_not_two_groups", count=len(labels), labels=some(labels))
    base = _reference(labels, reference)
    A = np.reshape(list(active.values()), (len(active), n))
    contrast = np.where(code == base, -1, 1) / np.bincount(code)[code]
    step = max(1, BLOCK_VALUES // n)
    shuffles = (
        rng.permuted(np.tile(contrast, (min(step, n_perm - done), 1)), axis=1)
        for done in range(0, n_perm, step)
    )
    nulls = np.hstack([A @ shuffled.T for shuffled in shuffles])
    difference = A @ contrast
    z = difference / np.maximum(nulls.std(axis=1), 1e-9)
    p = ((np.abs(nulls) >= np.abs(difference)[:, None] - 1e-9).sum(axis=1) + 1) / (n_perm + 1)
    adjusted, compared = adjusted_p_values(p), (labels[1 - base], labels[base])
    tests = {
        tf: Enrichment(difference.item(i), z.item(i), p.item(i), nulls[i], adjusted.item(i), *compared)
        for i, tf in enumerate(active)
    }
    return dict(sorted(tests.items(), key=lambda item: (-round(abs(item[1].z), 9), item[0])))


def _reference(labels: list[object], reference: object) -> int:
    """Which of two sorted labels the other is compared with. The alphabet never decides."""
    if reference is not None:
        chosen = [label == reference for label in labels]
    elif isinstance(labels[0], str):
        words = (re.findall(r"[^\W_]+(?:\.\d+)?", str(label).casefold()) for label in labels)
        chosen = [not CONTROL_WORDS.isdisjoint(own) and {"not", "non"}.isdisjoint(own) for own in words]
    else:
        return 0
    if sum(chosen) != 1:
        raise AracError("condition_reference", first=repr(labels[0]), second=repr(labels[1]))
    return chosen.index(True)
