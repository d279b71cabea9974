// What faces do: a mixture of Gaussians over the expression weights. A still face gets the narrow
// neutral one, so that expression doesn't take up what belongs to identity.
#pragma once

#include <vector>

#include "nasion/face/fitting/linear_system.h"

namespace nasion::face {

class ExpressionPrior {
 public:
  // For each kind of expression: its share, its mean, and the inverse of its covariance.
  ExpressionPrior(Span<const double> shares, Span<const double> means,
                  Span<const double> precisions);

  size_t size() const { return size_; }

  // Given what a scan says of the weights, writes their likeliest values under the kind that
  // explains it best, and returns minus twice their log prior density, up to a constant.
  double solve(const LinearSystem& evidence, Span<double> weights) const;

 private:
  struct Kind {
    LinearSystem system;
    double rarity;
  };
  size_t size_;
  std::vector<Kind> kinds_;
};

}  // namespace nasion::face
