#include "bindings/binding.h"
#include "nasion/surface/cloud_normals.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::bindings {

static const Binding binding("geometry", [](py::module_& m) {
  m.def("vertex_normals",
        [](const Array<double>& point_array, const Array<std::int32_t>& triangle_array) {
          const auto points = rows<Vec3d>(point_array, "points");
          const auto triangles = rows<Triangle>(triangle_array, "triangles");
          return to_array<double>(without_gil([&] { return vertex_normals(points, triangles); }));
        });
  m.def("cloud_normals", [](const Array<double>& array, int neighbors,
                            const std::optional<std::array<double, 3>>& view) {
    const auto points = rows<Vec3d>(array, "points");
    std::optional<Vec3d> viewpoint;
    if (view) viewpoint = Vec3d{(*view)[0], (*view)[1], (*view)[2]};
    return to_array<double>(
        without_gil([&] { return cloud_normals(points, neighbors, viewpoint); }));
  });
});

}  // namespace nasion::bindings
