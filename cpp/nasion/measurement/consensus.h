// The small rigid motion on which the unchanged part of a surface agrees, however the rest changed.
//
// A motion is a rotation about the origin, as its axis times its angle, and then a translation. It
// is fitted to signed distances along normals, to first order, as in point-to-plane ICP.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "nasion/math/normal_equations.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::measurement {

struct Motion {
  Vec6 parameters;               // it takes the points to the other surface
  std::vector<float> residuals;  // the distances that it leaves
  float scale;  // the residuals' root mean square, over those that it was fitted to
};

class MotionFitter {
 public:
  // A distance may be NaN. `free` says which of the six parameters may leave zero.
  MotionFitter(Span<const Vec3f> points, Span<const Vec3f> normals, Span<const float> distances,
               const std::array<bool, 6>& free);

  // Weighted least squares. None if the weighted points don't fix the motion.
  std::optional<Motion> fit(Span<const float> weights) const;

  // Least trimmed squares over the closest `share` of the weight, from the best of several starts:
  // masks of the points, one after another. Rousseeuw and Van Driessen, "Computing LTS regression
  // for large data sets", 2006.
  std::optional<Motion> consensus(Span<const float> weights, Span<const std::uint8_t> starts,
                                  float share) const;

 private:
  // Keeps the weights of the closest share, and gives their residuals' root mean square.
  float trim(Span<const float> residuals, Span<const float> weights, float share,
             std::vector<float>& kept) const;

  std::vector<std::array<float, 6>> gradients_;
  std::vector<float> distances_;
  std::array<bool, 6> free_;
};

}  // namespace nasion::measurement
