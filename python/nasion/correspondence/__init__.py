"""Scans as meshes with one vertex order. `pipeline` has the steps, and `options` their numbers."""

from nasion.correspondence.group import correspond_group, mean_template
from nasion.correspondence.methods import METHODS, correspond
from nasion.correspondence.options import (
    CorrespondenceOptions,
    RegistrationOptions,
    ScanPointOptions,
    TemplateOptions,
    VerdictLimits,
    VerdictOptions,
)
from nasion.correspondence.result import Correspondence
from nasion.correspondence.template import Template
from nasion.correspondence.verdict import Verdict
from nasion.face.sampling import SamplingOptions
from nasion.template_id import TemplateId

__all__ = [
    "METHODS",
    "Correspondence",
    "CorrespondenceOptions",
    "RegistrationOptions",
    "SamplingOptions",
    "ScanPointOptions",
    "Template",
    "TemplateId",
    "TemplateOptions",
    "Verdict",
    "VerdictLimits",
    "VerdictOptions",
    "correspond",
    "correspond_group",
    "mean_template",
]
