#include "core/bspline.h"

#include "core/errors.h"
#include "core/pairs.h"

namespace nasion {
namespace {

struct Sample {
  Vec3d point, residual;
  double weight;
};

// A control point's sums: three of weighted wishes, and one of the weights.
struct alignas(32) Tally {
  double values[4];

  Tally operator*(const Tally& other) const {
    Tally product;
    for (int i = 0; i < 4; ++i) product.values[i] = values[i] * other.values[i];
    return product;
  }
  void operator+=(const Tally& other) {
    for (int i = 0; i < 4; ++i) values[i] += other.values[i];
  }
};

// A sample alone would set a control point of basis weight w to w residual / sum(w^2); samples'
// wishes are averaged with weights w^2. So it adds w^3 and w^2, both products along the three axes.
void add_wishes(const Grid& grid, const Sample& sample, Span<Tally> tallies) {
  const Stencil stencil = grid.stencil(sample.point);
  double sum_of_squares = 1;
  const auto powers = [&](const std::array<double, 4>& basis) {
    std::array<Tally, 4> factors;
    double sum = 0;
    for (int i = 0; i < 4; ++i) {
      const double square = basis[i] * basis[i], cube = square * basis[i];
      factors[i] = {{cube, cube, cube, square}};
      sum += square;
    }
    sum_of_squares *= sum;
    return factors;
  };
  const std::array<Tally, 4> x = powers(stencil.x), y = powers(stencil.y), z = powers(stencil.z);
  const Vec3d wish = sample.residual * (sample.weight / sum_of_squares);
  const Tally own{{wish.x, wish.y, wish.z, sample.weight}};
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      Tally* row = &tallies[stencil.first + grid.index(i, j, 0)];
      const Tally factor = own * x[i] * y[j];
      for (int k = 0; k < 4; ++k) row[k] += factor * z[k];
    }
  }
}

std::vector<Vec3d> fit_level(const Grid& grid, Span<const Sample> samples) {
  std::vector<Tally> tallies(grid.size());
  for (const Sample& sample : samples) add_wishes(grid, sample, tallies);
  std::vector<Vec3d> controls(grid.size());
  for (size_t i = 0; i < controls.size(); ++i) {
    const auto [x, y, z, weight] = tallies[i].values;
    if (weight > 0) controls[i] = {x / weight, y / weight, z / weight};
  }
  return controls;
}

Box<double> padded_bounds(Span<const Sample> samples) {
  Box<double> box;
  for (const Sample& sample : samples) box.add(sample.point);
  // A single point has no size of its own; the margin must still outlast rounding.
  const double side = box.longest_side() > 0 ? box.longest_side() : 1;
  const double margin = std::max(0.05 * side, 1e-12 * norm(box.center()));
  return {box.low - Vec3d{margin, margin, margin}, box.high + Vec3d{margin, margin, margin}};
}

}  // namespace

BSpline fit_bspline(Span<const Vec3d> source, Span<const Vec3d> target, Span<const double> weights,
                    const BSplineSettings& settings) {
  if (settings.levels < 1) throw std::invalid_argument("levels must be 1 or more");
  std::vector<Sample> samples;
  samples.reserve(source.size());
  for (const auto [i, weight] : usable_pairs(source, target, weights)) {
    samples.push_back({source[i], target[i] - source[i], weight});
  }
  if (samples.empty()) throw FitError("too few pairs: a B-spline fit needs 1, and has 0");
  // All grids first, so that too many levels are refused before any work.
  std::vector<Grid> grids{{settings.box ? *settings.box : padded_bounds(samples), settings.cells}};
  while (grids.size() < static_cast<size_t>(settings.levels))
    grids.push_back(grids.back().refined());

  std::vector<Vec3d> total(grids[0].size());
  for (const Grid& grid : grids) {
    const std::vector<Vec3d> level = fit_level(grid, samples);
    for (size_t i = 0; i < total.size(); ++i) total[i] += level[i];
    if (&grid == &grids.back()) break;
    for (Sample& sample : samples)
      sample.residual -= grid.displacement(level, grid.stencil(sample.point));
    total = refine(grid, total);
  }
  return {grids.back(), std::move(total)};
}

}  // namespace nasion
