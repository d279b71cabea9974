// The scan about one landmark, as a small image of heights that looks straight at it.
#pragma once

#include <array>
#include <vector>

#include "nasion/face/local_scan.h"
#include "nasion/math/span.h"
#include "nasion/math/transform.h"

namespace nasion::face {

class HeightPatch {
 public:
  static constexpr int kSide = 32;
  static constexpr float kPixel = 1.25f;   // millimetres, so that it is 40 mm wide
  static constexpr float kMaxHeight = 18;  // either way; what is further off isn't this feature
  static constexpr float kMaxShift = 8;    // from its middle, for a place to have its features
  static constexpr size_t kFeatures = 256;
  using Image = std::array<float, kSide * kSide>;

  // Of the scan about each frame's origin, which lies at the patch's middle. A frame takes the
  // model's frame to a patch's, where z is height. It may mirror, and shrink.
  static std::vector<HeightPatch> around(const LocalScan& scan, Span<const Rigid3f> frames);

  // At millimetres from the middle. Holes are filled smoothly.
  float height(float x, float y) const { return sample(heights_, x, y); }
  // From 0 in a hole to 1 where the scan has surface all round.
  float coverage(float x, float y) const { return sample(coverage_, x, y); }
  // The logarithm of red over green; 0 everywhere without colour.
  float redness(float x, float y) const { return sample(redness_, x, y); }

  // The shape about a place: fine relief close by, and coarse heights further out.
  std::array<float, kFeatures> features(float x, float y) const;

 private:
  void draw(const LocalScan& scan, const Rigid3f& frame, Span<const std::int32_t> triangles);
  void splat(const LocalScan& scan, const Rigid3f& frame, Span<const std::int32_t> points);
  void finish(bool has_color);
  static float sample(const Image& image, float x, float y);

  Image heights_{}, coverage_{}, redness_{}, relief_{}, broad_{};
};

}  // namespace nasion::face
