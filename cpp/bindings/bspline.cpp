#include "nasion/registration/bspline.h"

#include "bindings/binding.h"

namespace nasion::bindings {

static Box<double> to_box(const Array<double>& array) {
  if (array.ndim() != 2 || array.shape(0) != 2 || array.shape(1) != 3) {
    throw std::invalid_argument("box must have shape (2, 3)");
  }
  const auto corners = rows<Vec3d>(array, "box");
  return {corners[0], corners[1]};
}

static py::tuple fit(const Array<double>& source, const Array<double>& target,
                     const Array<double>& weights, int levels, const Cells& cells,
                     const std::optional<Array<double>>& box) {
  const auto from = rows<Vec3d>(source, "source"), to = rows<Vec3d>(target, "target");
  const BSplineSettings settings{levels, cells, box ? std::optional(to_box(*box)) : std::nullopt};
  BSpline spline = without_gil([&] { return fit_bspline(from, to, values(weights), settings); });
  const auto [x, y, z] = spline.grid.cells();
  return py::make_tuple(
      to_array<double>(std::vector{spline.grid.box().low, spline.grid.box().high}),
      to_array<double>(std::move(spline.controls)).reshape({x + 3, y + 3, z + 3, 3}));
}

static py::array apply(const Array<double>& box, const Array<double>& lattice,
                       const Array<double>& array) {
  if (lattice.ndim() != 4 || lattice.shape(3) != 3 || lattice.size() == 0 ||
      lattice.size() > INT32_MAX) {
    throw std::invalid_argument("lattice must have shape (i, j, k, 3)");
  }
  const auto cells = [&](int axis) { return static_cast<int>(lattice.shape(axis) - 3); };
  const Grid grid(to_box(box), {cells(0), cells(1), cells(2)});
  const Span<const Vec3d> controls(reinterpret_cast<const Vec3d*>(lattice.data()), grid.size());
  const auto points = rows<Vec3d>(array, "points");
  return to_array<double>(without_gil([&] { return warp(grid, controls, points); }));
}

static const Binding binding("geometry", [](py::module_& m) {
  m.def("fit_bspline", &fit);
  m.def("warp", &apply);
});

}  // namespace nasion::bindings
