"""Allele frequencies from phenotype counts by EM (Dempster, Laird and Rubin 1977): the peppered moths.

Allele C is dominant over I, and I over T. So a dark moth is CC, CI or CT, an intermediate one II or IT,
and a pale one TT. Under Hardy–Weinberg, a moth's two alleles are drawn independently.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.checks import whole
from arac._support.labels import in_order, labels_of
from arac._support.messages import AracError, warn
from arac._support.samples import complete
from arac._support.types import Floats

GENOTYPES = ("CC", "CI", "CT", "II", "IT", "TT")
NAMES = [("C", "I", "T"), ("dark", "intermediate", "pale"), ("carbonaria", "insularia", "typica")]
FIRST = np.array([0, 0, 0, 1, 1, 2])  # a genotype's dominant allele, which is its phenotype
SECOND = np.array([0, 1, 2, 1, 2, 2])


class AlleleFit(NamedTuple):
    """The estimate, and the way to it. Row t of each history is iteration t; row 0 is the start."""

    frequencies: Floats  # C, I, T
    genotypes: dict[str, float]  # the expected number of moths of each genotype
    history: Floats  # iterations × 3
    log_likelihood: Floats  # one for each row of `history`
    converged: bool


def expected_genotypes(counts: ArrayLike, p: ArrayLike) -> Floats:
    """The E step: share out each phenotype's count among its genotypes, in the order of `GENOTYPES`."""
    counts, (genotype, phenotype) = _three_values(counts, "counts"), _probabilities(p)
    if (counts[phenotype == 0] > 0).any():
        raise AracError("em_impossible")
    share = np.divide(genotype, phenotype[FIRST], out=np.zeros(6), where=genotype > 0)
    return np.asarray(counts[FIRST] * share)


def log_likelihood(counts: ArrayLike, p: ArrayLike) -> float:
    """Σ count · ln P(phenotype) at allele frequencies p, without the constant multinomial coefficient."""
    counts, (_, phenotype) = _three_values(counts, "counts"), _probabilities(p)
    with np.errstate(divide="ignore"):
        return float(np.sum(counts[counts > 0] * np.log(phenotype[counts > 0])))


def allele_frequencies(
    counts: ArrayLike, start: ArrayLike = (1 / 3, 1 / 3, 1 / 3), tol: float = 1e-10, max_iter: int = 10_000
) -> AlleleFit:
    """Estimate the frequencies of C, I and T from the numbers of dark, intermediate and pale moths.

    E and M steps alternate from `start` until no frequency moves by more than `tol`. An allele that is
    recessive to every phenotype seen starts at 0: that is its estimate, which EM would only creep towards.
    """
    counts, p = _three_values(counts, "counts"), _frequencies(start)
    if p.min() == 0:
        raise AracError("em_zero_start")
    if counts[-1] == 0:
        p[np.flatnonzero(counts)[-1] + 1 :] = 0
        p /= p.sum()
    history, converged = [p], False
    for _ in range(whole(max_iter, "max_iter", 1, 1_000_000)):
        moths = expected_genotypes(counts, history[-1])
        alleles = np.bincount(FIRST, moths) + np.bincount(SECOND, moths)  # the M step: count them
        history.append(alleles / alleles.sum())
        if converged := bool(np.abs(history[-1] - history[-2]).max() <= tol):
            break
    else:
        warn("em_not_converged", max_iter=max_iter)
    genotypes = dict(zip(GENOTYPES, expected_genotypes(counts, history[-1]).tolist(), strict=True))
    likelihoods = np.array([log_likelihood(counts, p) for p in history])
    return AlleleFit(history[-1], genotypes, np.array(history), likelihoods, converged)


def _probabilities(p: ArrayLike) -> tuple[Floats, Floats]:
    """The probabilities of the six genotypes and of the three phenotypes."""
    p = _frequencies(p)
    genotype = p[FIRST] * p[SECOND] * np.where(FIRST == SECOND, 1, 2)
    return genotype, np.bincount(FIRST, genotype).astype(np.float64)


def _frequencies(values: ArrayLike) -> Floats:
    p = _three_values(values, "p")
    if abs(p.sum() - 1) > 0.015:  # three frequencies typed to two decimals may be off by this much
        raise AracError("em_sum", total=f"{p.sum():g}")
    return np.asarray(p / p.sum())


def _three_values(values: ArrayLike, name: str) -> Floats:
    labels = set(labels_of(values) or ())
    names = next((names for names in NAMES if labels.intersection(names)), NAMES[0])
    array = complete(in_order(values, name, names), name, 1)
    if len(array) != 3 or array.min() < 0 or array.sum() == 0:
        raise AracError("em_three", name=name)
    return array
