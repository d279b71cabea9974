#include "nasion/recognition/view_colors.h"

#include <algorithm>
#include <stdexcept>

namespace nasion::face {
namespace {

constexpr int kSide = 144;
constexpr Vec3f kCentre{0, -5, -35};

class ViewImage {
 public:
  ViewImage(const Vec3f& view, float pixel)
      : across_(normalized(cross({0.01f, 1, 0}, view)) / pixel),
        up_(cross(normalized(view), across_)),
        pixels_(kSide * kSide) {}

  // Calls visit(pixel, weight) on the nine pixels about the point, with a quadratic spline's
  // weights.
  template <class Visit>
  void around(const Vec3f& point, const Visit& visit) {
    const float x = dot(point - kCentre, across_) + kSide / 2;
    const float y = dot(point - kCentre, up_) + kSide / 2;
    if (!(x > 1 && x < kSide - 1 && y > 1 && y < kSide - 1)) return;
    const auto columns = spline(x - int(x)), rows = spline(y - int(y));
    ColorSample* corner = &pixels_[(int(y) - 1) * kSide + int(x) - 1];
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) visit(corner[i * kSide + j], rows[i] * columns[j]);
    }
  }

  ColorSample read(const Vec3f& point) {
    ColorSample sum{};
    around(point, [&](const ColorSample& pixel, float weight) {
      for (int c = 0; c < 4; ++c) sum[c] += weight * pixel[c];
    });
    return sum;
  }

 private:
  static std::array<float, 3> spline(float t) {
    return {(1 - t) * (1 - t) / 2, 0.5f + t * (1 - t), t * t / 2};
  }
  Vec3f across_, up_;
  std::vector<ColorSample> pixels_;
};

}  // namespace

std::vector<ColorSample> colors_in_view(Span<const Vec3f> points, Span<const Color> colors,
                                        const Vec3f& view, Span<const Vec3f> queries, float pixel) {
  if (colors.size() != points.size()) throw std::invalid_argument("each point needs one colour");
  std::array<float, 256> logarithm;
  for (int level = 0; level < 256; ++level) logarithm[level] = std::log(level + 6.0f);
  ViewImage image(view, pixel);
  for (size_t i = 0; i < points.size(); ++i) {
    const auto [red, green, blue] = colors[i];
    if (red + green + blue == 0) continue;
    const ColorSample value{logarithm[red], logarithm[green], logarithm[blue], 1};
    image.around(points[i], [&](ColorSample& sum, float weight) {
      for (int c = 0; c < 4; ++c) sum[c] += weight * value[c];
    });
  }

  std::vector<ColorSample> samples;
  float densities = 1e-6f, squares = 1e-6f;
  for (const Vec3f& query : queries) {
    samples.push_back(image.read(query));
    densities += samples.back()[3], squares += samples.back()[3] * samples.back()[3];
  }
  for (ColorSample& sample : samples) {
    for (int c = 0; c < 3; ++c) sample[c] /= sample[3] + 1e-9f;
    sample[3] *= densities / squares;
  }
  return samples;
}

}  // namespace nasion::face
