// The scan as seen from the middle of the head: an image of its height over the fitted model. Rays
// from there never cross, so a swelling, a hollow and a hand are all patches of one height field.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/local_scan.h"
#include "nasion/face/options.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

class RadialView {
 public:
  static constexpr int kSide = 88, kPixels = kSide * kSide;

  enum class Kind : std::uint8_t { kOutside, kEmpty, kOnModel, kBefore, kBehind };
  using Pixels = std::vector<std::int32_t>;

  // Over the mesh of these fitted vertices. `on_model` says which of the scan's points are within
  // `tolerance` of it, and those beyond the options' height and depth are left out.
  RadialView(Span<const Vec3f> vertices, Span<const Triangle> triangles, const LocalScan& scan,
             Span<const std::uint8_t> on_model, float tolerance, const PatchOptions& options);

  // The column, the row and the distance from the middle. Lambert's projection keeps areas. The
  // image's border is always outside the face, and takes whatever lies beyond it.
  static Vec3f project(const Vec3f& point);
  static std::int32_t pixel_of(const Vec3f& point);
  static std::int32_t mirrored(std::int32_t pixel) {
    return pixel + kSide - 1 - 2 * (pixel % kSide);
  }
  static constexpr std::int32_t kSteps[] = {-1, 1, -kSide, kSide};  // to a pixel's neighbours

  // The connected sets of the marked pixels, none of which may be on the border.
  static std::vector<Pixels> components(std::vector<std::uint8_t> marked);

  bool has_surface(std::int32_t pixel) const { return kinds[pixel] > Kind::kEmpty; }
  float area(Span<const std::int32_t> pixels) const;  // on the model, in square millimetres
  // The largest second difference of the height, in millimetres: small on skin, however swollen,
  // and large on hair and at any step.
  float roughness(std::int32_t pixel) const;

  std::vector<Kind> kinds;
  std::vector<float> heights;  // of the surface nearest the model, or else the outermost
  std::vector<float> widths;   // in millimetres: 2.5 on a cheek, and more on the nose and the brow
  std::vector<std::int32_t> vertex;     // one of the model's at each pixel; -1 outside
  Buffer<std::int32_t> pixel_of_point;  // of the scan

 private:
  // Each takes points as `project` gives them.
  void add_model(Buffer<Vec3f> vertices, Span<const Triangle> triangles);
  void add_points(Span<const Vec3f> points, Span<const std::uint8_t> on_model);
  void add_wide_triangles(Span<const Vec3f> points, Span<const Triangle> triangles,
                          float tolerance);

  bool in_range(float height) const { return height > -max_depth_ && height < max_height_; }

  float max_height_, max_depth_;
  std::vector<float> distances_;  // of the model
};

}  // namespace nasion::face
