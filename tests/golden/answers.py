"""What the finder and the default matcher make of six stored scans, and the record of that.

After a change that is meant to alter them: `python -m tests.golden.answers`. The scans are files,
so that a change to the simulator moves nothing here. Each tolerance is about three times the most
that was seen on the three instruction sets, with the points jittered by their own rounding error.
"""

from pathlib import Path

import numpy as np

import nasion
from nasion.matchers.default import DefaultMatcher, FaceTemplate, parameters_id

RECORD = Path(__file__).with_name("answers.npz")
SCANS = Path(__file__).parents[1] / "fixtures" / "release-0.1.0" / "scans"
NAMES = ("ann", "ann-open-mouth", "ann-depth", "bob", "bob-depth-turned", "cy")
# Written out, and not imported, because templates in users' galleries have this layout.
PLANES = (
    "seen",
    "relief",
    "detail",
    "color seen",
    *(f"edges {i}" for i in range(5)),
    "tone 0",
    "tone 1",
)
TEMPLATE = np.dtype(
    [
        ("fine", "<f4", 80),
        ("robust", "<f4", 112),
        *((name, "<f4") for name in ("length", "log size", "log noise", "noisiness")),
        ("view", "<f4", 3),
        ("covering", "<i4"),
        *((plane, "i1", 56 * 64) for plane in PLANES),
        ("typicality", "i1", 16),
        ("color state", "i1"),
    ]
)
# The mean absolute change that a field may show, a plane's in steps of its bytes. Rounding moves a
# few pixels far, where a vertex at the edge of the skin falls in or out, so squares would not do.
TEMPLATE_TOLERANCES = {
    "fine": 0.004,
    "robust": 0.008,
    "view": 0.005,
    "length": 0.05,
    "log size": 0.002,
    "log noise": 0.01,
    "covering": 0,
    "color state": 0,
    "noisiness": 0.005,
    "typicality": 1,
    **dict.fromkeys(PLANES, 0.9),
    "seen": 0.5,
    "color seen": 0.4,
    "detail": 2.5,
}


def work_out():
    faces = [nasion.find_face(nasion.read(SCANS / f"{name}.ply")) for name in NAMES]
    templates = [DefaultMatcher().describe(face) for face in faces]
    return {
        "parameters_id": np.array(parameters_id()),
        "landmarks": np.array([face.landmarks.points[:13] for face in faces]),
        "identity": np.array([face.identity for face in faces]),
        "observed": np.array([face.observed for face in faces]),
        "noise": np.array([face.noise for face in faces]),
        "templates": np.array([np.frombuffer(template.data, np.uint8) for template in templates]),
        **scores_of(templates),
    }


def scores_of(templates):
    matcher = DefaultMatcher()
    return {
        "scores": matcher.compare(templates, templates),
        "shape_scores": DefaultMatcher(color=False).compare(templates, templates),
        "parts": np.array(
            [[[*matcher.explain(a, b).values()] for b in templates] for a in templates]
        ),
        "summaries": np.array([matcher.index_vector(template) for template in templates]),
    }


def recorded():
    with np.load(RECORD) as file:
        return dict(file)


def templates_in(answers):
    return [FaceTemplate(row.tobytes()) for row in answers["templates"]]


def template_changes(before, after):
    """The fields of the templates that differ by more than rounding explains, and by how much."""
    if before["templates"].shape != after["templates"].shape:
        return {"size": after["templates"].shape[1] - before["templates"].shape[1]}
    old, new = (answers["templates"].view(TEMPLATE) for answers in (before, after))
    changes = {}
    for field, tolerance in TEMPLATE_TOLERANCES.items():
        differences = (new[field].astype(float) - old[field]).reshape(len(NAMES), -1)
        worst = float(np.abs(differences).mean(axis=1).max())
        if not worst <= tolerance:
            changes[field] = worst
    # A gallery stores summaries too.
    summaries = scores_of(templates_in(before))["summaries"].astype(int)
    if (worst := np.abs(summaries - before["summaries"]).max()) > 1:
        changes["summary"] = int(worst)
    return changes


def check_parameters_id(before, after):
    """Galleries compare stored templates with new ones for as long as the id stays the same."""
    if before["parameters_id"] == after["parameters_id"]:
        changes = template_changes(before, after)
        assert not changes, f"templates changed, {changes}: raise the default matcher's _METHOD"


if __name__ == "__main__":
    answers = work_out()
    if RECORD.exists():
        earlier = recorded()
        check_parameters_id(earlier, answers)
        if earlier["parameters_id"] == answers["parameters_id"]:
            # Or else many changes, each within the tolerance, could add up under one id.
            answers |= {"templates": earlier["templates"], **scores_of(templates_in(earlier))}
    np.savez_compressed(RECORD, **answers)
