"""A mixture of Gaussians in one dimension: a gene that is off in some samples and on in others."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.checks import whole
from arac._support.messages import AracError, warn
from arac._support.samples import complete
from arac._support.types import Floats

MIN_SD = 1e-3  # of the data's SD. Without a floor, a component on one value has infinite likelihood.
TRIAL_STARTS, TRIAL_STEPS = 20, 20


class MixtureFit(NamedTuple):
    """The fitted components, in order of their means, and the way to them. Row 0 is the start."""

    weights: Floats
    means: Floats
    sds: Floats
    responsibilities: Floats  # samples × k: the chance that each sample came from each component
    history: Floats  # iterations × 3 × k: `weights, means, sds = history[t]`
    log_likelihood: Floats  # one for each row of `history`
    converged: bool

    def density(self, x: ArrayLike, iteration: int = -1) -> Floats:
        """len(x) × k: weight × Gaussian density of each component. A row's sum is the mixture's."""
        return np.exp(_log_density(complete(x, "x", 1), *self.history[iteration])).T


def gaussian_mixture(
    x: ArrayLike, k: int = 2, start: ArrayLike | None = None, tol: float = 1e-8, max_iter: int = 2000
) -> MixtureFit:
    """Fit k Gaussians to the values x, until the log-likelihood per sample gains no more than `tol`.

    EM climbs to the nearest peak of the likelihood. So it tries several starts and keeps the best,
    unless `start` gives the k starting means.
    """
    x, k = complete(x, "x", 1), whole(k, "k", 1, 100)
    max_iter, different = whole(max_iter, "max_iter", 1, 1_000_000), np.unique(x)
    if len(different) < max(k, 2):
        raise AracError("em_few_values", k=k, count=len(different))
    means = np.quantile(different, (np.arange(k) + 0.5) / k) if start is None else complete(start, "start", 1)
    if len(means) != k or len(np.unique(means)) != k:
        raise AracError("em_start", k=k)
    fit = _run_em(x, np.array([np.full(k, 1 / k), means, np.full(k, x.std() / k)]), tol, max_iter)

    if start is None:
        # A component that shrinks onto a point or two raises the likelihood, but is no better fit.
        trials = (_run_em(x, other, tol, TRIAL_STEPS) for other in _starts(np.sort(x), k))
        sound = (trial for trial in trials if _n_collapsed(trial, x) <= _n_collapsed(fit, x))
        if best := max(sound, key=lambda trial: trial.log_likelihood[-1], default=None):
            rival = _run_em(x, best.history[0], tol, max_iter)
            gain = rival.log_likelihood[-1] - fit.log_likelihood[-1]
            # Some start finds a chance clump in any data, so the gain must be worth a component (by BIC).
            if gain > 1.5 * np.log(len(x)) and _n_collapsed(rival, x) <= _n_collapsed(fit, x):
                fit = rival

    if not fit.converged:
        warn("em_not_converged", max_iter=max_iter)
    if fit.sds.min() <= MIN_SD * x.std():
        warn("em_collapsed", mean=f"{fit.means[fit.sds.argmin()]:.4g}")
    return fit


def _run_em(x: Floats, start: Floats, tol: float, max_iter: int) -> MixtureFit:
    """EM from one start: the weights, means and SDs."""
    (weights, means, sds), floor = start, MIN_SD * x.std()
    history: list[Floats] = []
    likelihoods: list[float] = []
    for iteration in range(max_iter + 1):
        # E step, in logarithms, since a far-off sample has density 0 under every component.
        log_density = _log_density(x, weights, means, sds)
        peak = log_density.max(axis=0)
        share = np.exp(log_density - peak)
        total = share.sum(axis=0)
        share /= total
        history.append(np.array([weights, means, sds]))
        likelihoods.append(float(np.sum(peak + np.log(total))))
        converged = iteration > 0 and likelihoods[-1] - likelihoods[-2] <= tol * len(x)
        if converged:
            break
        # M step: each component's size, mean and spread, with the samples weighted by their shares.
        size = share.sum(axis=1)
        if size.min() < 1e-200:
            raise AracError("em_empty_component", mean=f"{means[size.argmin()]:g}")
        weights, means = size / len(x), (share * x).sum(axis=1) / size
        sds = np.maximum(np.sqrt((share * (x - means[:, None]) ** 2).sum(axis=1) / size), floor)

    order = np.argsort(history[-1][1], kind="stable")
    path = np.array(history)[..., order]
    weights, means, sds = path[-1]
    return MixtureFit(weights, means, sds, share[order].T, path, np.array(likelihoods), converged)


def _starts(x: Floats, k: int) -> Iterator[Floats]:
    """Starts whose means are picked from x one by one, far values being likelier (as in k-means++)."""
    rng = np.random.default_rng(0)
    for _ in range(TRIAL_STARTS):
        means, distance = np.empty(k), np.full(len(x), np.ptp(x))
        for j in range(k):
            means[j] = rng.choice(x, p=distance / distance.sum())
            distance = np.minimum(distance, np.abs(x - means[j]))
        nearest = np.abs(x - means[:, None]).argmin(axis=0)
        size = np.bincount(nearest)
        sds = np.sqrt(np.bincount(nearest, distance**2) / size)
        yield np.array([size / len(x), means, np.maximum(sds, MIN_SD * x.std())])


def _n_collapsed(fit: MixtureFit, x: Floats) -> int:
    """How many components hold a single value, or hardly any samples."""
    return int(np.sum((fit.sds <= MIN_SD * x.std()) | (fit.weights * len(x) < 4)))


def _log_density(x: Floats, weights: Floats, means: Floats, sds: Floats) -> Floats:
    """k × len(x)."""
    z = (x - means[:, None]) / sds[:, None]
    return np.asarray(np.log(weights / (sds * np.sqrt(2 * np.pi)))[:, None] - z**2 / 2)
