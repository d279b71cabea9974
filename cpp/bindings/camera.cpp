#include "bindings/binding.h"
#include "nasion/io/depth.h"

namespace nasion::bindings {
namespace {

using Focus = std::array<double, 4>;  // fx, fy, cx, cy

Pinhole to_pinhole(const Focus& focus) { return {focus[0], focus[1], focus[2], focus[3]}; }

template <class Depth>
py::tuple back_project(const Array<Depth>& depth, const Focus& focus, const Array<float>& slopes,
                       float millimeters_per_count, const Array<std::uint8_t>& image) {
  if (depth.ndim() != 2) throw std::invalid_argument("depth must have shape (rows, columns)");
  const auto rays = rows<Vec2<float>>(slopes, "rays");
  const io::DepthFrame<Depth> frame{values(depth), static_cast<size_t>(depth.shape(1)),
                                    millimeters_per_count, values(image)};
  if ((!frame.image.empty() && frame.image.size() != 3 * frame.depths.size()) ||
      (!rays.empty() && rays.size() != frame.depths.size())) {
    throw std::invalid_argument("colors and rays must be given for each pixel of depth");
  }
  const size_t count = without_gil([&] { return io::count_measured(frame.depths); });
  py::array_t<float> points({count, size_t{3}});
  py::array_t<std::int32_t> pixels(count);
  py::array_t<std::uint8_t> colors({frame.image.empty() ? 0 : count, size_t{3}});
  const io::BackProjection out{{reinterpret_cast<Vec3f*>(points.mutable_data()), count},
                               {pixels.mutable_data(), count},
                               {colors.mutable_data(), static_cast<size_t>(colors.size())}};
  without_gil([&] { io::back_project(frame, to_pinhole(focus), rays, out); });
  return py::make_tuple(points, pixels, colors);
}

const Binding binding("camera", [](py::module_& m) {
  py::enum_<LensModel>(m, "LensModel", py::module_local())
      .value("brown_conrady", LensModel::brown_conrady)
      .value("modified_brown_conrady", LensModel::modified_brown_conrady)
      .value("kannala_brandt", LensModel::kannala_brandt)
      .value("radial_table", LensModel::radial_table);
  py::class_<Lens>(m, "Lens", py::module_local())
      .def(py::init<LensModel, std::vector<double>>())
      .def("distort",
           [](const Lens& lens, const Array<double>& ideal) {
             const auto given = rows<Vec2<double>>(ideal, "points");
             std::vector<Vec2<double>> seen(given.size());
             without_gil([&] {
               for (size_t i = 0; i < seen.size(); ++i) seen[i] = lens.distort(given[i]);
             });
             return to_array<double>(std::move(seen));
           })
      .def("pixel_rays", [](const Lens& lens, const Focus& focus, size_t height, size_t width) {
        return to_array<float>(
            without_gil([&] { return pixel_rays(to_pinhole(focus), lens, height, width); }));
      });
  m.def("back_project_counts", &back_project<std::uint16_t>);
  m.def("back_project_floats", &back_project<float>);
});

}  // namespace
}  // namespace nasion::bindings
