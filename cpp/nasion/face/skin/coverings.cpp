#include "nasion/face/skin/coverings.h"

#include <algorithm>
#include <numeric>

#include "nasion/face/measured_points.h"
#include "nasion/math/lanes.h"
#include "nasion/math/median.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

// All in millimetres on the mean face, as seen from the front.
struct Place {
  float x, y;
};
// From the nose to a cheek or the lip, across a hollow that a cloth spans.
constexpr Place kChords[][3] = {{{0, 0}, {20, -2}, {42, -4}},
                                {{0, 0}, {20, -14}, {42, -28}},
                                {{0, 12}, {17, 10}, {40, 6}},
                                {{0, 0}, {0, -16}, {0, -32}}};
constexpr float kSampleRadius = 4;  // holds a few points of the sparsest scan
constexpr float kFaceDepth = 70;    // behind the nose tip; the back of the head lies farther
constexpr float kPriorArea = 50;    // mm² that count as bare, so that a profile's few don't decide
constexpr float kMinIncidence = 0.3f;
constexpr float kMinClearView = 0.8f;  // a cosine
constexpr float kMaxTautness = 3;
// What lies this far behind the mesh, plus so many times the noise, is a surface under the skin.
constexpr float kSkinThickness = 2, kNoisesBehind = 6;
// From the nose down to the chords' ends; a face with less has no nose.
constexpr float kMinTent = 10;
constexpr size_t kAmplePoints = 10'000;  // about the nose, for medians
constexpr size_t kMinColoredPoints = 30;

bool is_beside_nose(const Vec3f& place) {
  return std::abs(place.x) > 12 && std::abs(place.x) < 30 && place.y > -26 && place.y < 8;
}

// Without branches, so that they run on vectors.
constexpr auto is_behind_lens = [](const Vec3f& place) {
  return (std::abs(std::abs(place.x) - 32) < 16) & (std::abs(place.y - 30) < 11);
};
constexpr auto is_on_cheek = [](const Vec3f& place) {
  return (std::abs(std::abs(place.x) - 36) < 14) & (std::abs(place.y + 8) < 12);
};

float squared_distance_across(const Vec3f& point, float x, float y) {
  return point.z > -kFaceDepth ? square(point.x - x) + square(point.y - y) : INFINITY;
}

// The level that this share of the zone's points are under; zero where too few have colour.
template <class Zone>
float brightness(const LocalScan& scan, const Zone& is_within, float share) {
  std::array<size_t, 3 * 255 + 1> counts{};
  const Vec3f* points = scan.points.data();
  const auto is_in_zone = [=](size_t i) {
    return (points[i].z > -kFaceDepth) & is_within(points[i]);
  };
  for (const std::int32_t i : indices_where(scan.colors.size(), is_in_zone)) {
    ++counts[scan.colors[i][0] + scan.colors[i][1] + scan.colors[i][2]];
  }
  counts[0] = 0;
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  if (counts.back() < kMinColoredPoints) return 0;
  const auto rank = static_cast<size_t>(share * counts.back());
  return static_cast<float>(std::upper_bound(counts.begin(), counts.end(), rank) - counts.begin());
}

}  // namespace

CoveringCheck::CoveringCheck(const MorphableModel& model, Span<const float> vertex_areas,
                             const CoveringOptions& options)
    : mean_(model.shape.mean), areas_(vertex_areas), options_(options) {
  for (const auto& chord : kChords) {
    for (const float side : {-1.0f, 1.0f}) {
      for (const Place& place : chord) {
        const auto is_nearer = [&](const Vec3f& a, const Vec3f& b) {
          return squared_distance_across(a, side * place.x, place.y) <
                 squared_distance_across(b, side * place.x, place.y);
        };
        chords_.push_back(static_cast<std::int32_t>(
            std::min_element(mean_.begin(), mean_.end(), is_nearer) - mean_.begin()));
      }
    }
  }
}

