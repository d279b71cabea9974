// What faces do: a mixture of Gaussians over the expression weights. A still face gets the narrow
// neutral one, so that expression doesn't take up what belongs to identity.
#pragma once

#include <vector>

#include "nasion/face/fitting/linear_system.h"
#include "nasion/face/morphable_model.h"

namespace nasion::face {

class ExpressionPrior {
 public:
  explicit ExpressionPrior(const ExpressionMixture& mixture);

  size_t size() const { return size_; }

  // Given what a scan says of the weights, writes their likeliest values under the kind that
  // explains it best, and returns minus twice their log prior density, up to a constant.
  double solve(const LinearSystem& evidence, Span<double> weights) const;

 private:
  struct Component {
    LinearSystem system;  // the quadratic form of its Mahalanobis distance
    double base_cost;     // minus twice the log of its density at its mean, times its share
  };
  size_t size_;
  std::vector<Component> components_;
  AlignedVector<double> side_by_side_;  // their upper triangles, with a component in each lane
};

}  // namespace nasion::face
