// A raw scan, in the form that the face detector works on.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/face_pose.h"
#include "nasion/math/box.h"
#include "nasion/math/buffer.h"
#include "nasion/math/color.h"
#include "nasion/math/span.h"
#include "nasion/math/transform.h"

namespace nasion::face {

// The scan's points without its holes, in millimetres, on their own principal axes, so that nothing
// after this depends on the frame that they came in.
class Cloud {
 public:
  // Marks a point that was added to fill a wide triangle, as a simplified mesh has on the cheeks.
  static constexpr std::int32_t kAdded = -1;

  // `triangles` is empty for a bare cloud, and `colors` for one without any.
  // `unit` is the millimetres in one unit of the points.
  explicit Cloud(Span<const Vec3f> points, Span<const Triangle> triangles = {}, double unit = 1,
                 Span<const Color> colors = {});
  explicit Cloud(Span<const Vec3d> points, Span<const Triangle> triangles = {}, double unit = 1,
                 Span<const Color> colors = {});

  const Buffer<Vec3f>& points() const { return points_; }
  // Each point's index in the scan, or kAdded.
  const Buffer<std::int32_t>& scan_indices() const { return scan_indices_; }
  // Over `points`.
  const Buffer<Triangle>& triangles() const { return triangles_; }

  // Those among these points, as indices into them. A mesh in shreds has none: it is a cloud.
  Buffer<Triangle> triangles_among(Span<const std::int32_t> indices) const;
  // Of these points; black for an added one, and none at all if the scan has no colours.
  Buffer<Color> colors_at(Span<const std::int32_t> indices) const;

  double unit() const { return unit_; }
  // Applies to the scan's points once they are in millimetres.
  const Rigid3d& cloud_from_scan() const { return cloud_from_scan_; }

 private:
  template <class T>
  void take_points(Span<const Vec3<T>> points, Span<const Triangle> triangles);
  void take_triangles(Span<const Triangle> triangles, size_t scan_size);
  void fill_wide_triangles();

  Buffer<Vec3f> points_;
  Buffer<std::int32_t> scan_indices_;
  Buffer<Triangle> triangles_;
  Buffer<Color> scan_colors_;
  double unit_;
  Rigid3d cloud_from_scan_;
};

// The indices of the points that `pose` moves into the box.
Buffer<std::int32_t> indices_in_box(Span<const Vec3f> points, const Rigid3f& pose,
                                    const Box<float>& box);

Buffer<Vec3f> points_at(Span<const Vec3f> points, Span<const std::int32_t> indices);

Buffer<Vec3f> transformed(Span<const Vec3f> points, const FacePose& pose);

}  // namespace nasion::face
