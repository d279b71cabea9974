// The exact nearest vertex of a mesh that deforms, for points that lie about its surface. The fit
// asks some twenty times a face, so nothing is sorted anew: the vertices keep the clusters that
// they have in the mean face, and only the spheres about those are measured again.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/face_pose.h"
#include "nasion/math/buffer.h"
#include "nasion/math/span.h"

namespace nasion::face {

// The middle of the head, in the model's frame. From there, nearly all of the face is in sight.
constexpr Vec3f kHeadCenter{0, -5, -105};

// An order in which each run of 16 points is a small patch of the face at this pose: to and fro
// along strips that are four points high, as seen from the middle of the head.
std::vector<std::int32_t> patch_order(Span<const Vec3f> points, const FacePose& pose);

class VertexSearch {
 public:
  explicit VertexSearch(Span<const Vec3f> mean_vertices);

  struct Found {
    Buffer<std::int32_t> vertices;  // -1 where none is near enough
    Buffer<float> squared_distances;
  };

  // Any order of the points gives the same answers, and `patch_order` gives them ten times sooner.
  Found nearest(Span<const Vec3f> vertices, Span<const Vec3f> points, float max_distance) const;

 private:
  std::vector<std::int32_t> order_;  // each 16 are a cluster, and so are each 256
};

}  // namespace nasion::face
