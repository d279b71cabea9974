// Filters of images on the UV map.
#pragma once

#include "nasion/recognition/uv_map.h"

namespace nasion::recognition {

// A Gaussian blur over the pixels that were seen, each counted by its weight: the normalised
// convolution of Knutsson and Westin (1993).
class MaskedBlur {
 public:
  // `width` is the standard deviation in pixels. `weights` must outlive this.
  MaskedBlur(const UvImage& weights, float width);

  UvImage low_pass(const UvImage& image) const;
  UvImage high_pass(const UvImage& image) const;

 private:
  UvImage convolve(const UvImage& image) const;

  const UvImage& weights_;
  int radius_ = 0;
  std::array<float, 2 * kUvColumns + 1> taps_{};
  UvImage per_blurred_weight_;
};

// Central differences, and one-sided ones at the border.
UvImage slope_down(const UvImage& image);
UvImage slope_across(const UvImage& image);

float sum(const UvImage& image);

// The sum over the pixels of a times b times their weight.
float weighted_product(const UvImage& a, const UvImage& b, const UvImage& weights);

}  // namespace nasion::recognition
