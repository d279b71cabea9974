// Brings a raw scan to the form that the face finder works on.
#pragma once

#include <array>
#include <vector>

#include "core/box.h"
#include "core/span.h"
#include "face/pose.h"

namespace nasion::face {

// Points that are holes, or (0, 0, 0), count in nothing here.
struct Extent {
  size_t count;
  double width;  // of the ball about their middle that holds nine tenths of them
};
Extent extent(Span<const Vec3f> points);
Extent extent(Span<const Vec3d> points);

// A scan's points in millimetres, on their own principal axes, so that nothing after this depends
// on the frame that they came in. Points 20 m from the rest are left out.
struct CanonicalCloud {
  std::vector<Vec3f> points;
  std::vector<std::int32_t> indices;  // of the points that they came from
  std::array<double, 12> from_scan;   // the top three rows of a (4, 4) matrix
};
CanonicalCloud canonical_cloud(Span<const Vec3f> points, double millimetres_a_unit);
CanonicalCloud canonical_cloud(Span<const Vec3d> points, double millimetres_a_unit);

// Adds points, with the index -1, inside those of the scan's triangles that are wide enough to
// leave gaps in the cloud, as a simplified mesh has on the cheeks and forehead.
void fill_wide_triangles(CanonicalCloud& cloud, Span<const Triangle> triangles, size_t point_count);

// The indices of the points that `pose` moves into the box.
std::vector<std::int32_t> inside(Span<const Vec3f> points, const Pose& pose, const Box<float>& box);

// The indices of the points in and beside the places where they lie most densely.
std::vector<std::int32_t> finely_sampled(Span<const Vec3f> points);

// The mean of the points in each occupied cell of a grid.
std::vector<Vec3f> thin(Span<const Vec3f> points, float cell_width);

}  // namespace nasion::face
