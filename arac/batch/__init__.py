"""Batch effects: principal components and correction."""

from arac.batch.components import PCA, pca
from arac.batch.correction import confounding, correct

__all__ = [
    "pca", "PCA",
    "correct",
    "confounding",
]  # fmt: skip
