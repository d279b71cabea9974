#include "nasion/recognition/view_colors.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "nasion/math/blockwise.h"
#include "nasion/math/ramp.h"
#include "nasion/recognition/matrix_tile.h"

namespace nasion::recognition {
namespace {

// The image holds a face from any side, at the finest pixel that is used.
constexpr int kSide = 144;
constexpr Vec3f kCenter{0, -5, -35};     // in the face frame
constexpr Vec3f kAlmostUp{0.01f, 1, 0};  // not quite, so that a view from straight above has axes
constexpr int kSpotRadius = 3;           // pixels; about a brow's width
constexpr float kFaintSpot = 0.05f;      // in log brightness; stronger ones all count alike
constexpr float kMinWeight = 0.02f;      // of points, for a pixel to have a colour
// Of the agreement, lost at the greatest shift: a brow would otherwise pass for an eye too easily.
constexpr float kShiftCost = 0.5f;

// One pixel's `Sums`, as a vector.
using Channels = xsimd::make_sized_batch_t<float, 4>;

std::array<float, 256> logarithm_table() {
  std::array<float, 256> table;
  for (int level = 0; level < 256; ++level) table[level] = std::log(level + kBlackLevel);
  return table;
}

// The nine pixels about a point, with a quadratic spline's weights.
struct Footprint {
  int corner;
  std::array<float, 3> rows, columns;
};

struct Footprints {
  static constexpr size_t kCount = 64;
  int corners[kCount];
  float rows[3][kCount], columns[3][kCount];
};

void set_spline(float t, float scale, float (&weights)[3][Footprints::kCount], size_t i) {
  weights[0][i] = scale * (1 - t) * (1 - t) / 2;
  weights[1][i] = scale * (0.5f + t * (1 - t));
  weights[2][i] = scale * t * t / 2;
}

// Over a square about each pixel of whole rows. The image's border is empty, so its rows may run
// into each other.
std::vector<float> box_sums(const std::vector<float>& image, int top, int bottom) {
  const auto sums_along = [&](const std::vector<float>& values, int step) {
    std::vector<float> sums(values.size());
    const int margin = kSpotRadius * step, end = std::min(bottom * kSide, kSide * kSide - margin);
    for (int i = std::max(top * kSide, margin); i < end; ++i) {
      float sum = 0;
      for (int offset = -kSpotRadius; offset <= kSpotRadius; ++offset) {
        sum += values[i + offset * step];
      }
      sums[i] = sum;
    }
    return sums;
  };
  return sums_along(sums_along(image, 1), kSide);
}

// A Fourier transform's waves, of periods down to three pixels: their cosines, then their sines.
constexpr int kWaves = kSide / 3, kTerms = 2 * kWaves;
static_assert(kSide % kTileRows == 0 && kTerms % kTileRows == 0 && kTerms % kTileColumns == 0);

struct Waves {
  std::vector<float> by_pixel, by_term;

