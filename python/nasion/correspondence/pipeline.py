"""The steps from a found face to its corresponded mesh."""

import numpy as np

from nasion.arrays import Bools, Bytes, Floats, dots, transformed
from nasion.correspondence import registration
from nasion.correspondence.options import CorrespondenceOptions, RegistrationOptions
from nasion.correspondence.prepared_template import PreparedTemplate, model_template
from nasion.correspondence.result import Correspondence
from nasion.correspondence.scan_points import select_scan_points
from nasion.correspondence.verdict import judge_registration, measured_verdict
from nasion.correspondence.whole_head import carried, onto_skin, prepared_head
from nasion.face.face import Face
from nasion.face.head.fit import fit_head
from nasion.face.head.landmarks import head_landmarks
from nasion.face.sampling import SurfaceSampler, SurfaceSamples, make_sampler
from nasion.geometry import KDTree, fit_rigid, normals
from nasion.landmarks import ESTIMATED, GIVEN, MEASURED, Landmarks

_MAX_HAIR_POINTS = 200_000  # of a scan, among which hair's colour is looked up


def correspond_face(
    face: Face,
    method: str,
    template: PreparedTemplate,
    given: Landmarks,
    options: CorrespondenceOptions,
) -> Correspondence:
    """`given` are the user's landmarks, in the frame of the scan."""
    own, face = face, face.resized(1)  # the template and all options are an adult's
    pins = Landmarks({name: point for name, point in given.items() if name in template.landmarks})
    fitted = template.deformed_like(face.surface.astype(np.float64))
    known = own.landmarks if method == "model" else Landmarks()  # as `find_landmarks` has them
    hair = None
    if method == "model" and template.head_tie:
        head = fit_head(face)
        is_registered = template is prepared_head(face.model, options.template)
        if is_registered:
            known = head_landmarks(head, own)
            pins = Landmarks({n: p for n, p in known.items() if known.source[n] == MEASURED} | pins)
        start = carried(head, template.head_tie, fitted)
        if pins:
            source, target = _landmark_pairs(template.landmarks_on(start), pins, face)
            start = registration.pin_to_landmarks(start, source, target, options.registration)
        on_skin = onto_skin(head, template.head_tie, start, template.triangles, options)
        moved, vertices, samples = on_skin.registered, on_skin.vertices, on_skin.samples
        distances, hair = _distances(moved, samples), on_skin.hair
    else:
        is_registered = method == "model" and _has_all(face, pins)
        is_registered &= template is model_template(face.model, options.template)
        vertices, samples, distances = _on_face(
            face, None if is_registered else method, template, fitted, pins, options
        )

    verdict = measured_verdict(face, template, vertices, distances, fitted)
    if not is_registered:
        verdict = judge_registration(verdict, method, template, face.noise, options.verdict)
    points, system = transformed(vertices, face.scan_from_face), face.scan.coordinate_system
    landmarks = template.landmarks_on(points).scaled(1, system)
    source_of = {
        name: MEASURED if seen else ESTIMATED
        for name, seen in template.landmarks_among(samples.found).items()
    }
    # A pin is on the mesh, and the user's other landmarks travel with it.
    landmarks.update(known | {n: p for n, p in given.items() if n in known or n not in landmarks})
    landmarks.unseen = known.unseen
    source_of |= {**known.source, **dict.fromkeys(given, GIVEN)}
    return Correspondence(
        points=points,
        triangles=template.triangles,
        template_id=template.template_id,
        observed=samples.found,
        landmarks=landmarks.with_evidence(source_of, verdict),
        colors=_colors(face, samples, vertices, hair),
        verdict=verdict,
        distances=distances * own.size,
        face_from_scan=own.face_from_scan,
        coordinate_system=system,
        sources=tuple(face.scan.sources),
        hair=hair,
    )


