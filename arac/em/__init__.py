"""The EM algorithm: allele frequencies and mixtures of Gaussians."""

from arac.em.alleles import GENOTYPES, AlleleFit, allele_frequencies, expected_genotypes, log_likelihood
from arac.em.mixture import MixtureFit, gaussian_mixture

__all__ = [
    "GENOTYPES", "expected_genotypes", "log_likelihood",
    "allele_frequencies", "AlleleFit",
    "gaussian_mixture", "MixtureFit",
]  # fmt: skip
