#include "nasion/face/skin/lip_seam.h"

#include <algorithm>
#include <set>

#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

constexpr float kSmoothing = 2.2f;    // millimetres across the mouth: about one edge of the slit
constexpr float kMaxDeviations = 5;   // of that; a vertex further off has no weight
constexpr float kLipHeight = 8;       // millimetres from the slit
constexpr int kLipRounds = 6;         // of smoothing, which reach as far
constexpr float kProbeHalfWidth = 3;  // millimetres
constexpr float kProbes[] = {-12, -6, 0, 6, 12};  // millimetres from the mouth's middle

}  // namespace

LipSeam::LipSeam(const MorphableModel& model, const ModelMesh& mesh, const MouthOptions& options)
    : mean_(model.shape.mean), mesh_(mesh), options_(options) {
  const Vec3f left = model.mean_landmark("cheilion_left");
  const Vec3f middle{0, left.y, left.z};
  std::set<std::pair<std::int32_t, std::int32_t>> edges;
  for (const Triangle& triangle : model.triangles) {
    if (norm(mean_[triangle[0]] - middle) > 1.4f * left.x) continue;
    for (int k = 0; k < 3; ++k) edges.emplace(triangle[k], triangle[(k + 1) % 3]);
  }
  for (const Vec3f& vertex : mean_) {
    held_.push_back(std::abs(vertex.x) > left.x || std::abs(vertex.y - left.y) > kLipHeight);
  }
  // The slit's edges have no twin, and an opening mouth tells its sides apart.
  std::vector<float> opening(model.identity_count());
  opening.insert(opening.end(), model.open_mouth.begin(), model.open_mouth.end());
  const std::vector<Vec3f> opened = model.shape.points(opening);
  const Vec3f corner = model.landmarks[model.landmark_index("cheilion_left")].on(opened);
  for (const auto& [from, to] : edges) {
    if (edges.count({to, from}) || norm(mean_[from] - middle) > 1.1f * left.x) continue;
    (opened[from].y > corner.y ? upper_ : lower_).push_back(from);
    held_[from] = true;
  }
}

Vec3f LipSeam::course(Span<const std::int32_t> side, Span<const Vec3f> surface, float x) const {
  Vec3f sum{};
  float total = 1e-30f;
  for (const std::int32_t v : side) {
    if (std::abs(mean_[v].x - x) > kMaxDeviations * kSmoothing) continue;
    const float weight = std::exp(-square((mean_[v].x - x) / kSmoothing) / 2);
    sum += (surface[v] + Vec3f{x - mean_[v].x, 0, 0}) * weight;
    total += weight;
  }
  return sum / total;
}

Vec3f LipSeam::seam(Span<const Vec3f> surface, float x) const {
  return (course(upper_, surface, x) + course(lower_, surface, x)) / 2;
}

bool LipSeam::is_shut(Span<const Vec3f> surface, Span<const Vec3f> points) const {
  if (upper_.empty() || lower_.empty()) return false;
  float gap = 0;
  for (const float x : kProbes) {
    gap += (course(upper_, surface, x).y - course(lower_, surface, x).y) / std::size(kProbes);
  }
  if (gap < options_.max_shut_gap) return true;
  if (!(gap < options_.max_bridged_gap)) return false;
  const auto is_bridged = [&](float x) {
    const Vec3f between = seam(surface, x);
    return std::any_of(points.begin(), points.end(), [&](const Vec3f& point) {
      const Vec3f offset = point - between;
      return std::abs(offset.x) < kProbeHalfWidth && std::abs(offset.y) < gap / 4 &&
             offset.z > -options_.max_bridge_depth;
    });
  };
  const size_t bridged = std::count_if(std::begin(kProbes), std::end(kProbes), is_bridged);
  return 2 * bridged > std::size(kProbes);
}

void LipSeam::close(std::vector<Vec3f>& surface) const {
  std::vector<Vec3f> moves(surface.size());
  for (const auto* side : {&upper_, &lower_}) {
    for (const std::int32_t v : *side) moves[v] = seam(surface, mean_[v].x) - surface[v];
  }
  mesh_.spread(moves, held_, kLipRounds);
  for (size_t v = 0; v < surface.size(); ++v) surface[v] += moves[v];
}

}  // namespace nasion::face
