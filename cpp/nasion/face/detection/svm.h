#pragma once

#include <vector>

#include "nasion/math/span.h"

namespace nasion::face {

// The decision function of a support vector machine with the kernel exp(-|a - b|^2), on
// samples that are first multiplied by a matrix.
class Svm {
 public:
  // `support` holds one row for each of `weights`, as wide as a row of `projection`.
  Svm(Span<const float> projection, Span<const float> support, Span<const float> weights,
      float bias);
  // One value for each row of `samples`.
  std::vector<float> decide(Span<const float> samples) const;

 private:
  std::vector<float> project(Span<const float> samples) const;

  size_t width_;
  std::vector<float> projection_;
  std::vector<float> blocks_;  // the support vectors, a block of them side by side
  std::vector<float> weights_;
  float bias_;
};

}  // namespace nasion::face
