// The mean face as a target for rigid ICP, at a few microseconds a step, so that dozens of poses
// can be tried. A grid holds each voxel's nearest vertex, in place of a search.
#pragma once

#include <vector>

#include "nasion/face/detection/zones.h"
#include "nasion/face/options.h"
#include "nasion/math/transform.h"

namespace nasion::face {

class MeanFaceIcp {
 public:
  // A zone's points on the face, before it and behind it, and the height of those on it.
  static constexpr size_t kStatisticsPerZone = 4;

  MeanFaceIcp(const MorphableModel& model, const Zones& zones, const DetectorOptions& options);

  // Improves face-from-cloud poses by robust point-to-plane ICP, and keeps only those that do best
  // in its first steps. Returns their statistics, zone by zone.
  std::vector<float> refine(Span<const Vec3f> points, std::vector<Rigid3f>& poses) const;

  // Millimetres that two poses put the nose tip or a point beyond an eye apart, at most.
  float distance(const Rigid3f& a, const Rigid3f& b) const;

 private:
  // The tangent plane at a vertex.
  struct Plane {
    Vec3f normal;
    float offset;
    float root_weight;  // of the hair prior times the rigidity weight
    std::int32_t zone;
  };
  struct Matches;

  std::vector<Rigid3f> finalists(Span<const Vec3f> points, Span<Rigid3f> poses,
                                 Span<const float> schedule) const;
  void match(const Rigid3f& pose, Matches& matches) const;
  void add_zone_statistics(const Matches& matches, Span<float> statistics) const;

  const PoseOptions& options_;
  Vec3f right_eye_, left_eye_;
  std::vector<Plane> planes_;                  // the first stands for "nothing near"
  std::vector<std::uint16_t> plane_of_voxel_;  // and last, for points outside the grid
};

}  // namespace nasion::face
