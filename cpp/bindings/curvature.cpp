#include "nasion/surface/curvature.h"

#include "bindings/binding.h"

namespace nasion::bindings {

static const Binding binding("geometry", [](py::module_& m) {
  m.def("mean_curvature",
        [](const Array<double>& point_array, const Array<std::int32_t>& triangle_array) {
          const auto points = rows<Vec3d>(point_array, "points");
          const auto triangles = rows<Triangle>(triangle_array, "triangles");
          return to_array<double>(without_gil([&] { return mean_curvature(points, triangles); }));
        });
});

}  // namespace nasion::bindings
