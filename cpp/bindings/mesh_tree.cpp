#include "nasion/spatial/mesh_tree.h"

#include "bindings/binding.h"

namespace nasion::bindings {

static py::tuple closest(const MeshTree& tree, const Array<double>& array) {
  const auto queries = rows<Vec3d>(array, "queries");
  SurfacePoints found = without_gil([&] { return tree.closest(queries); });
  return py::make_tuple(to_array<double>(std::move(found.points)),
                        to_array<double>(std::move(found.distances)),
                        to_array<std::int64_t>(std::move(found.triangles)),
                        to_array<double>(std::move(found.weights)));
}

static const Binding binding("geometry", [](py::module_& m) {
  py::class_<MeshTree>(m, "MeshTree", py::module_local())
      .def(
          py::init([](const Array<double>& point_array, const Array<std::int32_t>& triangle_array) {
            const auto points = rows<Vec3d>(point_array, "points");
            const auto triangles = rows<Triangle>(triangle_array, "triangles");
            return without_gil([&] { return MeshTree(points, triangles); });
          }))
      .def("closest", &closest);
});

}  // namespace nasion::bindings
