"""What all the genes of a sample share, such as its depth or brightness, is no regulation."""

import numpy as np

from arac._support.messages import AracWarning, warn
from arac._support.types import Floats, Indices, Mask
from arac.mi.correlation import standardise
from arac.prepare.groups import centred, components, match_groups, some_genes

LEAST_MEASURED = 20  # genes, to tell a sample's level from
NEAR_FLOOR = 3.0  # on a log scale: about ten reads
SHOWS = 0.2  # a correlation between all genes begins to give edges at this ÷ √samples
TOGETHER = 0.3  # a mean correlation between all genes that regulation seldom reaches


def even_out(
    X: Floats, rng: "np.random.Generator", suspected: bool, group: Indices | None = None
) -> tuple[Floats, Mask, list[AracWarning]]:
    """Make the samples of a log table comparable. Also gives the genes near a limit, and the steps taken.

    Unless a level is `suspected`, it must stand out from the dependence that the genes have anyway. In a
    normalised table it does not, and what is left of it there is biology.
    """
    floor, ceiling = _at_limit(X), _at_limit(-X)
    limited, steps = floor | ceiling, []
    level, Y = X.mean(axis=0), X
    if len(measured := X[limited.mean(axis=1) <= 0.1]) >= LEAST_MEASURED:
        measured = some_genes(measured)
        level = sample_levels(measured)
        if _links_genes(level, measured, 0 if suspected else _typical_dependence(measured - level) / 2):
            Y = _shifted(X, level, limited.sum(axis=1) == 0, group)
            steps.append(warn("prepared_levels", spread=float(np.ptp(level))))
    if not limited.any():
        return Y, limited[:, 0], steps

    # A value at a limit says only "at most" or "at least". Any order among such values is the samples' own,
    # and so the same in every gene.
    Y = np.where(ceiling, np.maximum(Y, X).max(axis=1, keepdims=True), Y)
    Y = np.where(floor, np.minimum(Y, X).min(axis=1, keepdims=True), Y)
    if not steps and any(np.ptp(X[row, floor[row]]) for row in np.flatnonzero(floor.any(axis=1))):
        steps.append(warn("prepared_floor", values=int(floor.sum())))

    # A deep sample detects what a shallow one misses, and no shift mends that.
    limit = _detection_limits(Y, floor)
    uneven = limit.std() > 0.1
    near = uneven & floor.any(axis=1) & (np.median(Y, axis=1) < np.median(limit) + NEAR_FLOOR)
    low = (near | (limited.mean(axis=1) > 0.05)) & (np.ptp(Y, axis=1) > 0)
    if low.sum() > 1 and (uneven or _links_genes(limited[low].mean(axis=0), limited[low] * 1.0, 0)):
        Y[low] = _match_depths(Y[low], floor[low], level - _detection_limits(X, floor), limit, rng)
        steps.append(warn("prepared_low_genes", genes=int(low.sum())))
    return Y, low, steps


def sample_levels(X: Floats) -> Floats:
    """How far each sample's typical gene lies from its usual level: the log of the median of ratios."""
    departures = X - np.median(X, axis=1, keepdims=True)
    level = np.median(departures, axis=0)
    # A large regulon drags the median its way, and all the other genes would seem to move against it.
    rest = departures - level
    rest -= rest.mean(axis=1, keepdims=True)
    patterns = components(rest)
    level += np.median(rest @ patterns.T, axis=0) @ patterns
    return np.asarray(level - level.mean())


def moving_together(X: Floats) -> bool:
    """Whether most of the genes rise and fall together."""
    return len(X) >= 10 and bool(standardise(some_genes(X)).mean(axis=0).var() - 1 / len(X) > TOGETHER)


def _links_genes(level: Floats, X: Floats, beyond: float) -> bool:
    """Whether `level` varies more than a mean of independent genes would, by enough to show as edges."""
    own = float(np.median(X.var(axis=1)))
    return bool(level.var() > own * (2 / len(X) + max(beyond, SHOWS / len(level) ** 0.5)) > 0)


def _typical_dependence(X: Floats) -> float:
    """The size of a typical correlation between two of the genes, beyond what chance gives."""
    Z, n = standardise(X), X.shape[1]
    r = np.concatenate([(Z * np.roll(Z, len(Z) * k // 5, axis=0)).mean(axis=1) for k in (1, 2)])
    return float(max(0, np.median(r * r) / 0.455 - 1.5 / n) ** 0.5)  # 0.455 is the median of χ²(1)


def _shifted(X: Floats, level: Floats, free: Mask, group: Indices | None) -> Floats:
    """X less `level`. A `free` gene that plainly follows it more, or less, is shifted by its own slope."""
    Y, n = X - level, len(level)
    # Where one group was sequenced deeper, any gene that differs between the groups would seem to follow.
    within, level_within = (Y, level) if group is None else (centred(Y, group), centred(level, group))
    r = standardise(within) @ standardise(level_within) / n
    slope = np.where(free & (abs(r) > 3 / n**0.5), r * within.std(axis=1) / max(level_within.std(), 1e-9), 0)
    return np.asarray((Y - np.outer(slope, level)).round(9))


def _match_depths(X: Floats, floor: Mask, depth: Floats, limit: Floats, rng: "np.random.Generator") -> Floats:
    """Compare each gene only among samples of about the same depth."""
    n = len(depth)
    group = depth.round(9).argsort(kind="stable").argsort() * max(2, round(n**0.5 / 2.5)) // n
    # Within a group, one read still stands a little higher in a shallower sample. Noise hides that order.
    spread = np.array([limit[group == label].std() for label in range(group.max() + 1)])[group]
    noisy = X + 2 * spread * 4.0 ** -np.maximum(X - limit, 0) * rng.standard_normal(X.shape)
    return match_groups(X, group, rng, by=np.where(floor, -np.inf, noisy))


def _at_limit(X: Floats) -> Mask:
    """The values that are a sample's lowest, or a gene's lowest, more often than rounding explains."""
    of_sample, of_gene = X.min(axis=0) == X, X.min(axis=1, keepdims=True) == X
    of_sample &= of_sample.sum(axis=0) > 2
    of_gene &= of_gene.sum(axis=1, keepdims=True) > max(4, X.shape[1] / 50)
    return np.asarray(of_sample | of_gene)


def _detection_limits(X: Floats, floor: Mask) -> Floats:
    """For each sample, the mean of its lowest few values above the floor."""
    few = 1 + len(X) // 200
    return np.asarray(np.partition(np.where(floor, X.max(), X), few, axis=0)[:few].mean(axis=0))
