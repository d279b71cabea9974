"""The time of one full comparison, in a table of colour scans: python -m bench.comparison"""

from functools import partial

import numpy as np

from bench.kernels.problem import Problem, face_pair
from bench.labelled import simulated_scans
from bench.pipeline import icp_peer
from bench.timing import Row, machine, race, table
from nasion.matchers.default import DefaultMatcher
from nasion.matchers.default.feature_maps import COLOR

_PEOPLE = 60
_CAPTURES = ("frontal1", "smile")


def comparison_row(problem: Problem) -> Row:
    """Simulated people's smiles against their still faces, from the templates to the scores."""
    matcher = DefaultMatcher()
    templates = [matcher.describe(scan) for *_, scan in simulated_scans(_PEOPLE, _CAPTURES)]
    peer, ours = race(
        icp_peer(problem),
        partial(matcher.compare, templates[1::2], templates[::2]),
    )
    scores = ours.result
    right = ((scores > matcher.calibration.threshold()) == np.eye(_PEOPLE)).sum()
    in_color = sum(template.color_state == COLOR for template in templates)
    return Row(
        job=f"one full comparison, in a {_PEOPLE} × {_PEOPLE} table",
        peer="one Open3D ICP of two scans",
        our_time=ours.seconds / scores.size,
        peer_time=peer.seconds,
        check=f"{right:,} of {scores.size:,} decisions right; {in_color} scans in colour",
        as_good=right == scores.size,
        target=14_000,
    )


if __name__ == "__main__":
    print(machine())
    print(table([comparison_row(face_pair())]))
