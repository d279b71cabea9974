// A field of displacements: a uniform cubic B-spline over a box. Outside the box, a point moves as
// the nearest point of the box does.
#pragma once

#include <vector>

#include "core/box.h"
#include "core/span.h"

namespace nasion {

using Cells = std::array<int, 3>;

// The 4 x 4 x 4 control points that act on a point; their weights are products of these 12 values.
struct Stencil {
  size_t first;
  std::array<double, 4> x, y, z;
};

// Where the control points are: cells + 3 along each axis, z counting fastest.
class Grid {
 public:
  // Refuses a box without volume, and more than 2^23 control points.
  Grid(const Box<double>& box, const Cells& cells);

  const Box<double>& box() const { return box_; }
  const Cells& cells() const { return cells_; }
  size_t size() const { return index(cells_[0] + 3, 0, 0); }
  size_t index(size_t i, size_t j, size_t k) const {
    return (i * (cells_[1] + 3) + j) * (cells_[2] + 3) + k;
  }
  Grid refined() const { return {box_, {2 * cells_[0], 2 * cells_[1], 2 * cells_[2]}}; }

  Stencil stencil(const Vec3d& point) const {
    Stencil stencil;
    stencil.first =
        index(basis(point, 0, stencil.x), basis(point, 1, stencil.y), basis(point, 2, stencil.z));
    return stencil;
  }

  Vec3d displacement(Span<const Vec3d> controls, const Stencil& stencil) const;

 private:
  // Writes the four basis values along one axis, and returns the cell.
  int basis(const Vec3d& point, int axis, std::array<double, 4>& values) const {
    const double place = std::clamp((point[axis] - box_.low[axis]) * cells_per_unit_[axis], 0.0,
                                    static_cast<double>(cells_[axis]));
    const int cell = std::min(static_cast<int>(place), cells_[axis] - 1);
    const double t = place - cell, s = 1 - t;
    constexpr double sixth = 1.0 / 6;
    values = {s * s * s * sixth, (0.5 * t - 1) * t * t + 4 * sixth,
              (0.5 * s - 1) * s * s + 4 * sixth, t * t * t * sixth};
    return cell;
  }

  Box<double> box_;
  Cells cells_;
  std::array<double, 3> cells_per_unit_;
};

// The control points that give the same field on `grid.refined()`.
std::vector<Vec3d> refine(const Grid& grid, Span<const Vec3d> controls);

// The points plus their displacements. Holes stay as they are.
std::vector<Vec3d> warp(const Grid& grid, Span<const Vec3d> controls, Span<const Vec3d> points);

}  // namespace nasion
