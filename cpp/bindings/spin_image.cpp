#include "nasion/surface/spin_image.h"

#include "bindings/binding.h"

namespace nasion::bindings {

static py::array spin_images(const Array<double>& point_array, const Array<double>& origin_array,
                             const Array<double>& normal_array, double radius, int bins) {
  const auto points = rows<Vec3d>(point_array, "points");
  const auto origins = rows<Vec3d>(origin_array, "origins"),
             normals = rows<Vec3d>(normal_array, "normals");
  return to_array<float>(without_gil([&] {
    return SpinImager(points, origins.size() > 32).images(origins, normals, radius, bins);
  }));
}

static const Binding binding("geometry",
                             [](py::module_& m) { m.def("spin_images", &spin_images); });

}  // namespace nasion::bindings