def _on_face(
    face: Face,
    method: str | None,
    template: PreparedTemplate,
    fitted: Floats,
    given: Landmarks,
    options: CorrespondenceOptions,
) -> tuple[Floats, SurfaceSamples, Floats]:
    """The vertices, their samples and their distances. Without a method, `fitted` is registered."""
    # The scan's surface.
    model_areas = model_template(face.model, options.template).vertex_areas
    selected, area = select_scan_points(face, model_areas, template, fitted, options.scan_points)
    sampler = make_sampler(face, selected, area, options.sampling)

    # The template, registered to it.
    max_distance = options.registration.fitted_max_distance
    if method is None:
        moved = fitted
    elif method == "model":
        moved = _register_fitted(face, template, sampler, fitted, given, options.registration)
    else:
        moved = _register_unfitted(face, template, sampler, method, given, options.registration)
        max_distance = options.registration.unfitted_max_distance

    # Each vertex, put on the surface.
    samples = sampler.sample(moved, normals(moved, template.triangles), max_distance)
    distances = _distances(moved, samples)
    if method not in (None, "model", "surface"):  # no warp has yet brought the gaps along
        moved = registration.warp_gaps(moved, samples, options.registration)
    return samples.approached(moved, options.sampling.detail), samples, distances


def _has_all(face: Face, given: Landmarks) -> bool:
    """Whether the face was fitted to these landmarks already."""
    return all(np.array_equal(face.landmarks.get(name, ()), point) for name, point in given.items())


def _register_fitted(
    face: Face,
    template: PreparedTemplate,
    sampler: SurfaceSampler,
    fitted: Floats,
    given: Landmarks,
    options: RegistrationOptions,
) -> Floats:
    """From the face's own mesh on the skin."""
    if given:
        source, target = _landmark_pairs(template.landmarks_on(fitted), given, face)
        fitted = registration.warp_by_landmarks(fitted, source, target, options)
    moved = registration.warp_by_surface(
        fitted, template, sampler, options.fitted_levels, options.fitted_max_distance, options
    )
    if given:  # the surface has drawn them a little aside
        source, target = _landmark_pairs(template.landmarks_on(moved), given, face)
        moved = registration.pin_to_landmarks(moved, source, target, options)
    return moved


def _register_unfitted(
    face: Face,
    template: PreparedTemplate,
    sampler: SurfaceSampler,
    method: str,
    given: Landmarks,
    options: RegistrationOptions,
) -> Floats:
    """From the bare template, by one of Papatheodorou and Rueckert's four methods."""
    source, target = _landmark_pairs(template.landmarks, Landmarks(face.landmarks | given), face)
    motion = fit_rigid(source, target)
    moved = transformed(template.points, motion)
    if method == "landmarks":
        return registration.warp_by_landmarks(moved, transformed(source, motion), target, options)
    if method.startswith("surface"):
        moved = registration.align_by_surface(moved, template, sampler, options)
    if method == "surface":
        levels, max_distance = options.unfitted_levels, options.unfitted_max_distance
        moved = registration.warp_by_surface(
            moved, template, sampler, levels, max_distance, options
        )
    return moved


def _landmark_pairs(
    on_template: Landmarks, on_scan: Landmarks, face: Face
) -> tuple[Floats, Floats]:
    """The landmarks that both have, in the face frame."""
    names = [name for name in on_template if name in on_scan]
    source = Landmarks({name: on_template[name] for name in names})
    target = Landmarks({name: on_scan[name] for name in names})
    return source.points, transformed(target.points, face.face_from_scan)


def _distances(vertices: Floats, samples: SurfaceSamples) -> Floats:
    """From each vertex to its sample; NaN where none was found."""
    offsets = np.where(samples.found[:, None], samples.points - vertices, 0)
    return np.where(samples.found, np.sqrt(dots(offsets, offsets)), np.nan)


def _colors(
    face: Face, samples: SurfaceSamples, vertices: Floats, hair: Bools | None
) -> Bytes | None:
    if (scan_colors := face.scan.colors) is None:
        return None
    colors: Bytes = (samples.from_scan(scan_colors) + 0.5).astype(np.uint8)
    has_color = samples.found
    if hair is not None and hair.any():
        stride = len(scan_colors) // _MAX_HAIR_POINTS + 1
        under = transformed(vertices[hair], face.scan_from_face)
        colors[hair] = scan_colors[::stride][KDTree(face.scan.points[::stride]).nearest(under)[1]]
        has_color = has_color | hair
    observed, unobserved = np.flatnonzero(has_color), np.flatnonzero(~has_color)
    _, nearest = KDTree(vertices[observed]).nearest(vertices[unobserved])
    colors[unobserved] = colors[observed[nearest]]
    return colors
