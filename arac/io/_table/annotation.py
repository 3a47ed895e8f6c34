"""Numbers that are no expression: a gene's position among the samples, a patient's age among the genes."""

import json
import re
from collections import Counter
from itertools import compress, takewhile

import numpy as np

from arac._support.messages import AracError, warn
from arac._support.names import some
from arac._support.types import Floats, Mask
from arac.io._table import Expression
from arac.io._table.choices import Choices, select
from arac.io._table.headings import ANNOTATION, COVARIATE, GENE_NAME, NOT_A_GENE, SAMPLE_NAME, stem

FEWEST = 8  # genes, below which nothing can be called unusual
ENOUGH = 500  # genes to judge by
STYLES = GENE_NAME, re.compile(r"[a-z\d._-]+"), re.compile(r"[A-Z][a-z\d.-]+"), re.compile(r"[!-~]*[A-Z\d]")


def without_annotation(table: Expression, choices: Choices) -> Expression:
    """Leave out what its name shows to be annotation, and ask about what only looks like it."""
    genes, _, samples = table
    known = {*filter(COVARIATE.fullmatch, genes), *filter(ANNOTATION.fullmatch, samples)} - choices.keep
    if known:
        warn("annotation_skipped", count=len(known), names=some(sorted(known)))
        table = select(
            table, [g not in known for g in genes], [s not in known for s in samples], choices.file
        )
    if len(table[0]) >= FEWEST:
        for code, find in (("samples_doubtful", _odd_samples), ("genes_doubtful", _odd_genes)):
            if odd := [name for name in dict.fromkeys(find(*table)) if name not in choices.keep]:
                raise AracError(code, file=choices.file, names=json.dumps(odd, ensure_ascii=False))
    return table


def _odd_samples(genes: list[str], X: Floats, samples: list[str]) -> list[str]:
    """Those whose values are unlike the others', unless they are named like an ordinary sample."""
    few = X[:: max(1, len(X) // ENOUGH, min(len(X) // 50, X.size // 10**6))]  # fewer of a very wide table
    measured = np.isnan(few).mean(axis=0) <= 0.5
    few, samples = few[:, measured], list(compress(samples, measured))
    stems = np.array([stem(name) for name in samples])
    if len(samples) < 3 or len(set(stems)) == 1 or len(few := few[~np.isnan(few).all(axis=1)]) < FEWEST:
        return []
    few = np.where(np.isnan(few), np.nanmedian(few, axis=1, keepdims=True), few)
    series, size = Counter(stems).most_common(1)[0]
    usual = stems == series if size >= max(3, len(stems) / 3) else np.full(len(stems), True)
    odd = _other_distribution(few, usual) | _other_order(few, usual)
    if (whole := (few % 1 == 0).all(axis=0))[usual].mean() > 0.8:  # an average among counts
        odd |= ~whole
    ordinary = set(stems[~odd])
    return [s for s in compress(samples, odd) if stem(s) not in ordinary and not SAMPLE_NAME.fullmatch(s)]


def _other_distribution(X: Floats, usual: Mask) -> Mask:
    """By the Kolmogorov–Smirnov distance from the typical sample, beyond what chance and depth explain."""
    ordered = np.sort(X, axis=0)
    typical = np.median(ordered[:, usual], axis=1)
    below, up_to = (np.searchsorted(typical, ordered, side) for side in ("left", "right"))
    place = np.arange(len(X))[:, None]
    distance = np.maximum(below - place, place + 1 - up_to).max(axis=0) / len(X)
    far: Mask = distance > max(0.25, 3 * np.median(distance[usual])) + 1.5 / np.sqrt(len(X))
    return far


def _other_order(X: Floats, usual: Mask) -> Mask:
    """Samples agree on which genes are high and which are low. Annotation does not."""
    ranks = np.column_stack([np.searchsorted(np.sort(column), column) for column in X.T]).astype(float)
    ranks -= ranks.mean(axis=0)
    ranks /= np.maximum(np.linalg.norm(ranks, axis=0), 1)
    typical = np.median(ranks[:, usual], axis=1)
    agreement = typical @ ranks / max(float(np.linalg.norm(typical)), 1e-9)
    most = np.median(agreement[usual])
    low: Mask = agreement < min(most / 2, most - 3 / np.sqrt(len(X)))
    # Where agreement falls off by degrees, as from growing cells to spores, the lowest are samples too.
    return low & bool(most > 0.8 and agreement[~low].min() > 0.7 * most)


def _odd_genes(genes: list[str], X: Floats, samples: list[str]) -> list[str]:
    """Those before or after all the ordinary genes, with a style of name or of number that those lack."""
    few = np.nan_to_num(X[:, :: max(1, len(samples) // 50)])
    whole, varies = (few % 1 == 0).all(axis=1), np.ptp(few, axis=1) > 0
    spread = range(0, len(genes), max(1, len(genes) // ENOUGH))
    style = Counter(_style(genes[i]) for i in spread).most_common(1)[0][0]
    other_numbers = varies & (whole != (2 * whole[varies].sum() > varies.sum())) & (len(samples) >= FEWEST)

    def unusual(i: int) -> bool:
        return bool(other_numbers[i] or _style(genes[i]) != style or NOT_A_GENE.fullmatch(genes[i]))

    first, last = (list(takewhile(unusual, range(len(genes))[::step])) for step in (1, -1))
    inner = range(len(first), len(genes) - len(last))
    if 2 * len(inner) < len(genes):
        return []
    styles = {_style(genes[i]) for i in spread if i in inner}
    numbers_tell = not other_numbers[inner.start : inner.stop].any()
    return [
        genes[i]
        for i in (*first, *last[::-1])
        if re.search(r"[^\W\d_]{2}", genes[i]) and not NOT_A_GENE.fullmatch(genes[i])
        if not GENE_NAME.fullmatch(genes[i]) and genes[i] not in ("NA", "NaN", "NULL")
        if (numbers_tell and other_numbers[i])
        or (_style(genes[i]) not in styles and not re.search(r"[\dα-ω-]", genes[i]))
    ]


def _style(name: str) -> re.Pattern[str] | None:
    """An identifier, lower case, a capital first, a symbol, or none of these."""
    return next((style for style in STYLES if style.fullmatch(name)), None)
