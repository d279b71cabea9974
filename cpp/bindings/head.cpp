#include "bindings/binding.h"
#include "nasion/surface/resample.h"

namespace nasion::bindings {

void bind_head(py::module_& m) {
  m.def(
      "resample",
      [](const Array<float>& point_array, const Array<std::int32_t>& triangle_array,
         const Array<std::uint8_t>& color_array, const Array<float>& box_array, float voxel_size,
         float max_side) {
        const auto points = rows<Vec3f>(point_array, "points");
        const auto triangles = rows<Triangle>(triangle_array, "triangles");
        const auto colors = rows<Color>(color_array, "colors");
        const auto box = rows<Vec3f>(box_array, "box");
        if (box.size() != 2) throw std::invalid_argument("a box has two corners");
        ColoredPoints found = without_gil([&] {
          return resample(points, triangles, colors, {box[0], box[1]}, voxel_size, max_side);
        });
        return std::tuple(to_array<float>(std::move(found.points)),
                          to_array<float>(std::move(found.colors)));
      },
      "points"_a, "triangles"_a, "colors"_a, "box"_a, "voxel_size"_a, "max_side"_a);
}

}  // namespace nasion::bindings
