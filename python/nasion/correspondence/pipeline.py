"""The steps from a found face to its corresponded mesh."""

import numpy as np

from nasion.arrays import Bytes, Floats, dots, transformed
from nasion.correspondence import registration
from nasion.correspondence.options import CorrespondenceOptions, RegistrationOptions
from nasion.correspondence.prepared_template import PreparedTemplate, model_template
from nasion.correspondence.result import Correspondence
from nasion.correspondence.scan_points import select_scan_points
from nasion.correspondence.verdict import judge_registration, measured_verdict
from nasion.face.face import Face
from nasion.face.sampling import SurfaceSampler, SurfaceSamples, make_sampler
from nasion.geometry import KDTree, fit_rigid, normals
from nasion.landmarks import ESTIMATED, GIVEN, MEASURED, Landmarks


def correspond_face(
    face: Face,
    method: str,
    template: PreparedTemplate,
    given: Landmarks,
    options: CorrespondenceOptions,
) -> Correspondence:
    """`given` are the user's landmarks, in the frame of the scan."""
    size, face_from_scan, system = face.size, face.face_from_scan, face.scan.coordinate_system
    face = face.resized(1)  # the template and all options are an adult's

    # The scan's surface.
    own_template = model_template(face.model, options.template)
    model_areas = own_template.vertex_areas
    fitted = template.deformed_like(face.surface.astype(np.float64))
    selected, area = select_scan_points(face, model_areas, template, fitted, options.scan_points)
    sampler = make_sampler(face, selected, area, options.sampling)

    # The template, registered to it.
    is_registered = method == "model" and template is own_template and _has_all(face, given)
    max_distance = options.registration.fitted_max_distance
    if is_registered:
        moved = fitted
    elif method == "model":
        moved = _register_fitted(face, template, sampler, fitted, given, options.registration)
    else:
        moved = _register_unfitted(face, template, sampler, method, given, options.registration)
        max_distance = options.registration.unfitted_max_distance

    # Each vertex, put on the surface.
    samples = sampler.sample(moved, normals(moved, template.triangles), max_distance)
    distances = _distances(moved, samples)
    if method not in ("model", "surface"):  # no warp has yet brought the gaps along
        moved = registration.warp_gaps(moved, samples, options.registration)
    vertices = samples.approached(moved, options.sampling.detail)

    verdict = measured_verdict(face, template, vertices, distances, fitted)
    if not is_registered:
        verdict = judge_registration(verdict, method, template, face.noise, options.verdict)
    points = transformed(vertices, face.scan_from_face)
    landmarks = template.landmarks_on(points).scaled(1, system)
    source = {
        name: MEASURED if seen else ESTIMATED
        for name, seen in template.landmarks_among(samples.found).items()
    }
    if method == "model":  # the face's own, so that they are those of `find_landmarks`
        landmarks.update({name: given.get(name, point) for name, point in face.landmarks.items()})
        source.update(face.landmarks.source)
    return Correspondence(
        points=points,
        triangles=template.triangles,
        template_id=template.template_id,
        observed=samples.found,
        landmarks=landmarks.with_evidence(source | dict.fromkeys(given, GIVEN), verdict),
        colors=_colors(face.scan.colors, samples, vertices),
        verdict=verdict,
        distances=distances * size,
        face_from_scan=face_from_scan,
        coordinate_system=system,
        sources=tuple(face.scan.sources),
    )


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


def _colors(scan_colors: Bytes | None, samples: SurfaceSamples, vertices: Floats) -> Bytes | None:
    if scan_colors is None:
        return None
    colors: Bytes = (samples.from_scan(scan_colors) + 0.5).astype(np.uint8)
    observed, unobserved = np.flatnonzero(samples.found), np.flatnonzero(~samples.found)
    _, nearest = KDTree(vertices[observed]).nearest(vertices[unobserved])
    colors[unobserved] = colors[observed[nearest]]
    return colors
