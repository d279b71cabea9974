from dataclasses import fields, is_dataclass, replace

import numpy as np
import pytest

from nasion.correspondence import (
    CorrespondenceOptions,
    RegistrationOptions,
    SamplingOptions,
    TemplateOptions,
    VerdictLimits,
    VerdictOptions,
    correspond,
    correspond_group,
)
from nasion.errors import InputError

STRICT = CorrespondenceOptions(
    verdict=VerdictOptions(unfitted=VerdictLimits(0.01, 8, 0.05), noise_weight=0.01)
)


def test_the_defaults_are_what_no_options_give(face, mesh):
    assert np.array_equal(correspond(face, options=CorrespondenceOptions()).points, mesh.points)


def test_a_verdicts_limit_flags_and_moves_nothing(face):
    mesh, strict = correspond(face, "surface"), correspond(face, "surface", options=STRICT)
    assert "off the scan" in str(strict.verdict) and mesh.verdict.ok
    assert np.array_equal(strict.points, mesh.points)


def test_a_coarser_warp_leaves_more(face):
    coarse = CorrespondenceOptions(registration=RegistrationOptions(finest_cell=40))
    residuals = [correspond(face, "surface", options=o).verdict.residual for o in (coarse, None)]
    assert residuals[0] > residuals[1]


def test_a_template_is_prepared_again_for_other_options(face, mesh):
    stiff = CorrespondenceOptions(template=TemplateOptions(face_space_regularization=400))
    distance = correspond(face, options=stiff).verdict.distance_from_face_space
    assert distance > 1.2 * mesh.verdict.distance_from_face_space
    assert correspond(face).verdict == mesh.verdict


def test_a_group_takes_options(face):
    assert not any(
        mesh.verdict.ok for mesh in correspond_group([face, face], "surface", options=STRICT)
    )


def test_every_field_refuses_what_is_not_of_its_kind():
    groups = [CorrespondenceOptions()]
    for group in groups:
        for field in fields(group):
            if is_dataclass(value := getattr(group, field.name)):
                groups.append(value)
            for wrong in (0, -1, np.nan, np.inf, "1", None):
                with pytest.raises(InputError, match=field.name):
                    replace(group, **{field.name: wrong})


def test_other_wrong_options_are_refused(face):
    with pytest.raises(InputError, match="integer"):
        RegistrationOptions(fitted_levels=2.5)
    with pytest.raises(InputError, match="below 1"):
        VerdictOptions(min_coverage=40)
    with pytest.raises(InputError, match="not SamplingOptions"):
        correspond(face, options=SamplingOptions())
