#include "nasion/surface/raster.h"

#include "bindings/binding.h"

namespace nasion::bindings {
namespace {

py::tuple draw_triangles(const Array<float>& projected, const Array<std::int32_t>& triangles,
                         int height, int width, bool perspective) {
  const auto points = rows<Vec3f>(projected, "points");
  const auto corners = rows<Triangle>(triangles, "triangles");
  Raster raster =
      without_gil([&] { return rasterize_triangles(points, corners, height, width, perspective); });
  return py::make_tuple(to_array<float>(std::move(raster.depth)),
                        to_array<std::int32_t>(std::move(raster.index)),
                        to_array<float>(std::move(raster.weights)));
}

py::tuple draw_points(const Array<float>& projected, int height, int width) {
  const auto points = rows<Vec3f>(projected, "points");
  Raster raster = without_gil([&] { return rasterize_points(points, height, width); });
  return py::make_tuple(to_array<float>(std::move(raster.depth)),
                        to_array<std::int32_t>(std::move(raster.index)));
}

py::array_t<float> blend(const Array<std::int32_t>& index, const Array<float>& weights,
                         const Array<std::int32_t>& triangles, const Array<float>& at_points,
                         size_t channels) {
  const auto shares = rows<Vec3f>(weights, "weights");
  const auto corners = rows<Triangle>(triangles, "triangles");
  return to_array<float>(without_gil(
      [&] { return interpolate(values(index), shares, corners, values(at_points), channels); }));
}

}  // namespace

static const Binding binding("raster", [](py::module_& m) {
  m.def("draw_triangles", &draw_triangles);
  m.def("draw_points", &draw_points);
  m.def("interpolate", &blend);
});

}  // namespace nasion::bindings
