#include "nasion/registration/detail/icp_correspondences.h"

#include <algorithm>

#include "nasion/math/interrupt.h"

namespace nasion {

CorrespondenceSearch::CorrespondenceSearch(Span<const Vec3d> source, Span<const MortonKey> sample,
                                           const IcpTarget& target, const IcpOptions& options)
    : trim_(options.trim),
      tracker_(target.tree, sample.size(), options.max_correspondence_distance),
      points_(filled_vector<Vec3d>(sample.size())),
      transformed_(filled_vector<Vec3d>(sample.size())),
      neighbors_(filled_vector<Neighbor<double>>(sample.size())) {
  for (size_t i = 0; i < sample.size(); ++i) points_[i] = source[sample[i].index];
}

void CorrespondenceSearch::update(const Rigid3d& pose, double expected_motion) {
  std::transform(points_.begin(), points_.end(), transformed_.begin(), pose);
  tracker_.update(transformed_, expected_motion, neighbors_);
  correspondences_.resize(transformed_.size());
  size_t count = 0;
  for (size_t i = 0; i < transformed_.size(); ++i) {
    correspondences_[count] = {static_cast<std::int32_t>(i), neighbors_[i].index};
    count += neighbors_[i].index >= 0;
  }
  correspondences_.resize(count);
  if (trim_ > 0) trim();
}

double CorrespondenceSearch::rms() const {
  double squares = 0;
  for (const Correspondence& pair : correspondences_)
    squares += neighbors_[pair.source].squared_distance;
  return std::sqrt(squares / static_cast<double>(correspondences_.size()));
}

void CorrespondenceSearch::trim() {
  const auto dropped = static_cast<size_t>(trim_ * static_cast<double>(correspondences_.size()));
  const auto end = correspondences_.end() - dropped;
  std::nth_element(correspondences_.begin(), end, correspondences_.end(),
                   [&](const Correspondence& a, const Correspondence& b) {
                     return neighbors_[a.source].squared_distance <
                            neighbors_[b.source].squared_distance;
                   });
  correspondences_.erase(end, correspondences_.end());
}

}  // namespace nasion
