#include "nasion/recognition/uv_filters.h"

#include <algorithm>
#include <numeric>

#include "nasion/math/ramp.h"
#include "nasion/recognition/matrix_tile.h"

namespace nasion::recognition {
namespace {

constexpr float kTruncation = 5;  // standard deviations, where a Gaussian is 4 in a million
static_assert(kUvRows % kTileRows == 0 && kUvColumns % kTileColumns == 0);

template <class Term>
float sum_over_pixels(const Term& term) {
  std::array<float, kUvColumns> sums{};  // a column each, so that the loop runs on vectors
  for (int first = 0; first < kUvPixels; first += kUvColumns) {
    for (int column = 0; column < kUvColumns; ++column) sums[column] += term(first + column);
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0f);
}

}  // namespace

MaskedBlur::MaskedBlur(const UvImage& weights, float width) : weights_(weights) {
  for (int step = 0; step < kUvColumns && step < kTruncation * width; ++step) {
    taps_[kUvColumns - step] = taps_[kUvColumns + step] = std::exp(-square(step / width) / 2);
    radius_ = step;
  }
  per_blurred_weight_ = convolve(weights);
  for (float& value : per_blurred_weight_) value = 1 / (value + 1e-6f);
}

UvImage MaskedBlur::low_pass(const UvImage& image) const {
  const UvImage sums = convolve(make_image([&](int i) { return image[i] * weights_[i]; }));
  return make_image([&](int i) { return sums[i] * per_blurred_weight_[i]; });
}

UvImage MaskedBlur::high_pass(const UvImage& image) const {
  const UvImage smooth = low_pass(image);
  return make_image([&](int i) { return image[i] - smooth[i]; });
}

// Down, then across: the image between two band matrices of the taps. Beyond it are zeros.
UvImage MaskedBlur::convolve(const UvImage& image) const {
  const MatrixView band{&taps_[kUvColumns], -1};
  UvImage down, blurred;
  for (int top = 0; top < kUvRows; top += kTileRows) {
    for (int left = 0; left < kUvColumns; left += kTileColumns) {
      multiply_tile(band, {image.data(), kUvColumns}, top, left, std::max(top - radius_, 0),
                    std::min(top + kTileRows + radius_, kUvRows), down.data(), kUvColumns);
    }
    for (int left = 0; left < kUvColumns; left += kTileColumns) {
      multiply_tile({down.data(), kUvColumns}, band, top, left, std::max(left - radius_, 0),
                    std::min(left + kTileColumns + radius_, kUvColumns), blurred.data(),
                    kUvColumns);
    }
  }
  return blurred;
}

UvImage slope_down(const UvImage& image) {
  UvImage slopes;
  for (int i = kUvColumns; i < kUvPixels - kUvColumns; ++i) {
    slopes[i] = (image[i + kUvColumns] - image[i - kUvColumns]) / 2;
  }
  for (int top = 0; top < kUvColumns; ++top) {
    const int bottom = kUvPixels - kUvColumns + top;
    slopes[top] = image[top + kUvColumns] - image[top];
    slopes[bottom] = image[bottom] - image[bottom - kUvColumns];
  }
  return slopes;
}

UvImage slope_across(const UvImage& image) {
  UvImage slopes;
  for (int i = 1; i < kUvPixels - 1; ++i) slopes[i] = (image[i + 1] - image[i - 1]) / 2;
  for (int left = 0; left < kUvPixels; left += kUvColumns) {
    const int right = left + kUvColumns - 1;
    slopes[left] = image[left + 1] - image[left];
    slopes[right] = image[right] - image[right - 1];
  }
  return slopes;
}

float sum(const UvImage& image) {
  return sum_over_pixels([&](int i) { return image[i]; });
}

float weighted_product(const UvImage& a, const UvImage& b, const UvImage& weights) {
  return sum_over_pixels([&](int i) { return a[i] * b[i] * weights[i]; });
}

}  // namespace nasion::recognition