  Waves() : by_pixel(kSide * kTerms), by_term(kTerms * kSide) {
    const double step = 2 * std::acos(-1.0) / kSide;
    for (int pixel = 0; pixel < kSide; ++pixel) {
      for (int term = 0; term < kTerms; ++term) {
        const double angle = step * (term % kWaves) * pixel;
        by_pixel[pixel * kTerms + term] = by_term[term * kSide + pixel] =
            static_cast<float>(term < kWaves ? std::cos(angle) : std::sin(angle));
      }
    }
  }
};

// The highest squared amplitude among the plane waves, in an image that is blank outside some rows.
float strongest_wave(const std::vector<float>& image, int top, int bottom) {
  static const Waves waves;
  std::vector<float> along(kSide * kTerms), both(kTerms * kTerms);
  for (int row = top - top % kTileRows; row < bottom; row += kTileRows) {
    for (int column = 0; column < kTerms; column += kTileColumns) {
      multiply_tile({image.data(), kSide}, {waves.by_pixel.data(), kTerms}, row, column, 0, kSide,
                    along.data(), kTerms);
    }
  }
  for (int row = 0; row < kTerms; row += kTileRows) {
    for (int column = 0; column < kTerms; column += kTileColumns) {
      multiply_tile({waves.by_term.data(), kSide}, {along.data(), kTerms}, row, column, top, bottom,
                    both.data(), kTerms);
    }
  }
  // The four products of a wave down and one across give the waves along both diagonals.
  std::array<float, kWaves> peaks{};
  for (int down = 0; down < kWaves; ++down) {
    const float *cosine = &both[down * kTerms], *sine = &both[(kWaves + down) * kTerms];
    for (int k = 0; k < kWaves; ++k) {
      const float cc = cosine[k], cs = cosine[kWaves + k], sc = sine[k], ss = sine[kWaves + k];
      peaks[k] = std::max(
          peaks[k], std::max(square(cc - ss) + square(cs + sc), square(cc + ss) + square(cs - sc)));
    }
  }
  return *std::max_element(peaks.begin(), peaks.end());
}

struct WeightedPixel {
  int index;
  float weight;
};

// The weighted sum of the tiles of the image that have those corners. It stays in registers.
std::array<Lanes<float>, kTileRows> sum_of_tiles(const float* image,
                                                 Span<const WeightedPixel> corners) {
  std::array<Lanes<float>, kTileRows> sums;
  sums.fill(0);
  for (const auto& [index, weight] : corners) {
    for (int row = 0; row < kTileRows; ++row) {
      sums[row] += Lanes<float>::load_unaligned(image + index + row * kSide) * weight;
    }
  }
  return sums;
}

}  // namespace

std::array<float, 2> ViewImage::pixel_of(const Vec3f& point) const {
  return {dot(point - kCenter, across_) / pixel_ + kSide / 2,
          dot(point - kCenter, up_) / pixel_ + kSide / 2};
}

// Calls visit(number, footprint) for each point. The weights are found for many at once, on
// vectors, and are zero outside the image.
template <class Visit>
void ViewImage::for_each_footprint(Span<const Vec3f> points, const Visit& visit) const {
  Footprints found;
  for (size_t first = 0; first < points.size(); first += Footprints::kCount) {
    const size_t count = std::min(Footprints::kCount, points.size() - first);
    for (size_t i = 0; i < count; ++i) {
      auto [x, y] = pixel_of(points[first + i]);
      const bool is_inside = (x > 1) & (x < kSide - 1) & (y > 1) & (y < kSide - 1);
      x = is_inside ? x : kSide / 2, y = is_inside ? y : kSide / 2;
      found.corners[i] = (int(y) - 1) * kSide + int(x) - 1;
      set_spline(x - float(int(x)), 1, found.columns, i);
      set_spline(y - float(int(y)), is_inside ? 1.0f : 0.0f, found.rows, i);
    }
    for (size_t i = 0; i < count; ++i) {
      visit(first + i, Footprint{found.corners[i],
                                 {found.rows[0][i], found.rows[1][i], found.rows[2][i]},
                                 {found.columns[0][i], found.columns[1][i], found.columns[2][i]}});
    }
  }
}

ViewImage::ViewImage(Span<const Vec3f> points, Span<const Color> colors, const Vec3f& view,
                     float pixel)
    : pixel_(pixel),
      across_(normalized(cross(kAlmostUp, view))),
      up_(cross(normalized(view), across_)) {
  if (colors.size() != points.size()) throw std::invalid_argument("each point needs one colour");
  static const std::array<float, 256> logarithm = logarithm_table();
  struct Part {
    decltype(sums_) sums;
    int lowest = kSide * kSide / 2, highest = lowest;
  };
  std::vector<Part> parts = by_blocks(points.size(), [&](size_t begin, size_t end) {
    Part part{decltype(sums_)(kSide * kSide)};
    Sums* const sums = part.sums.data();
    int lowest = part.lowest, highest = part.highest;
    for_each_footprint({points.data() + begin, end - begin}, [&](size_t i,
                                                                 const Footprint& footprint) {
      const auto [red, green, blue] = colors[begin + i];
      if (red + green + blue == 0) return;
      const Channels value(logarithm[red], logarithm[green], logarithm[blue], 1.0f);
      for (int row = 0; row < 3; ++row) {
        const Channels in_row = value * footprint.rows[row];
        for (int column = 0; column < 3; ++column) {
          float* sum = sums[footprint.corner + row * kSide + column].data();
          (Channels::load_unaligned(sum) + in_row * footprint.columns[column]).store_unaligned(sum);
        }
      }
      lowest = std::min(lowest, footprint.corner), highest = std::max(highest, footprint.corner);
    });
    part.lowest = lowest, part.highest = highest;
    return part;
  });
  sums_.swap(parts[0].sums);
  top_ = bottom_ = kSide / 2;
  for (const Part& part : parts) {
    const int top = part.lowest / kSide, bottom = part.highest / kSide + 3;
    top_ = std::min(top_, top), bottom_ = std::max(bottom_, bottom);
    for (int pixel = top * kSide; pixel < bottom * kSide && !part.sums.empty(); ++pixel) {
      for (size_t k = 0; k < Channels::size; ++k) sums_[pixel][k] += part.sums[pixel][k];
    }
  }
  find_spots();
}

std::vector<ColorSample> ViewImage::sample(Span<const Vec3f> queries) const {
  std::vector<ColorSample> samples(queries.size());
  float densities = 1e-6f, squares = 1e-6f;
  for_each_footprint(queries, [&](size_t i, const Footprint& footprint) {
    Channels sum(0.0f);
    for (int row = 0; row < 3; ++row) {
      const Sums* pixels = &sums_[footprint.corner + row * kSide];
      Channels in_row(0.0f);
      for (int column = 0; column < 3; ++column) {
        in_row += Channels::load_unaligned(pixels[column].data()) * footprint.columns[column];
      }
      sum += in_row * footprint.rows[row];
    }
    const float weight = sum.get(3);
    Sums mean;
    (sum / (weight + 1e-9f)).store_unaligned(mean.data());
    samples[i] = {mean[0], mean[1], mean[2], weight};
    densities += weight;
    squares += weight * weight;
  });
  // The typical density is that about a typical point, which empty pixels don't lower.
  for (ColorSample& sample : samples) sample.density *= densities / squares;
  return samples;
}

// From -1 to 1: each pixel's brightness beside that around it.
void ViewImage::find_spots() {
  const int begin = top_ * kSide, end = bottom_ * kSide;
  std::vector<float> brightness(sums_.size()), weights(sums_.size());
  for (int i = begin; i < end; ++i) {
    brightness[i] = (sums_[i][0] + sums_[i][1] + sums_[i][2]) * (1.0f / 3);
    weights[i] = sums_[i][3];
  }
  const std::vector<float> wide_brightness = box_sums(brightness, top_, bottom_),
                           wide_weights = box_sums(weights, top_, bottom_);
  spots_.resize((kSide + kTileRows) * kSide);  // with room for a tile to overhang
  for (int i = begin; i < end; ++i) {
    const float spot =
        brightness[i] / (weights[i] + 1e-9f) - wide_brightness[i] / (wide_weights[i] + 1e-9f);
    spots_[i] = (weights[i] > kMinWeight) * spot / std::sqrt(spot * spot + kFaintSpot * kFaintSpot);
  }
}

Vec3f ViewImage::best_shift(Span<const Vec3f> places, Span<const float> expected,
                            float max_shift) const {
  const int reach = static_cast<int>(std::min(max_shift / pixel_, kSide / 4.0f)),
            side = 2 * reach + 1;
  std::vector<WeightedPixel> corners;
  for (size_t i = 0; i < places.size(); i += 2) {  // neighbours say the same
    const auto [x, y] = pixel_of(places[i]);
    if (expected[i] == 0 || !(x > reach && y > reach && std::max(x, y) < kSide - reach)) continue;
    corners.push_back({(int(y) - reach) * kSide + int(x) - reach, expected[i]});
  }
  Vec3f best{};
  float highest = 0;
  for (int top = 0; top < side; top += kTileRows) {
    for (int left = 0; left < side; left += kTileColumns) {
      const auto tile = sum_of_tiles(&spots_[top * kSide + left], corners);
      for (int row = top; row < std::min(top + kTileRows, side); ++row) {
        const auto agreement = unpack(tile[row - top]);
        for (int column = left; column < std::min(left + kTileColumns, side); ++column) {
          if (!(agreement[column - left] > highest)) continue;
          const Vec3f shift = (across_ * float(column - reach) + up_ * float(row - reach)) * pixel_;
          const float value = agreement[column - left] * (1 - kShiftCost * norm(shift) / max_shift);
          if (value > highest) highest = value, best = shift;
        }
      }
    }
  }
  return best;
}

float ViewImage::periodicity() const {
  std::array<float, kSide> counts{}, squares{};  // a column each, so that the loop runs on vectors
  for (int row = top_; row < bottom_; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const float spot = spots_[row * kSide + column];
      counts[column] += spot != 0 ? 1.0f : 0.0f, squares[column] += spot * spot;
    }
  }
  const auto total = [](const auto& sums) {
    return std::accumulate(sums.begin(), sums.end(), 1.0f);
  };
  return 2 * strongest_wave(spots_, top_, bottom_) / (total(counts) * total(squares));
}

}  // namespace nasion::recognition
