// The classifier of keypoints, poses and fits.
#pragma once

#include <vector>

#include "nasion/io/npy.h"
#include "nasion/math/span.h"

namespace nasion::face {

// The decision function of a support vector machine with the kernel exp(-|a - b|^2), on
// samples that are first multiplied by a matrix.
class Svm {
 public:
  // From the arrays NAME/projection, support, weights and bias. `support` holds one row for each
  // weight, as wide as a row of `projection`. Without the arrays, `decide` throws.
  Svm(const io::Parameters& parameters, std::string name);
  // One value for each of the `count` rows of `samples`: positive for the real thing.
  std::vector<float> decide(Span<const float> samples, size_t count) const;

 private:
  std::vector<float> project(Span<const float> samples) const;

  std::string name_;
  size_t width_ = 0;
  std::vector<float> projection_;
  std::vector<float> blocks_;  // the support vectors, a block of them side by side
  std::vector<float> weights_;
  float bias_ = 0;
};

}  // namespace nasion::face
