#include "nasion/recognition/uv_filters.h"

#include <algorithm>
#include <numeric>

#include "nasion/math/ramp.h"

namespace nasion::recognition {
namespace {

constexpr float kTruncation = 5;  // standard deviations, where a Gaussian is 4 in a million
using Row = std::array<float, kUvColumns>;

void add_scaled(Row& sums, const float* values, float factor) {
  for (int column = 0; column < kUvColumns; ++column) sums[column] += factor * values[column];
}

}  // namespace

MaskedBlur::MaskedBlur(const UvImage& weights, float width) : weights_(weights), taps_{1} {
  for (int step = 1; step < kUvColumns && step < kTruncation * width; ++step) {
    taps_.push_back(std::exp(-square(step / width) / 2));
  }
  blurred_weights_ = convolve(weights);
}

UvImage MaskedBlur::low_pass(const UvImage& image) const {
  const UvImage sums = convolve(make_image([&](int i) { return image[i] * weights_[i]; }));
  return make_image([&](int i) { return sums[i] / (blurred_weights_[i] + 1e-6f); });
}

UvImage MaskedBlur::high_pass(const UvImage& image) const {
  const UvImage smooth = low_pass(image);
  return make_image([&](int i) { return image[i] - smooth[i]; });
}

// Down, then across, a whole row at a time. Beyond the image are zeros.
UvImage MaskedBlur::convolve(const UvImage& image) const {
  const int radius = static_cast<int>(taps_.size()) - 1;
  UvImage blurred;
  std::array<float, 3 * kUvColumns> padded{};
  for (int row = 0; row < kUvRows; ++row) {
    Row down{}, across{};
    for (int other = std::max(0, row - radius); other <= std::min(kUvRows - 1, row + radius);
         ++other) {
      add_scaled(down, &image[other * kUvColumns], taps_[std::abs(other - row)]);
    }
    std::copy(down.begin(), down.end(), padded.begin() + kUvColumns);
    for (int step = -radius; step <= radius; ++step) {
      add_scaled(across, &padded[kUvColumns + step], taps_[std::abs(step)]);
    }
    std::copy(across.begin(), across.end(), blurred.begin() + row * kUvColumns);
  }
  return blurred;
}

UvImage slope_down(const UvImage& image) {
  return make_image([&](int i) {
    const int above = i >= kUvColumns, below = i < kUvPixels - kUvColumns;
    return (image[i + below * kUvColumns] - image[i - above * kUvColumns]) / (above + below);
  });
}

UvImage slope_across(const UvImage& image) {
  return make_image([&](int i) {
    const int left = i % kUvColumns > 0, right = i % kUvColumns < kUvColumns - 1;
    return (image[i + right] - image[i - left]) / (left + right);
  });
}

float sum(const UvImage& image) {
  Row sums{};  // a column each, so that the loop runs on vectors
  for (int row = 0; row < kUvRows; ++row) add_scaled(sums, &image[row * kUvColumns], 1);
  return std::accumulate(sums.begin(), sums.end(), 0.0f);
}

float weighted_product(const UvImage& a, const UvImage& b, const UvImage& weights) {
  return sum(make_image([&](int i) { return a[i] * b[i] * weights[i]; }));
}

}  // namespace nasion::recognition
