// Where a cloud protrudes: by a point's distance from the centroid of its surroundings, which needs
// no frame, normals or triangles.
#pragma once

#include <cstdint>

#include "nasion/face/detection/keypoint.h"

namespace nasion::face {

class Protrusions {
 public:
  Protrusions(Span<const Vec3f> points, const KeypointOptions& options);

  // The points that protrude more than any within `nms_radius`, those that protrude most first.
  std::vector<Keypoint> peaks(float nms_radius) const;

 private:
  // Some points that lie together, and where in `near_` the others about them are listed.
  struct Run {
    std::uint32_t first, end, first_near, end_near;
  };

  void sort_into_voxels(Span<const Vec3f> points);

  const KeypointOptions& options_;
  std::vector<Vec3f> points_;
  std::vector<Run> runs_;                                      // each fills a vector at most
  std::vector<std::pair<std::uint32_t, std::uint32_t>> near_;  // ranges of `points_`
  // For each point: the centroid of the patch about it, which averages out noise, and as its axis
  // how that protrudes from the centroid of its surroundings. Zero where there are hardly any.
  std::vector<Keypoint> keypoints_;
  std::vector<float> lengths_;  // of those axes
};

}  // namespace nasion::face
