"""Principal components: the few directions along which the samples differ most."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from arac._support.checks import MAX_SAMPLES, whole
from arac._support.messages import AracError
from arac._support.samples import complete
from arac._support.types import Floats


class PCA(NamedTuple):
    """The leading components, the strongest first."""

    scores: Floats  # samples × components: where each sample lies
    loadings: Floats  # genes × components: each direction, of length 1
    explained: Floats  # each component's share of all the variance


def pca(X: ArrayLike, n_components: int = 2, scale: bool = False) -> PCA:
    """The principal components of the samples in X (genes × samples).

    Each gene is centred, and with `scale` also divided by its standard deviation. A component's sign
    means nothing; it is chosen so that the largest loading is positive.
    """
    X, k = complete(X, "X", 2), whole(n_components, "n_components", 1, MAX_SAMPLES)
    varies = np.ptp(X, axis=1, keepdims=True) > 0
    Z = (X - X.mean(axis=1, keepdims=True)) * varies
    if scale:
        Z /= np.where(varies, Z.std(axis=1, keepdims=True), 1)

    # The smaller of Z Zᵀ and Zᵀ Z holds the same components, far more cheaply than an SVD of Z.
    by_sample = Z.shape[1] < Z.shape[0]
    product = Z.T @ Z if by_sample else Z @ Z.T
    squares, vectors = np.linalg.eigh(product)
    rank = int(np.count_nonzero(squares > squares[-1] * 1e-12))
    if k > rank:
        raise AracError("pca_components", asked=k, rank=rank)
    squares, vectors = squares[::-1][:k], vectors[:, ::-1][:, :k]
    loadings = Z @ vectors / np.sqrt(squares) if by_sample else vectors
    loadings = loadings * np.sign(loadings[np.abs(loadings).round(9).argmax(axis=0), np.arange(k)])
    return PCA(Z.T @ loadings, loadings, squares / product.trace())
