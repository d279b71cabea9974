#include "nasion/recognition/view_colors.h"

#include <algorithm>
#include <stdexcept>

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

std::array<float, 3> spline(float t) {
  return {(1 - t) * (1 - t) / 2, 0.5f + t * (1 - t), t * t / 2};
}

// Over a square about each pixel. The image's border is empty, so its rows may run into each other.
std::vector<float> box_sums(std::vector<float> image) {
  for (const int step : {1, kSide}) {
    std::vector<float> sums(image.size());
    const int margin = kSpotRadius * step;
    for (int offset = -margin; offset <= margin; offset += step) {
      for (int i = margin; i < kSide * kSide - margin; ++i) sums[i] += image[i + offset];
    }
    image = std::move(sums);
  }
  return image;
}

// A Fourier transform's waves, of periods down to three pixels, at one pixel.
constexpr int kWaves = kSide / 3;
struct Spectrum {
  std::array<float, kWaves> real{}, imaginary{};
};

std::vector<Spectrum> wave_table() {
  const double step = 2 * std::acos(-1.0) / kSide;
  std::vector<Spectrum> table(kSide);
  for (int pixel = 0; pixel < kSide; ++pixel) {
    for (int k = 0; k < kWaves; ++k) {
      table[pixel].real[k] = static_cast<float>(std::cos(step * k * pixel));
      table[pixel].imaginary[k] = static_cast<float>(std::sin(step * k * pixel));
    }
  }
  return table;
}

}  // namespace

std::array<float, 2> ViewImage::pixel_of(const Vec3f& point) const {
  return {dot(point - kCenter, across_) / pixel_ + kSide / 2,
          dot(point - kCenter, up_) / pixel_ + kSide / 2};
}

// Calls visit(pixel, weight) on the nine pixels about the point, with a quadratic spline's weights.
template <class Visit>
void ViewImage::around(const Vec3f& point, const Visit& visit) const {
  const auto [x, y] = pixel_of(point);
  if (!(x > 1 && x < kSide - 1 && y > 1 && y < kSide - 1)) return;
  const auto columns = spline(x - int(x)), rows = spline(y - int(y));
  const int corner = (int(y) - 1) * kSide + int(x) - 1;
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) visit(corner + i * kSide + j, rows[i] * columns[j]);
  }
}

ViewImage::ViewImage(Span<const Vec3f> points, Span<const Color> colors, const Vec3f& view,
                     float pixel)
    : pixel_(pixel),
      across_(normalized(cross(kAlmostUp, view))),
      up_(cross(normalized(view), across_)),
      sums_(kSide * kSide) {
  if (colors.size() != points.size()) throw std::invalid_argument("each point needs one colour");
  std::array<float, 256> logarithm;
  for (int level = 0; level < 256; ++level) logarithm[level] = std::log(level + kBlackLevel);
  for (size_t i = 0; i < points.size(); ++i) {
    const auto [red, green, blue] = colors[i];
    if (red + green + blue == 0) continue;
    const Sums value{logarithm[red], logarithm[green], logarithm[blue], 1};
    around(points[i], [&](int at, float weight) {
      for (int c = 0; c < 4; ++c) sums_[at][c] += weight * value[c];
    });
  }
  spots_ = find_spots();
}

std::vector<ColorSample> ViewImage::sample(Span<const Vec3f> queries) const {
  std::vector<ColorSample> samples;
  float densities = 1e-6f, squares = 1e-6f;
  for (const Vec3f& query : queries) {
    Sums sum{};
    around(query, [&](int at, float weight) {
      for (int c = 0; c < 4; ++c) sum[c] += weight * sums_[at][c];
    });
    const auto [red, green, blue, weight] = sum;
    const float total = weight + 1e-9f;
    samples.push_back({red / total, green / total, blue / total, weight});
    densities += weight;
    squares += weight * weight;
  }
  // The typical density is that about a typical point, which empty pixels don't lower.
  for (ColorSample& sample : samples) sample.density *= densities / squares;
  return samples;
}

// From -1 to 1: each pixel's brightness beside that around it.
std::vector<float> ViewImage::find_spots() const {
  std::vector<float> brightness(sums_.size()), weights(sums_.size()), spots(sums_.size());
  for (size_t i = 0; i < sums_.size(); ++i) {
    brightness[i] = (sums_[i][0] + sums_[i][1] + sums_[i][2]) / 3;
    weights[i] = sums_[i][3];
  }
  const std::vector<float> wide_brightness = box_sums(brightness), wide_weights = box_sums(weights);
  for (size_t i = 0; i < spots.size(); ++i) {
    const float spot =
        brightness[i] / (weights[i] + 1e-9f) - wide_brightness[i] / (wide_weights[i] + 1e-9f);
    spots[i] = (weights[i] > kMinWeight) * spot / std::sqrt(spot * spot + kFaintSpot * kFaintSpot);
  }
  return spots;
}

Vec3f ViewImage::best_shift(Span<const Vec3f> places, Span<const float> expected,
                            float max_shift) const {
  const int reach = static_cast<int>(std::min(max_shift / pixel_, kSide / 4.0f)),
            side = 2 * reach + 1;
  std::vector<float> agreement(side * side);
  for (size_t i = 0; i < places.size(); i += 2) {  // neighbours say the same
    const auto [x, y] = pixel_of(places[i]);
    if (expected[i] == 0 || !(std::min(x, y) > reach && std::max(x, y) < kSide - reach)) continue;
    for (int row = 0; row < side; ++row) {
      const float* values = &spots_[(int(y) - reach + row) * kSide + int(x) - reach];
      for (int column = 0; column < side; ++column)
        agreement[row * side + column] += expected[i] * values[column];
    }
  }
  Vec3f best{};
  float highest = 0;
  for (int i = 0; i < side * side; ++i) {
    const Vec3f shift =
        (across_ * float(i % side - reach) + up_ * float(i / side - reach)) * pixel_;
    const float value = agreement[i] * (1 - kShiftCost * norm(shift) / max_shift);
    if (value > highest) highest = value, best = shift;
  }
  return best;
}

float ViewImage::periodicity() const {
  static const std::vector<Spectrum> waves = wave_table();
  std::vector<std::pair<int, Spectrum>> rows;
  float count = 1, squares = 1;
  for (int row = 0; row < kSide; ++row) {
    Spectrum along;
    const float count_before = count;
    for (int column = 0; column < kSide; ++column) {
      const float spot = spots_[row * kSide + column];
      if (spot == 0) continue;
      count += 1, squares += spot * spot;
      for (int k = 0; k < kWaves; ++k) {
        along.real[k] += spot * waves[column].real[k];
        along.imaginary[k] += spot * waves[column].imaginary[k];
      }
    }
    if (count > count_before) rows.emplace_back(row, along);
  }
  float peak = 0;
  for (int down = 1 - kWaves; down < kWaves; ++down) {
    Spectrum both;
    for (const auto& [row, along] : rows) {
      const float cosine = waves[row].real[std::abs(down)];
      const float sine = waves[row].imaginary[std::abs(down)] * (down < 0 ? -1 : 1);
      for (int k = 0; k < kWaves; ++k) {
        both.real[k] += cosine * along.real[k] - sine * along.imaginary[k];
        both.imaginary[k] += sine * along.real[k] + cosine * along.imaginary[k];
      }
    }
    for (int k = 0; k < kWaves; ++k) {
      peak = std::max(peak, both.real[k] * both.real[k] + both.imaginary[k] * both.imaginary[k]);
    }
  }
  return 2 * peak / (count * squares);
}

}  // namespace nasion::recognition
