#include "nasion/face/fitting/expression_prior.h"

#include <cmath>
#include <stdexcept>

namespace nasion::face {

ExpressionPrior::ExpressionPrior(Span<const double> shares, Span<const double> means,
                                 Span<const double> precisions)
    : size_(shares.empty() ? 0 : means.size() / shares.size()) {
  if (size_ == 0 || means.size() != shares.size() * size_ ||
      precisions.size() != means.size() * size_) {
    throw std::invalid_argument("each kind of expression needs a share, a mean and a precision");
  }
  for (size_t k = 0; k < shares.size(); ++k) {
    const double *mean = &means[k * size_], *precision = &precisions[k * size_ * size_];
    LinearSystem system(size_);
    for (size_t i = 0; i < size_; ++i) {
      for (size_t j = 0; j < size_; ++j) {
        system.at(i, j) = precision[i * size_ + j];
        system.at(i, size_) += precision[i * size_ + j] * mean[j];
      }
      system.at(size_, size_) += system.at(i, size_) * mean[i];
    }
    const double rarity = -2 * std::log(shares[k]) - LinearSystem(system).eliminate(size_);
    kinds_.push_back({system, rarity});
  }
}

double ExpressionPrior::solve(const LinearSystem& evidence, Span<double> weights) const {
  const Kind* best = nullptr;
  double least = 0;
  for (const Kind& kind : kinds_) {
    LinearSystem joint = evidence;
    for (size_t i = 0; i <= size_; ++i) {
      for (size_t j = i; j <= size_; ++j) joint.at(i, j) += kind.system.at(i, j);
    }
    // Elimination leaves the least sum of squares in the last cell.
    const double log_determinant = joint.eliminate(size_);
    const double cost = log_determinant + joint.at(size_, size_) + kind.rarity;
    if (best && !(cost < least)) continue;
    best = &kind, least = cost;
    joint.back_substitute(size_, weights);
  }
  double cost = best->rarity - kinds_[0].rarity + best->system.at(size_, size_);
  for (size_t i = 0; i < size_; ++i) {
    cost -= 2 * weights[i] * best->system.at(i, size_);
    for (size_t j = 0; j < size_; ++j) cost += weights[i] * best->system.at(i, j) * weights[j];
  }
  return cost;
}

}  // namespace nasion::face
