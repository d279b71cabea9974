#include "nasion/surface/lens.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

#include "nasion/math/parallel.h"

namespace nasion {
namespace {

using Point = Vec2<double>;
using Coefficients = std::vector<double>;

constexpr std::size_t kBrownConradyTerms = 12;
constexpr std::size_t kTableStart = 3;  // after the centre and the greatest radius
constexpr int kMaxNewtonSteps = 20;     // real lenses take under 8
constexpr double kTolerance = 1e-9;     // a millionth of a pixel, at a focal length of 1,000
constexpr double kDifferenceStep =
    1e-7;  // for the Jacobian: near the square root of rounding error
constexpr std::size_t kPixelsPerThread = 16384;  // enough work to be worth starting one for

Point brown_conrady(const Coefficients& c, Point p, bool tangential_after_radial) {
  const double r2 = p.x * p.x + p.y * p.y;
  const double radial =
      (1 + r2 * (c[0] + r2 * (c[1] + r2 * c[4]))) / (1 + r2 * (c[5] + r2 * (c[6] + r2 * c[7])));
  const Point scaled{p.x * radial, p.y * radial};
  const auto [x, y] = tangential_after_radial ? scaled : p;
  return {scaled.x + 2 * c[2] * x * y + c[3] * (r2 + 2 * x * x) + r2 * (c[8] + r2 * c[9]),
          scaled.y + 2 * c[3] * x * y + c[2] * (r2 + 2 * y * y) + r2 * (c[10] + r2 * c[11])};
}

Point kannala_brandt(const Coefficients& c, Point p) {
  const double radius = std::hypot(p.x, p.y), angle = std::atan(radius), a2 = angle * angle;
  if (radius == 0) return p;
  const double factor = angle / radius * (1 + a2 * (c[0] + a2 * (c[1] + a2 * (c[2] + a2 * c[3]))));
  return {p.x * factor, p.y * factor};
}

Point radial_table(const Coefficients& c, Point p) {
  const Point offset{p.x - c[0], p.y - c[1]};
  const std::size_t last = c.size() - kTableStart - 1;
  const double relative_radius = std::hypot(offset.x, offset.y) / c[2];
  const double place = (relative_radius >= 0 && relative_radius < 1 ? relative_radius : 1) *
                       static_cast<double>(last);
  const std::size_t below = std::min(static_cast<std::size_t>(place), last - 1);
  const double low = c[kTableStart + below], high = c[kTableStart + below + 1];
  const double factor = 1 + low + (high - low) * (place - static_cast<double>(below));
  return {c[0] + offset.x * factor, c[1] + offset.y * factor};
}

}  // namespace

Lens::Lens(LensModel model, std::vector<double> coefficients)
    : model_(model), coefficients_(std::move(coefficients)) {
  if (model != LensModel::radial_table) {
    coefficients_.resize(kBrownConradyTerms);
  } else if (coefficients_.size() < kTableStart + 2) {
    throw std::invalid_argument("a lens's table needs two entries");
  }
}

Point Lens::distort(Point ideal) const {
  return model_ == LensModel::radial_table ? inverse_of_closed_form(ideal) : closed_form(ideal);
}

Point Lens::undistort(Point distorted) const {
  return model_ == LensModel::radial_table ? closed_form(distorted)
                                           : inverse_of_closed_form(distorted);
}

Point Lens::closed_form(Point point) const {
  if (model_ == LensModel::radial_table) return radial_table(coefficients_, point);
  if (model_ == LensModel::kannala_brandt) return kannala_brandt(coefficients_, point);
  return brown_conrady(coefficients_, point, model_ == LensModel::modified_brown_conrady);
}

// Newton's method. It gives up where the polynomial has folded back on itself.
Point Lens::inverse_of_closed_form(Point target) const {
  Point p = target;
  for (int step = 0; step < kMaxNewtonSteps; ++step) {
    const Point at = closed_form(p), residual{target.x - at.x, target.y - at.y};
    const Point right = closed_form({p.x + kDifferenceStep, p.y});
    const Point below = closed_form({p.x, p.y + kDifferenceStep});
    const Point dx{right.x - at.x, right.y - at.y}, dy{below.x - at.x, below.y - at.y};
    const double determinant = dx.x * dy.y - dx.y * dy.x;
    if (!(determinant > 0 && dx.x > 0)) break;
    if (std::abs(residual.x) + std::abs(residual.y) < kTolerance) return p;
    p.x += kDifferenceStep * (residual.x * dy.y - residual.y * dy.x) / determinant;
    p.y += kDifferenceStep * (residual.y * dx.x - residual.x * dx.y) / determinant;
  }
  return {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::quiet_NaN()};
}

std::vector<Vec2<float>> pixel_rays(const Pinhole& camera, const Lens& lens, std::size_t rows,
                                    std::size_t columns) {
  std::vector<Vec2<float>> rays(rows * columns);
  parallel_for(rays.size(), kPixelsPerThread, [&](std::size_t first, std::size_t end) {
    for (std::size_t pixel = first; pixel < end; ++pixel) {
      const auto u = static_cast<double>(pixel % columns), v = static_cast<double>(pixel / columns);
      const Point ray = lens.undistort({(u - camera.cx) / camera.fx, (v - camera.cy) / camera.fy});
      rays[pixel] = {static_cast<float>(ray.x), static_cast<float>(ray.y)};
    }
  });
  return rays;
}

}  // namespace nasion
