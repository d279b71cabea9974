// A field of displacements: a uniform cubic B-spline over a box. Outside the box, a point moves as
// the nearest point of the box does.
#pragma once

#include <vector>

#include "nasion/math/box.h"
#include "nasion/math/span.h"

namespace nasion {

using Cells = std::array<int, 3>;

// Where the control points are: cells + 3 along each axis, z counting fastest.
class ControlGrid {
 public:
  // Refuses a box without volume, and more than 2^23 control points.
  ControlGrid(const Box<double>& box, const Cells& cells);

  const Box<double>& box() const { return box_; }
  const Cells& cells() const { return cells_; }
  size_t size() const { return index(cells_[0] + 3, 0, 0); }
  size_t index(size_t i, size_t j, size_t k) const {
    return (i * (cells_[1] + 3) + j) * (cells_[2] + 3) + k;
  }
  ControlGrid refined() const { return {box_, {2 * cells_[0], 2 * cells_[1], 2 * cells_[2]}}; }

  // A point's coordinate in cells, held to the box.
  double cell_coordinate(const Vec3d& point, int axis) const {
    const double coordinate = (point[axis] - box_.low[axis]) * cells_per_unit_[axis];
    return std::min(std::max(coordinate, 0.0), static_cast<double>(cells_[axis]));
  }

 private:
  Box<double> box_;
  Cells cells_;
  std::array<double, 3> cells_per_unit_;
};

// The control points that give the same field on `grid.refined()`.
std::vector<Vec3d> refine(const ControlGrid& grid, Span<const Vec3d> controls);

// The points plus their displacements. Holes stay as they are.
std::vector<Vec3d> warp(const ControlGrid& grid, Span<const Vec3d> controls,
                        Span<const Vec3d> points);

}  // namespace nasion
