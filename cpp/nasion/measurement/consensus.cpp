#include "nasion/measurement/consensus.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "nasion/math/interrupt.h"

namespace nasion::measurement {
namespace {

// Every start gets a few rounds of trimming, which tell the good ones, and the best get many.
constexpr int kFirstRounds = 3, kMoreRounds = 12;
constexpr size_t kFinalists = 2;

// The leading bits of a positive float grow with it: 32 bins for each doubling, and no sort.
constexpr int kDroppedBits = 18;
std::uint32_t bin_of(float residual) {
  std::uint32_t bits;
  std::memcpy(&bits, &residual, sizeof bits);
  return (bits & 0x7fffffff) >> kDroppedBits;
}

}  // namespace

MotionFitter::MotionFitter(Span<const Vec3f> points, Span<const Vec3f> normals,
                           Span<const float> distances, const std::array<bool, 6>& free)
    : gradients_(points.size()), distances_(distances.begin(), distances.end()), free_(free) {
  if (normals.size() != points.size() || distances.size() != points.size())
    throw std::invalid_argument("each point needs a normal and a distance");
  for (size_t i = 0; i < points.size(); ++i) {
    const Vec3f n = normals[i], arm = cross(points[i], n);
    if (!is_finite(arm) || !std::isfinite(distances[i])) {
      distances_[i] = NAN;
      continue;
    }
    gradients_[i] = {arm.x, arm.y, arm.z, n.x, n.y, n.z};
    for (int k = 0; k < 6; ++k) gradients_[i][k] *= free[k];
  }
}

std::optional<Motion> MotionFitter::fit(Span<const float> weights) const {
  if (weights.size() != distances_.size()) throw std::invalid_argument("each point needs a weight");
  checkpoint(weights.size() * 6);
  const auto counts = [&](size_t i) { return weights[i] > 0 && !std::isnan(distances_[i]); };
  std::array<Vec6, 6> a{};
  Vec6 b{};
  double total = 0, squares = 0;
  for (size_t i = 0; i < weights.size(); ++i) {
    if (!counts(i)) continue;
    total += weights[i];
    for (int row = 0; row < 6; ++row) {
      const double weighted = double{weights[i]} * gradients_[i][row];
      for (int column = 0; column <= row; ++column)
        a[row][column] += weighted * gradients_[i][column];
      b[row] += weighted * distances_[i];
    }
  }
  for (int k = 0; k < 6; ++k) a[k][k] += free_[k] ? 0 : total;
  const std::optional<Vec6> solved = solve_normal_equations(a, b);
  if (!solved) return std::nullopt;

  Motion motion{*solved, distances_, 0};
  std::array<float, 6> step;
  for (int k = 0; k < 6; ++k) step[k] = static_cast<float>((*solved)[k]);
  for (size_t i = 0; i < weights.size(); ++i) {
    float& residual = motion.residuals[i];
    for (int k = 0; k < 6; ++k) residual -= gradients_[i][k] * step[k];
    if (counts(i)) squares += weights[i] * residual * residual;
  }
  motion.scale = static_cast<float>(std::sqrt(squares / total));
  return motion;
}

float MotionFitter::trim(Span<const float> residuals, Span<const float> weights, float share,
                         std::vector<float>& kept) const {
  std::vector<float> bins(size_t{1} << (31 - kDroppedBits));
  double wanted = 0;
  for (size_t i = 0; i < weights.size(); ++i) {
    kept[i] = weights[i] > 0 && !std::isnan(residuals[i]) ? weights[i] : 0;
    bins[bin_of(residuals[i])] += kept[i];
    wanted += double{share} * kept[i];
  }
  std::uint32_t last = 0;
  for (; last + 1 < bins.size() && wanted > bins[last]; ++last) wanted -= bins[last];
  const float part = bins[last] > 0 ? static_cast<float>(wanted / bins[last]) : 0;
  double total = 0, squares = 0;
  for (size_t i = 0; i < weights.size(); ++i) {
    const std::uint32_t bin = bin_of(residuals[i]);
    kept[i] *= bin < last ? 1 : bin == last ? part : 0;
    if (kept[i] > 0) total += kept[i], squares += kept[i] * residuals[i] * residuals[i];
  }
  return static_cast<float>(std::sqrt(squares / total));
}

std::optional<Motion> MotionFitter::consensus(Span<const float> weights,
                                              Span<const std::uint8_t> starts, float share) const {
  const size_t count = distances_.size();
  if (count == 0 || weights.size() != count || starts.size() % count)
    throw std::invalid_argument("each point needs a weight, and a place in each start");
  if (!(share > 0 && share <= 1)) throw std::invalid_argument("the share must be from 0 to 1");

  std::vector<float> kept(count);
  const auto concentrate = [&](Motion& motion, int rounds) {
    for (int round = 0;; ++round) {
      motion.scale = trim(motion.residuals, weights, share, kept);
      std::optional<Motion> better = round < rounds ? fit(kept) : std::nullopt;
      if (!better) return;
      motion = std::move(*better);
    }
  };
  std::vector<Motion> motions;
  for (size_t first = 0; first < starts.size(); first += count) {
    for (size_t i = 0; i < count; ++i) kept[i] = starts[first + i] ? weights[i] : 0;
    std::optional<Motion> motion = fit(kept);
    if (!motion) continue;
    concentrate(*motion, kFirstRounds);
    if (std::isfinite(motion->scale)) motions.push_back(std::move(*motion));
  }
  if (motions.empty()) return std::nullopt;
  const auto is_tighter = [](const Motion& a, const Motion& b) { return a.scale < b.scale; };
  std::stable_sort(motions.begin(), motions.end(), is_tighter);
  motions.resize(std::min(motions.size(), kFinalists));
  for (Motion& motion : motions) concentrate(motion, kMoreRounds);
  return std::move(*std::min_element(motions.begin(), motions.end(), is_tighter));
}

}  // namespace nasion::measurement