float CoveringCheck::mask(const FollowedSkin& face) const {
  float area = kPriorArea, unseen = 0, covered = 0;
  for (size_t v = 0; v < mean_.size(); ++v) {
    if (!is_beside_nose(mean_[v]) || !(dot(face.normals[v], face.fit.view) > kMinIncidence))
      continue;
    area += areas_[v];
    unseen += areas_[v] * !face.skin.observed[v];
    covered += areas_[v] * face.covered[v];
  }
  // Only a clean view from the front shows the hollows well enough for them to decide alone.
  const bool is_clear = face.skin.noise < options_.max_clear_noise &&
                        face.fit.view.z > kMinClearView &&
                        face.fit.pose.size > options_.min_clear_size;
  if (!is_clear && !(covered > options_.max_taut_covered_share * area))
    return unseen / options_.max_unseen_share / area;
  const float hollow = hollow_beside_nose(face);
  const float deep = ramp(hollow, options_.taut_hollow, options_.bare_hollow);
  const float limit = options_.max_taut_covered_share +
                      deep * (options_.max_covered_share - options_.max_taut_covered_share);
  const float tautness =
      is_clear * std::min(options_.taut_hollow / std::max(hollow, 1e-3f), kMaxTautness);
  return std::max({unseen / options_.max_unseen_share / area, covered / limit / area, tautness});
}

// How far the scan itself lies behind the chords, on average.
float CoveringCheck::hollow_beside_nose(const FollowedSkin& face) const {
  Box<float> box;
  for (const std::int32_t vertex : chords_) box.add(face.vertices[vertex]);
  const Vec3f margin{kSampleRadius, kSampleRadius, kInfinity<float>};
  box = {box.low - margin, box.high + margin};
  Buffer<Vec3f> near = points_at(face.scan.points, indices_in_box(face.scan.points, {}, box));
  if (const size_t stride = near.size() / kAmplePoints; stride > 1) {
    near = mapped(near.size() / stride, [&](size_t i) { return near[i * stride]; });
  }
  std::vector<Vec3f> on_scan;
  for (const std::int32_t vertex : chords_) {
    const Vec3f& at = face.vertices[vertex];
    const float innermost =
        face.surface[vertex].z - kSkinThickness - kNoisesBehind * face.skin.noise;
    const auto earlier = std::find(chords_.begin(), chords_.begin() + on_scan.size(), vertex);
    if (const size_t i = earlier - chords_.begin(); i < on_scan.size()) {  // the chords share ends
      on_scan.push_back(Vec3f(on_scan[i]));
      continue;
    }
    std::vector<float> depths;
    for (size_t first = 0; first < near.size(); first += Lanes<float>::size) {
      const Packet<float> offsets = load_packet(&near[first], near.size() - first) - broadcast(at);
      const auto is_close = offsets.x * offsets.x + offsets.y * offsets.y < square(kSampleRadius);
      for (auto rest = is_close.mask(); rest; rest &= rest - 1) {
        const size_t i = first + lowest_bit(rest);
        if (i < near.size() && near[i].z > std::max(innermost, -kFaceDepth))
          depths.push_back(near[i].z);
      }
    }
    on_scan.push_back({at.x, at.y, depths.empty() ? NAN : median(std::move(depths))});
  }
  float sum = 0, drop = 0, count = 0;
  for (size_t i = 0; i < on_scan.size(); i += 3) {
    const Vec3f hollow = on_scan[i + 1] - on_scan[i], cheek = on_scan[i + 2] - on_scan[i];
    const float along = std::hypot(hollow.x, hollow.y) / std::hypot(cheek.x, cheek.y);
    if (const float depth = along * cheek.z - hollow.z; std::isfinite(depth))
      sum += depth, drop -= cheek.z, ++count;
  }
  return drop > kMinTent * count ? sum / count : options_.bare_hollow;
}

float CoveringCheck::dark_glasses(const FollowedSkin& face) const {
  // Bare eyes are dark too, but have lids and skin about them.
  const float eyes = brightness(face.scan, is_behind_lens, 0.75f);
  return eyes > 0 ? options_.min_eye_brightness * brightness(face.scan, is_on_cheek, 0.5f) / eyes
                  : 0;
}

}  // namespace nasion::face
