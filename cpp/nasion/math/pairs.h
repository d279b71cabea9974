#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "nasion/math/holes.h"
#include "nasion/math/span.h"

namespace nasion {

struct WeightedPair {
  size_t index;
  double weight;  // at most 1
};

// The pairs that a fit uses: those with weight and without a hole. No weights means equal ones.
inline std::vector<WeightedPair> usable_pairs(Span<const Vec3d> source, Span<const Vec3d> target,
                                              Span<const double> weights) {
  if (source.size() != target.size()) {
    throw std::invalid_argument("source has " + std::to_string(source.size()) +
                                " points and target " + std::to_string(target.size()) +
                                "; they must pair up");
  }
  if (!weights.empty() && weights.size() != source.size()) {
    throw std::invalid_argument("weights must hold one number a pair");
  }
  double max_weight = 0;
  for (const double weight : weights) {
    if (!(weight >= 0 && std::isfinite(weight))) {
      throw std::invalid_argument("weights must be finite and not negative");
    }
    max_weight = std::max(max_weight, weight);
  }
  std::vector<WeightedPair> pairs;
  pairs.reserve(source.size());
  for (size_t i = 0; i < source.size(); ++i) {
    const double weight = weights.empty() ? 1 : weights[i] / max_weight;
    if (weight > 0 && !is_hole(source[i]) && !is_hole(target[i])) pairs.push_back({i, weight});
  }
  return pairs;
}

}  // namespace nasion
