#include "nasion/registration/icp_pairing.h"

#include <algorithm>

#include "nasion/math/interrupt.h"

namespace nasion {

Pairing::Pairing(Span<const Vec3d> source, Span<const MortonKey> sample, const IcpTarget& target,
                 const IcpSettings& settings)
    : trim_(settings.trim),
      tracker_(target.tree, sample.size(), settings.max_distance),
      points_(filled_vector<Vec3d>(sample.size())),
      moved_(filled_vector<Vec3d>(sample.size())),
      neighbors_(filled_vector<Neighbor<double>>(sample.size())) {
  for (size_t i = 0; i < sample.size(); ++i) points_[i] = source[sample[i].index];
}

void Pairing::update(const Rigid3d& pose, double pace) {
  std::transform(points_.begin(), points_.end(), moved_.begin(), pose);
  tracker_.update(moved_, pace, neighbors_);
  matches_.resize(moved_.size());
  size_t count = 0;
  for (size_t i = 0; i < moved_.size(); ++i) {
    matches_[count] = {static_cast<std::int32_t>(i), neighbors_[i].index};
    count += neighbors_[i].index >= 0;
  }
  matches_.resize(count);
  if (trim_ > 0) trim();
}

double Pairing::rms() const {
  double squares = 0;
  for (const Match& match : matches_) squares += neighbors_[match.source].squared_distance;
  return std::sqrt(squares / static_cast<double>(matches_.size()));
}

void Pairing::trim() {
  const auto dropped = static_cast<size_t>(trim_ * static_cast<double>(matches_.size()));
  const auto end = matches_.end() - dropped;
  std::nth_element(matches_.begin(), end, matches_.end(), [&](const Match& a, const Match& b) {
    return neighbors_[a.source].squared_distance < neighbors_[b.source].squared_distance;
  });
  matches_.erase(end, matches_.end());
}

}  // namespace nasion
