#pragma once

#include <vector>

#include "nasion/math/color.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::recognition {

constexpr float kBlackLevel = 6;  // of 255, added: keeps the logarithm of dark noise from swinging

struct ColorSample {
  float log_red, log_green, log_blue;
  float density;  // of points: 1 where it is typical
};

// The colours that a camera looking against `view` sees. An error in depth moves a point along its
// ray, so this is sharp where taking the nearest point's colour would smear.
class ViewImage {
 public:
  // Points are in the face frame, and the pixel in millimetres. Pure black ones have no colour.
  ViewImage(Span<const Vec3f> points, Span<const Color> colors, const Vec3f& view, float pixel);

  std::vector<ColorSample> sample(Span<const Vec3f> queries) const;
  // The move of the places across the view, up to so many millimetres each way, at which the
  // image's light and dark spots agree best with those expected.
  Vec3f best_shift(Span<const Vec3f> places, Span<const float> expected, float max_shift) const;
  // The share of the spots' variance that the strongest plane wave explains, as in striped light.
  float periodicity() const;

 private:
  using Sums = std::array<float, 4>;  // of the three logarithms, and of the weights

  std::array<float, 2> pixel_of(const Vec3f& point) const;
  template <class Visit>
  void for_each_footprint(Span<const Vec3f> points, const Visit& visit) const;
  void find_spots();

  float pixel_;
  Vec3f across_, up_;
  int top_, bottom_;  // only the rows from the first up to the second hold anything
  std::vector<Sums> sums_;
  std::vector<float> spots_;
};

}  // namespace nasion::recognition
