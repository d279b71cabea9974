#include "nasion/face/fitting/expression_prior.h"

#include <cmath>

#include "nasion/math/simd.h"

namespace nasion::face {
namespace {

using Doubles = Lanes<double>;

// In an upper triangle that is stored column by column.
size_t place(size_t row, size_t column) { return column * (column + 1) / 2 + row; }

// Crout's elimination of several systems at once, one a lane. It leaves U, where a system is
// U' D U with a unit diagonal, and D in the diagonal's place: last, the least sum of squares.
void factorize(Doubles* cells, size_t side) {
  AlignedVector<Doubles> inverses(side);
  for (size_t j = 0; j < side; ++j) {
    Doubles* column = cells + place(0, j);
    for (size_t i = 1; i < j; ++i) {
      const Doubles* earlier = cells + place(0, i);
      Doubles even = column[i], odd(0);  // two sums, which don't wait for each other
      size_t k = 0;
      for (; k + 1 < i; k += 2)
        even -= earlier[k] * column[k], odd -= earlier[k + 1] * column[k + 1];
      column[i] = k < i ? even + odd - earlier[k] * column[k] : even + odd;
    }
    for (size_t i = 0; i < j; ++i) {
      const Doubles factor = column[i] * inverses[i];
      column[j] -= factor * column[i];
      column[i] = factor;
    }
    inverses[j] = 1 / column[j];
  }
}

}  // namespace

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
  for (size_t first = 0; first < components_.size(); first += Doubles::size) {
    for (size_t j = 0; j <= size_; ++j) {
      for (size_t i = 0; i <= j; ++i) {
        for (size_t k = first; k < first + Doubles::size; ++k) {
          side_by_side_.push_back(components_[std::min(k, components_.size() - 1)].system.at(i, j));
        }
      }
    }
  }
}

double ExpressionPrior::solve(const LinearSystem& evidence, Span<double> weights) const {
  const Component* best = nullptr;
  double least = 0;
  AlignedVector<Doubles> joint(place(0, size_ + 1));
  const double* prior = side_by_side_.data();
  for (size_t first = 0; first < components_.size(); first += Doubles::size) {
    for (size_t j = 0; j <= size_; ++j) {
      for (size_t i = 0; i <= j; ++i, prior += Doubles::size) {
        joint[place(i, j)] = Doubles::load_aligned(prior) + evidence.at(i, j);
      }
    }
    factorize(joint.data(), size_ + 1);
    Doubles costs = joint.back();
    for (size_t i = 0; i < size_; ++i) costs += log(joint[place(i, i)]);
    Doubles* solutions = &joint[place(0, size_)];
    for (size_t j = size_; j-- > 0;) {
      for (size_t i = 0; i < j; ++i) solutions[i] -= joint[place(i, j)] * solutions[j];
    }
    for (size_t k = first; k < std::min(first + Doubles::size, components_.size()); ++k) {
      const double cost = costs.get(k - first) + components_[k].base_cost;
      if (best && !(cost < least)) continue;
      best = &components_[k], least = cost;
      for (size_t i = 0; i < size_; ++i) weights[i] = solutions[i].get(k - first);
    }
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
