#include "nasion/registration/bspline.h"

#include "nasion/math/errors.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/pairs.h"
#include "nasion/registration/detail/stencil.h"

namespace nasion {
namespace {

constexpr double kBoxPadding = 0.05;  // of the longest side, for points just outside the source
constexpr double kMinRelativePadding = 1e-12;  // of the coordinates, so that it outlasts rounding

struct Sample {
  Vec3d point, residual;
  double weight;
};

// A sample alone would set a control point of basis weight w to w residual / sum(w^2); samples'
// proposals are averaged with weights w^2. So it adds w^3 and w^2, both products along the three
// axes. A control point's four sums are the weighted proposals' x, y and z, and the weights.
void add_control_point_proposals(const ControlGrid& grid, const Sample& sample, Span<Quad> sums) {
  const Stencil stencil(grid, sample.point);
  Quad powers[3][4];
  double sum_of_squares = 1;
  for (int axis = 0; axis < 3; ++axis) {
    for (int i = 0; i < 4; ++i) {
      const Quad w = stencil.basis[axis][i];
      powers[axis][i] = w * w * (w * Quad(1, 1, 1, 0) + Quad(0, 0, 0, 1));
    }
    const auto [a, b, c, d] = stencil.basis[axis];
    sum_of_squares *= a * a + b * b + c * c + d * d;
  }
  const Vec3d proposal = sample.residual * (sample.weight / sum_of_squares);
  for (Quad& power : powers[2])
    power = power * Quad(proposal.x, proposal.y, proposal.z, sample.weight);
  const size_t x_step = grid.index(1, 0, 0), y_step = grid.index(0, 1, 0);
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      Quad* row = &sums[stencil.first + i * x_step + j * y_step];
      const Quad factor = powers[0][i] * powers[1][j];
      for (int k = 0; k < 4; ++k) row[k] += factor * powers[2][k];
    }
  }
}

std::vector<Vec3d> fit_level(const ControlGrid& grid, Span<const Sample> samples) {
  auto sums = filled_vector<Quad>(grid.size(), Quad(0));
  for (size_t i = 0; i < samples.size(); ++i) {
    checkpoint_at(i);
    add_control_point_proposals(grid, samples[i], sums);
  }
  auto controls = filled_vector<Vec3d>(grid.size());
  for (size_t i = 0; i < controls.size(); ++i) {
    const auto [x, y, z, weight] = sums[i].values();
    if (weight > 0) controls[i] = {x / weight, y / weight, z / weight};
  }
  return controls;
}

Box<double> padded_bounds(Span<const Sample> samples) {
  Box<double> box;
  for (const Sample& sample : samples) box.add(sample.point);
  // A single point has no size of its own.
  const double side = box.longest_side() > 0 ? box.longest_side() : 1;
  const double margin = std::max(kBoxPadding * side, kMinRelativePadding * norm(box.center()));
  return {box.low - Vec3d{margin, margin, margin}, box.high + Vec3d{margin, margin, margin}};
}

}  // namespace

BSpline fit_bspline(Span<const Vec3d> source, Span<const Vec3d> target, Span<const double> weights,
                    const BSplineOptions& options) {
  if (options.levels < 1) throw std::invalid_argument("levels must be 1 or more");
  std::vector<Sample> samples;
  samples.reserve(source.size());
  for (const auto [i, weight] : usable_pairs(source, target, weights)) {
    checkpoint_at(samples.size());
    samples.push_back({source[i], target[i] - source[i], weight});
  }
  if (samples.empty()) throw FitError("too few pairs: a B-spline fit needs 1, and has 0");
  // All grids first, so that too many levels are refused before any work.
  std::vector<ControlGrid> grids{
      {options.box ? *options.box : padded_bounds(samples), options.cells}};
  while (grids.size() < static_cast<size_t>(options.levels))
    grids.push_back(grids.back().refined());

  std::vector<Vec3d> total(grids[0].size());
  for (const ControlGrid& grid : grids) {
    const std::vector<Vec3d> level = fit_level(grid, samples);
    for (size_t i = 0; i < total.size(); ++i) total[i] += level[i];
    if (&grid == &grids.back()) break;
    for (size_t i = 0; i < samples.size(); ++i) {
      checkpoint_at(i);
      samples[i].residual -= Stencil(grid, samples[i].point).displacement(grid, level);
    }
    total = refine(grid, total);
  }
  return {grids.back(), std::move(total)};
}

}  // namespace nasion
