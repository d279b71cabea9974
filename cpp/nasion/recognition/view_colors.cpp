#include "nasion/recognition/view_colors.h"

#include <algorithm>
#include <stdexcept>

namespace nasion::recognition {
namespace {

// The image holds a face from any side, at the finest pixel that is used.
constexpr int kSide = 144;
constexpr Vec3f kCenter{0, -5, -35};     // in the face frame
constexpr Vec3f kAlmostUp{0.01f, 1, 0};  // not quite, so that a view from straight above has axes
constexpr float kBlackLevel = 6;         // of 255: keeps the logarithm of dark noise from swinging
using Sums = std::array<float, 4>;       // of the three logarithms, and of the weights

class ViewImage {
 public:
  ViewImage(const Vec3f& view, float pixel)
      : across_(normalized(cross(kAlmostUp, view)) / pixel),
        up_(cross(normalized(view), across_)),
        pixels_(kSide * kSide) {}

  // Calls visit(pixel, weight) on the nine pixels about the point, with a quadratic spline's
  // weights.
  template <class Visit>
  void around(const Vec3f& point, const Visit& visit) {
    const float x = dot(point - kCenter, across_) + kSide / 2;
    const float y = dot(point - kCenter, up_) + kSide / 2;
    if (!(x > 1 && x < kSide - 1 && y > 1 && y < kSide - 1)) return;
    const auto columns = spline(x - int(x)), rows = spline(y - int(y));
    Sums* corner = &pixels_[(int(y) - 1) * kSide + int(x) - 1];
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) visit(corner[i * kSide + j], rows[i] * columns[j]);
    }
  }

  Sums read(const Vec3f& point) {
    Sums sum{};
    around(point, [&](const Sums& pixel, float weight) {
      for (int c = 0; c < 4; ++c) sum[c] += weight * pixel[c];
    });
    return sum;
  }

 private:
  static std::array<float, 3> spline(float t) {
    return {(1 - t) * (1 - t) / 2, 0.5f + t * (1 - t), t * t / 2};
  }
  Vec3f across_, up_;
  std::vector<Sums> pixels_;
};

}  // namespace

std::vector<ColorSample> colors_in_view(Span<const Vec3f> points, Span<const Color> colors,
                                        const Vec3f& view, Span<const Vec3f> queries, float pixel) {
  if (colors.size() != points.size()) throw std::invalid_argument("each point needs one colour");
  std::array<float, 256> logarithm;
  for (int level = 0; level < 256; ++level) logarithm[level] = std::log(level + kBlackLevel);
  ViewImage image(view, pixel);
  for (size_t i = 0; i < points.size(); ++i) {
    const auto [red, green, blue] = colors[i];
    if (red + green + blue == 0) continue;
    const Sums value{logarithm[red], logarithm[green], logarithm[blue], 1};
    image.around(points[i], [&](Sums& sum, float weight) {
      for (int c = 0; c < 4; ++c) sum[c] += weight * value[c];
    });
  }

  std::vector<ColorSample> samples;
  float densities = 1e-6f, squares = 1e-6f;
  for (const Vec3f& query : queries) {
    const auto [red, green, blue, weight] = image.read(query);
    const float total = weight + 1e-9f;
    samples.push_back({red / total, green / total, blue / total, weight});
    densities += weight;
    squares += weight * weight;
  }
  // The typical density is that about a typical point, which empty pixels don't lower.
  for (ColorSample& sample : samples) sample.density *= densities / squares;
  return samples;
}

}  // namespace nasion::recognition
