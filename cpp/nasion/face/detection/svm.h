// The classifier of keypoints, poses and fits.
#pragma once

#include <vector>

#include "nasion/face/dense_layer.h"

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
  std::string name_;
  DenseLayer projection_;
  DenseLayer support_;  // from a projected x, for each support vector s: 2 s . x - s . s
  AlignedVector<float> weights_;
  float bias_ = 0;
};

}  // namespace nasion::face
