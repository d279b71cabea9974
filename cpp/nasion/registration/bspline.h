// Multilevel B-spline approximation of the displacements target - source.
//
// Lee, Wolberg and Shin, "Scattered data interpolation with multilevel B-splines", 1997.
#pragma once

#include <optional>
#include <vector>

#include "nasion/registration/lattice.h"

namespace nasion {

struct BSpline {
  ControlGrid grid;
  std::vector<Vec3d> controls;

  std::vector<Vec3d> operator()(Span<const Vec3d> points) const {
    return warp(grid, controls, points);
  }
};

struct BSplineOptions {
  int levels = 3;        // each has twice the cells of the last, and fits what that left over
  Cells cells{1, 1, 1};  // of the first level
  // By default the source's bounds, padded on every side by 5% of their longest.
  std::optional<Box<double>> box;
};

// `weights` is empty or holds one a pair; pairs with a hole are left out. Throws FitError if none
// remain.
BSpline fit_bspline(Span<const Vec3d> source, Span<const Vec3d> target,
                    Span<const double> weights = {}, const BSplineOptions& options = {});

}  // namespace nasion
