#include "core/icp_pairing.h"

#include <algorithm>

namespace nasion {

Pairing::Pairing(Span<const Vec3d> source, Span<const MortonKey> sample, const IcpTarget& target,
                 const IcpSettings& settings)
    : target_(target),
      settings_(settings),
      points_(sample.size()),
      moved_(sample.size()),
      order_(sample.size()),
      neighbors_(sample.size()) {
  for (std::uint32_t i = 0; i < sample.size(); ++i) {
    points_[i] = source[sample[i].index];
    order_[i].index = i;
  }
}

void Pairing::update(const Transform& pose) {
  std::transform(points_.begin(), points_.end(), moved_.begin(), pose);
  target_.tree.nearest(moved_, order_, settings_.max_distance, neighbors_);
  matches_.resize(moved_.size());
  size_t count = 0;
  for (size_t i = 0; i < moved_.size(); ++i) {
    matches_[count] = {static_cast<std::int32_t>(i), neighbors_[i].index};
    count += neighbors_[i].index >= 0;
  }
  matches_.resize(count);
  if (settings_.trim > 0) trim();
  double squares = 0;
  for (const Match& match : matches_) squares += neighbors_[match.source].squared_distance;
  squares_ = squares;
}

void Pairing::trim() {
  const auto dropped = static_cast<size_t>(settings_.trim * static_cast<double>(matches_.size()));
  const auto end = matches_.end() - dropped;
  std::nth_element(matches_.begin(), end, matches_.end(), [&](const Match& a, const Match& b) {
    return neighbors_[a.source].squared_distance < neighbors_[b.source].squared_distance;
  });
  matches_.erase(end, matches_.end());
}

}  // namespace nasion
