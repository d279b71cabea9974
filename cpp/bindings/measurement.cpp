#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/measurement/consensus.h"
#include "nasion/measurement/even_cloud.h"
#include "nasion/measurement/mesh_graph.h"

namespace nasion::bindings {
namespace {

using measurement::MeshGraph;
using measurement::Motion;
using measurement::MotionFitter;

void bind_even_cloud(py::module_& m) {
  m.def(
      "even_cloud",
      [](const Array<double>& point_array, const Array<std::int32_t>& triangle_array,
         const Array<double>& matrix, const std::array<float, 3>& center, float radius,
         float spacing, float max_side) {
        const auto points = rows<Vec3d>(point_array, "points");
        const auto triangles = rows<Triangle>(triangle_array, "triangles");
        const Rigid3d transform = to_transform(matrix, "frame_from_scan");
        const measurement::EvenCloudOptions options{
            {center[0], center[1], center[2]}, radius, spacing, max_side};
        return to_array<float>(without_gil(
            [&] { return measurement::even_cloud(points, triangles, transform, options); }));
      },
      "points"_a, "triangles"_a, "frame_from_scan"_a, "center"_a, "radius"_a, "spacing"_a,
      "max_side"_a);
}

void bind_mesh_graph(py::module_& m) {
  py::class_<MeshGraph>(m, "MeshGraph")
      .def(py::init([](const Array<float>& point_array, const Array<std::int32_t>& triangle_array) {
             const auto points = rows<Vec3f>(point_array, "points");
             const auto triangles = rows<Triangle>(triangle_array, "triangles");
             return without_gil([&] { return MeshGraph(points, triangles); });
           }),
           "points"_a, "triangles"_a)
      .def(
          "smoothed",
          [](const MeshGraph& graph, const Array<float>& array, int rounds) {
            const auto given = values(array);
            return to_array<float>(without_gil([&] { return graph.smoothed(given, rounds); }));
          },
          "values"_a, "rounds"_a)
      .def(
          "slopes",
          [](const MeshGraph& graph, const Array<float>& array) {
            const auto given = values(array);
            return to_array<float>(without_gil([&] { return graph.slopes(given); }));
          },
          "values"_a)
      .def(
          "distances",
          [](const MeshGraph& graph, const Array<std::uint8_t>& source_array,
             const Array<std::uint8_t>& passable_array, float limit) {
            const auto sources = values(source_array), passable = values(passable_array);
            return to_array<float>(
                without_gil([&] { return graph.distances(sources, passable, limit); }));
          },
          "sources"_a, "passable"_a, "limit"_a)
      .def(
          "summits",
          [](const MeshGraph& graph, const Array<float>& array, float min_pass) {
            const auto heights = values(array);
            return to_array<std::int32_t>(
                without_gil([&] { return graph.summits(heights, min_pass); }));
          },
          "heights"_a, "min_pass"_a);
}

void bind_motion_fitter(py::module_& m) {
  py::class_<Motion>(m, "Motion")
      .def_readonly("parameters", &Motion::parameters)
      .def_property_readonly("residuals",
                             [](const Motion& motion) { return to_array<float>(motion.residuals); })
      .def_readonly("scale", &Motion::scale);
  py::class_<MotionFitter>(m, "MotionFitter")
      .def(py::init([](const Array<float>& point_array, const Array<float>& normal_array,
                       const Array<float>& distance_array, const std::array<bool, 6>& free) {
             const auto points = rows<Vec3f>(point_array, "points");
             const auto normals = rows<Vec3f>(normal_array, "normals");
             const auto distances = values(distance_array);
             return without_gil([&] { return MotionFitter(points, normals, distances, free); });
           }),
           "points"_a, "normals"_a, "distances"_a, "free"_a)
      .def(
          "fit",
          [](const MotionFitter& fitter, const Array<float>& weight_array) {
            const auto weights = values(weight_array);
            return without_gil([&] { return fitter.fit(weights); });
          },
          "weights"_a)
      .def(
          "consensus",
          [](const MotionFitter& fitter, const Array<float>& weight_array,
             const Array<std::uint8_t>& start_array, float share) {
            const auto weights = values(weight_array);
            const auto starts = values(start_array);
            return without_gil([&] { return fitter.consensus(weights, starts, share); });
          },
          "weights"_a, "starts"_a, "share"_a);
}

}  // namespace

void bind_measurement(py::module_& m) {
  bind_even_cloud(m);
  bind_mesh_graph(m);
  bind_motion_fitter(m);
}

}  // namespace nasion::bindings
