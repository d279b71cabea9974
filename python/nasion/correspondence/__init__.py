"""Scans as meshes with one vertex order."""

from nasion.correspondence.group import correspond_group, mean_template
from nasion.correspondence.methods import METHODS, correspond
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template
from nasion.correspondence.verdict import Verdict

__all__ = [
    "METHODS",
    "Correspondence",
    "Template",
    "Verdict",
    "correspond",
    "correspond_group",
    "mean_template",
]
