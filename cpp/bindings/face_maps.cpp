#include "bindings/binding.h"
#include "nasion/recognition/map_correlation.h"
#include "nasion/recognition/view_colors.h"

namespace nasion::bindings {

using namespace face;

void bind_recognition(py::module_& m) {
  m.def("colors_in_view", [](const Array<float>& points, const Array<std::uint8_t>& colors,
                             std::array<float, 3> view, const Array<float>& queries, float pixel) {
    const auto from = rows<Vec3f>(points, "points"), at = rows<Vec3f>(queries, "queries");
    const auto of_points = rows<Color>(colors, "colors");
    return to_array<float>(without_gil(
        [&] { return colors_in_view(from, of_points, {view[0], view[1], view[2]}, at, pixel); }));
  });
  m.def("compare_maps", [](const Array<std::int8_t>& probes, const Array<std::int8_t>& gallery) {
    const auto first = rows<FaceMaps>(probes, "probes"),
               second = rows<FaceMaps>(gallery, "gallery");
    return to_array<float>(without_gil([&] { return compare_maps(first, second); }));
  });
}

}  // namespace nasion::bindings
