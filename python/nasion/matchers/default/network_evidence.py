"""What a face network's vectors say, on a scale that is the same for every network."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from nasion.arrays import Floats
from nasion.errors import InputError
from nasion.matchers.default.evidence import Evidence
from nasion.matchers.default.feature_maps import COLOR, GREY
from nasion.matchers.default.score import NETWORK, USUAL_OVERLAP, Sources
from nasion.matchers.default.template import FaceTemplate
from nasion.matchers.network import FaceNetwork
from nasion.matchers.network_pictures import Pictures
from nasion.models.face_model import FaceModel
from nasion.models.parameters import load_parameters

# Log odds for each deviation above simulated strangers, and the deviations at which they are even.
# Measured with dlib's network, beside the other two sources; a better network is safer still.
_ODDS_PER_DEVIATION, _EVEN_DEVIATIONS = 2.3, 1.65
_GREY_DEVIATIONS = 2.3  # more, since networks find everyone alike in infrared
_VIEW_DEVIATIONS = 1.0  # fewer, by the root of the difference in view, as for the other sources
_MAX_COSINE = 0.9999
_MIN_STD = 0.02  # of the nearness; a network that varies less would turn rounding into evidence


def add_network(
    sources: Sources,
    evidence: Evidence,
    probes: Sequence[FaceTemplate],
    gallery: Sequence[FaceTemplate],
    network: FaceNetwork,
    model: FaceModel,
) -> None:
    """Fills in its place, for pairs that both have a vector."""
    if any(len(template.embedding) != network.size for template in (*probes, *gallery)):
        raise InputError("a template was made without this network; describe its scan again")
    first, second = (np.array([t.embedding for t in side]) for side in (probes, gallery))
    mean, std = _among_strangers(network, model)
    deviations = (_nearness(np.einsum("pd,gd->pg", first, second)) - mean) / std
    deviations -= _GREY_DEVIATIONS * evidence.is_grey
    deviations += _VIEW_DEVIATIONS * np.sqrt(evidence.view_difference)
    sources.log_odds[..., NETWORK] = _ODDS_PER_DEVIATION * (deviations - _EVEN_DEVIATIONS)
    both = np.logical_and.outer(first.any(1), second.any(1))
    sources.strength[..., NETWORK] = both * evidence.shape_overlap / USUAL_OVERLAP


def may_embed(template: FaceTemplate) -> bool:
    """A network takes a shared mask or colour map for likeness, as anything else would."""
    return template.color_state in (COLOR, GREY) and not template.record["covering"]


@lru_cache(maxsize=8)
def _among_strangers(network: FaceNetwork, model: FaceModel) -> tuple[float, float]:
    """The mean and deviation of the nearness, among portraits of simulated people."""
    portraits = load_parameters("matcher", model.folder)["portraits"]
    vectors = np.array([network.embed_pictures(Pictures(*pair)) for pair in portraits])
    nearness = _nearness(vectors @ vectors.T)[np.triu_indices(len(vectors), 1)]
    return float(nearness.mean()), max(float(nearness.std()), _MIN_STD)


def _nearness(cosines: Floats) -> Floats:
    nearness: Floats = -np.log1p(-cosines.clip(max=_MAX_COSINE))
    return nearness
