"""How groups of faces differ: Procrustes coordinates, means, regression and permutation tests."""

from nasion.groups.design import CENTROID_SIZE, Question
from nasion.groups.regression import Effect, GroupMean, Regression, TermTest, regress
from nasion.groups.superimposition import Superimposition, procrustes
from nasion.groups.tps import write_tps

__all__ = [
    "CENTROID_SIZE",
    "Effect",
    "GroupMean",
    "Question",
    "Regression",
    "Superimposition",
    "TermTest",
    "procrustes",
    "regress",
    "write_tps",
]
