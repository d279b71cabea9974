#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/registration/bspline.h"
#include "nasion/registration/icp.h"
#include "nasion/registration/kabsch.h"
#include "nasion/registration/projective_icp.h"

namespace nasion::bindings {
namespace {

auto run_fit_rigid(const Array<double>& source_array, const Array<double>& target_array,
                   const Array<double>& weights) {
  const auto source = rows<Vec3d>(source_array, "source");
  const auto target = rows<Vec3d>(target_array, "target");
  return to_matrix(without_gil([&] { return fit_rigid(source, target, values(weights)); }));
}

auto run_icp(const Array<double>& source_array, const NearestTree<double>& tree,
             const Array<double>& normals, bool point_to_plane, int max_iterations,
             double tolerance, double max_correspondence_distance, double trim,
             const Array<double>& initial) {
  const auto source = rows<Vec3d>(source_array, "source");
  const IcpTarget target{tree, rows<Vec3d>(normals, "target_normals")};
  IcpOptions options;
  options.metric = point_to_plane ? IcpMetric::kPointToPlane : IcpMetric::kPointToPoint;
  options.max_iterations = max_iterations;
  options.tolerance = tolerance;
  options.max_correspondence_distance = max_correspondence_distance;
  options.trim = trim;
  options.initial = to_transform(initial, "initial");
  const IcpResult result = without_gil([&] { return icp(source, target, options); });
  return std::tuple(to_matrix(result.target_from_source), result.rms, result.pairs,
                    result.iterations, result.converged);
}

auto run_projective_icp(const Array<float>& sources, const Array<float>& targets,
                        size_t alignment_points, int iterations, float cauchy_scale) {
  if (sources.ndim() != 3 || targets.ndim() != 5) {
    throw std::invalid_argument("sources must have three axes and targets five");
  }
  ProjectiveIcpProblem problem;
  problem.sources = values(sources);
  problem.source_count = sources.shape(0);
  problem.point_count = sources.shape(2);
  problem.targets = values(targets);
  problem.target_count = targets.shape(0);
  problem.channels = targets.shape(1);
  problem.rows = targets.shape(3);
  problem.columns = targets.shape(4);
  problem.alignment_points = alignment_points;
  problem.iterations = iterations;
  problem.cauchy_scale = cauchy_scale;
  return to_array<float>(without_gil([&] { return projective_icp(problem); }));
}

Box<double> to_lattice_box(const Array<double>& array) {
  if (array.ndim() != 2 || array.shape(0) != 2 || array.shape(1) != 3) {
    throw std::invalid_argument("box must have shape (2, 3)");
  }
  const auto corners = rows<Vec3d>(array, "box");
  return {corners[0], corners[1]};
}

auto run_fit_bspline(const Array<double>& source_array, const Array<double>& target_array,
                     const Array<double>& weights, int levels, const Cells& cells,
                     const std::optional<Array<double>>& box) {
  const auto source = rows<Vec3d>(source_array, "source");
  const auto target = rows<Vec3d>(target_array, "target");
  BSplineOptions options;
  options.levels = levels;
  options.cells = cells;
  if (box) options.box = to_lattice_box(*box);
  BSpline spline =
      without_gil([&] { return fit_bspline(source, target, values(weights), options); });
  // A cubic spline has three more control points than cells along each axis.
  const auto [x, y, z] = spline.grid.cells();
  const py::array_t<double> lattice =
      to_array<double>(std::move(spline.controls)).reshape({x + 3, y + 3, z + 3, 3});
  return std::tuple(to_array<double>(std::vector{spline.grid.box().low, spline.grid.box().high}),
                    lattice);
}

auto run_warp(const Array<double>& box, const Array<double>& lattice,
              const Array<double>& point_array) {
  if (lattice.ndim() != 4 || lattice.shape(3) != 3 || lattice.size() == 0 ||
      lattice.size() > INT32_MAX) {
    throw std::invalid_argument("lattice must have shape (i, j, k, 3)");
  }
  const auto cells = [&](int axis) { return static_cast<int>(lattice.shape(axis) - 3); };
  const ControlGrid grid(to_lattice_box(box), {cells(0), cells(1), cells(2)});
  const Span<const Vec3d> controls(reinterpret_cast<const Vec3d*>(lattice.data()), grid.size());
  const auto points = rows<Vec3d>(point_array, "points");
  return to_array<double>(without_gil([&] { return warp(grid, controls, points); }));
}

}  // namespace

void bind_registration(py::module_& m) {
  m.def("fit_rigid", &run_fit_rigid, "source"_a, "target"_a, "weights"_a);
  m.def("icp", &run_icp, "source"_a, "tree"_a, "normals"_a, "point_to_plane"_a, "max_iterations"_a,
        "tolerance"_a, "max_correspondence_distance"_a, "trim"_a, "initial"_a);
  m.def("projective_icp", &run_projective_icp, "sources"_a, "targets"_a, "alignment_points"_a,
        "iterations"_a, "cauchy_scale"_a);
  m.def("fit_bspline", &run_fit_bspline, "source"_a, "target"_a, "weights"_a, "levels"_a, "cells"_a,
        "box"_a);
  m.def("warp", &run_warp, "box"_a, "lattice"_a, "points"_a);
}

}  // namespace nasion::bindings
