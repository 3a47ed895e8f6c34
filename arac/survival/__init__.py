"""Survival curves, the log-rank test and the survival forest."""

from arac.survival.concordance import Concordance, concordance_index_censored
from arac.survival.curves import RiskTable, StepFunction, kaplan_meier, nelson_aalen, risk_table
from arac.survival.forest import RandomSurvivalForest
from arac.survival.groups import LogRank, logrank, logrank_gain
from arac.survival.outcome import Surv

__all__ = [
    "risk_table", "RiskTable",
    "kaplan_meier", "nelson_aalen", "StepFunction",
    "logrank", "LogRank",
    "Surv", "logrank_gain", "RandomSurvivalForest",
    "concordance_index_censored", "Concordance",
]  # fmt: skip
