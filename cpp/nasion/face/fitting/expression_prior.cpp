#include "nasion/face/fitting/expression_prior.h"

#include <cmath>

namespace nasion::face {

ExpressionPrior::ExpressionPrior(const ExpressionMixture& mixture)
    : size_(mixture.means.size() / mixture.shares.size()) {
  for (size_t k = 0; k < mixture.shares.size(); ++k) {
    const double* mean = &mixture.means[k * size_];
    const std::vector<double> precision =
        precision_of(&mixture.covariances[k * size_ * size_], size_, size_);
    LinearSystem system(size_);
    for (size_t i = 0; i < size_; ++i) {
      for (size_t j = 0; j < size_; ++j) {
        system.at(i, j) = precision[i * size_ + j];
        system.at(i, size_) += precision[i * size_ + j] * mean[j];
      }
      system.at(size_, size_) += system.at(i, size_) * mean[i];
    }
    const double base_cost =
        -2 * std::log(mixture.shares[k]) - LinearSystem(system).eliminate(size_);
    components_.push_back({system, base_cost});
  }
}

double ExpressionPrior::solve(const LinearSystem& evidence, Span<double> weights) const {
  const Component* best = nullptr;
  double least = 0;
  for (const Component& component : components_) {
    LinearSystem joint = evidence;
    for (size_t i = 0; i <= size_; ++i) {
      for (size_t j = i; j <= size_; ++j) joint.at(i, j) += component.system.at(i, j);
    }
    // Elimination leaves the least sum of squares in the last cell.
    const double log_determinant = joint.eliminate(size_);
    const double cost = log_determinant + joint.at(size_, size_) + component.base_cost;
    if (best && !(cost < least)) continue;
    best = &component;
    least = cost;
    joint.back_substitute(size_, weights);
  }
  // The neutral face at its mean costs nothing.
  double cost = best->base_cost - components_[0].base_cost + best->system.at(size_, size_);
  for (size_t i = 0; i < size_; ++i) {
    cost -= 2 * weights[i] * best->system.at(i, size_);
    for (size_t j = 0; j < size_; ++j) cost += weights[i] * best->system.at(i, j) * weights[j];
  }
  return cost;
}

}  // namespace nasion::face
