#include "nasion/registration/lattice.h"

#include <stdexcept>

#include "nasion/math/holes.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/registration/detail/stencil.h"

namespace nasion {
namespace {

constexpr double kMaxControls = 1 << 23;    // a fit's sums for them take 270 MB
constexpr size_t kPointsPerThread = 16384;  // enough work to be worth starting one for

// Subdivides the middle axis of an (outer, count, inner) array by the mask 1, 4, 6, 4, 1 over 8.
std::vector<Vec3d> refine_axis(Span<const Vec3d> controls, size_t count, size_t inner) {
  std::vector<Vec3d> fine;
  fine.reserve(controls.size() / count * (2 * count - 3));
  for (size_t first = 0; first < controls.size(); first += count * inner) {
    for (size_t i = 0; i < 2 * count - 3; ++i) {
      for (size_t k = 0; k < inner; ++k) {
        checkpoint_at(fine.size());
        const Vec3d* p = &controls[first + i / 2 * inner + k];
        fine.push_back(i % 2 ? (p[0] + p[inner] * 6 + p[2 * inner]) / 8 : (p[0] + p[inner]) / 2);
      }
    }
  }
  return fine;
}

}  // namespace

ControlGrid::ControlGrid(const Box<double>& box, const Cells& cells) : box_(box), cells_(cells) {
  double controls = 1;
  for (int axis = 0; axis < 3; ++axis) {
    if (cells[axis] < 1) throw std::invalid_argument("cells must be 1 or more");
    controls *= cells[axis] + 3.0;
    cells_per_unit_[axis] = cells[axis] / (box.high[axis] - box.low[axis]);
    if (!(cells_per_unit_[axis] > 0 && std::isfinite(cells_per_unit_[axis]))) {
      throw std::invalid_argument("box must be finite, with its second corner above its first");
    }
  }
  if (controls > kMaxControls) {
    throw std::invalid_argument(
        "the lattice would pass 2^23 control points; use fewer levels or cells");
  }
}

std::vector<Vec3d> refine(const ControlGrid& grid, Span<const Vec3d> controls) {
  const size_t x = grid.cells()[0] + 3, y = grid.cells()[1] + 3, z = grid.cells()[2] + 3;
  return refine_axis(refine_axis(refine_axis(controls, x, y * z), y, z), z, 1);
}

std::vector<Vec3d> warp(const ControlGrid& grid, Span<const Vec3d> controls,
                        Span<const Vec3d> points) {
  if (controls.size() != grid.size())
    throw std::invalid_argument("the lattice doesn't fill its grid");
  std::vector<Vec3d> moved(points.begin(), points.end());
  parallel_for(moved.size(), kPointsPerThread, [&](size_t begin, size_t end) {
    for (Vec3d& point : Span<Vec3d>(&moved[begin], end - begin)) {
      if (!is_hole(point)) point += Stencil(grid, point).displacement(grid, controls);
    }
  });
  return moved;
}

}  // namespace nasion
