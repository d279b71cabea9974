#include "nasion/surface/local_surface.h"

#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/spatial/detail/packet_search.h"

namespace nasion {
namespace {

using Floats = Lanes<float>;
using Points = Packet<float>;

constexpr int kTerms = 6;  // of the height: 1, u, v, uu, uv, vv
// Too few points flatten the quadric, and then level it, instead of leaving it undetermined.
constexpr float kRidge[kTerms] = {1e-9f, 1e-3f, 1e-3f, 2e-3f, 1e-3f, 2e-3f};

constexpr std::uint32_t kLeafSize = 16;  // points; small, since a fit reads whole leaves
// In radii: how far a patch's centre may lie from the nearest point, which must keep its weight.
constexpr float kMaxPatchOffset = 0.5f;
// The projection onto the quadric. Together its steps stay inside the disc that was fitted.
constexpr int kProjectionSteps = 2;
constexpr float kMaxProjectionStep = 0.35f;  // radii

struct TangentFrame {
  Points origin, u, v, n;
};

// Two tangents without a branch on the normal's direction: Duff and others, "Building an
// orthonormal basis, revisited", 2017.
TangentFrame frame_at(const Points& origin, const Points& n) {
  const Floats sign = copysign(Floats(1), n.z), a = -1.f / (sign + n.z), b = n.x * n.y * a;
  return {origin,
          {1.f + sign * n.x * n.x * a, sign * b, -sign * n.x},
          {b, sign + n.y * n.y * a, -n.y},
          n};
}

// The part of `offset` that lies across the normal, cut to length `limit`.
Points tangential_part(const Points& offset, const Points& normal, float limit) {
  const Points sideways = offset - normal * dot(offset, normal);
  return sideways * (limit / max(sqrt(squared_norm(sideways)), Floats(limit)));
}

// The normal equations of a weighted fit of heights h over (u, v).
struct QuadricSums {
  Floats powers[5][5];  // the sums of w u^i v^j
  Floats heights[kTerms];

  QuadricSums() {
    for (auto& row : powers) std::fill(std::begin(row), std::end(row), Floats(0));
    std::fill(std::begin(heights), std::end(heights), Floats(0));
  }

  void add(const Floats& u, const Floats& v, const Floats& h, const Floats& w) {
    const Floats uu = u * u, vv = v * v, wu = w * u, wv = w * v;
    const Floats wuu = wu * u, wuv = wu * v, wvv = wv * v;
    powers[0][0] += w, powers[1][0] += wu, powers[0][1] += wv;
    powers[2][0] += wuu, powers[1][1] += wuv, powers[0][2] += wvv;
    powers[3][0] += wuu * u, powers[2][1] += wuu * v, powers[1][2] += wvv * u;
    powers[0][3] += wvv * v, powers[4][0] += wuu * uu, powers[3][1] += wuv * uu;
    powers[2][2] += wuu * vv, powers[1][3] += wuv * vv, powers[0][4] += wvv * vv;
    heights[0] += w * h, heights[1] += wu * h, heights[2] += wv * h;
    heights[3] += wuu * h, heights[4] += wuv * h, heights[5] += wvv * h;
  }
};

struct Quadric {
  Floats c[kTerms];
  Floats variance;  // of c[0]

  // Eliminating from the last term to the first leaves 1 / variance as the last pivot.
  explicit Quadric(const QuadricSums& sums) {
    constexpr int kU[kTerms] = {0, 1, 0, 2, 1, 0}, kV[kTerms] = {0, 0, 1, 0, 1, 2};
    Floats a[kTerms][kTerms], inverse[kTerms];
    for (int i = 0; i < kTerms; ++i) {
      for (int j = 0; j <= i; ++j) a[i][j] = sums.powers[kU[i] + kU[j]][kV[i] + kV[j]];
      a[i][i] += kRidge[i];
      c[i] = sums.heights[i];
    }
    for (int k = kTerms - 1; k >= 0; --k) {
      inverse[k] = 1.f / max(a[k][k], Floats(kRidge[k]));
      for (int i = 0; i < k; ++i) {
        const Floats factor = a[k][i] * inverse[k];
        for (int j = 0; j <= i; ++j) a[i][j] -= factor * a[k][j];
        c[i] -= factor * c[k];
      }
    }
    for (int k = 0; k < kTerms; ++k) {
      for (int j = 0; j < k; ++j) c[k] -= a[k][j] * c[j];
      c[k] *= inverse[k];
    }
    variance = inverse[0];
  }

  Floats height(const Floats& u, const Floats& v) const {
    return c[0] + u * (c[1] + c[3] * u + c[4] * v) + v * (c[2] + c[5] * v);
  }

  Points normal(const Floats& u, const Floats& v) const {
    const Points up{-(c[1] + 2.f * c[3] * u + c[4] * v), -(c[2] + c[4] * u + 2.f * c[5] * v), 1.f};
    return up / sqrt(squared_norm(up));
  }
};

// Calls visit(first, count) for each leaf within the radius of any centre.
template <class Visit>
void visit_leaves(const Bvh<float>& tree, const Bvh<float>::Node& node, const Points& centers,
                  const Floats& squared_radius, const Visit& visit) {
  if (node.is_leaf) return visit(node.first, node.count);
  for (const auto& child : Span<const Bvh<float>::Node>(&tree.nodes[node.first], node.count)) {
    if (any(squared_distance(centers, child.box) < squared_radius)) {
      visit_leaves(tree, child, centers, squared_radius, visit);
    }
  }
}

// Coordinates are in radii. A weight falls smoothly to zero at the ellipsoid, where the height
// times `radius_per_depth` is 1.
void add_points(QuadricSums& total, Span<const Vec3f> points, const TangentFrame& scaled,
                float radius_per_depth) {
  QuadricSums sums = total;  // a local copy stays in registers
  for (const Vec3f& point : points) {
    const Points offset = broadcast(point) - scaled.origin;
    const Floats u = dot(offset, scaled.u), v = dot(offset, scaled.v), h = dot(offset, scaled.n);
    const Floats inside =
        max(1.f - u * u - v * v - (h * radius_per_depth) * (h * radius_per_depth), Floats(0));
    sums.add(u, v, h, inside * inside);
  }
  total = sums;
}

// The point of the quadric's unit disc that is closest to the query, all in the local frame.
Points project_onto(const Quadric& quadric, const Points& query) {
  Points projection{0.f, 0.f, quadric.c[0]};
  for (int step = 0; step < kProjectionSteps; ++step) {
    projection += tangential_part(query - projection, quadric.normal(projection.x, projection.y),
                                  kMaxProjectionStep);
    projection.z = quadric.height(projection.x, projection.y);
  }
  return projection;
}

}  // namespace

LocalSurface::LocalSurface(Span<const Vec3f> points, float radius, float depth)
    : radius_(radius), depth_(depth) {
  if (!(radius > 0 && depth > 0 && std::isfinite(radius * depth))) {
    throw std::invalid_argument("the radius and depth must be positive");
  }
  order_ = bvh_.partition(points, kLeafSize);
  points_.resize(order_.size());
  bvh_.refit([&](std::uint32_t first, std::uint32_t end) {
    Box<float> box;
    for (std::uint32_t i = first; i < end; ++i) box.add(points_[i] = points[order_[i].index]);
    return box;
  });
}

SurfaceReadings LocalSurface::read(Span<const Vec3f> queries, Span<const Vec3f> normals,
                                   float max_distance) const {
  if (normals.size() != queries.size()) throw std::invalid_argument("each query needs a normal");
  constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
  const SurfaceReading none{{kNaN, kNaN, kNaN}, {kNaN, kNaN, kNaN}, kNaN, kNaN};
  SurfaceReadings result{std::vector(queries.size(), none),
                         std::vector<std::int32_t>(queries.size(), -1)};
  if (points_.empty()) return result;
  const float support_radius = std::max(radius_, depth_), per_radius = 1 / radius_;

  const std::vector<MortonKey> order = morton_order(queries);
  for_each_packet<float>(order, [&](const auto& index_of) {
    const Points query = gather<float>([&](size_t lane) { return queries[index_of(lane)]; });
    const Points normal = gather<float>([&](size_t lane) { return normals[index_of(lane)]; });
    PacketSearch<float> search{query, max_distance * max_distance};
    search.search_tree(
        bvh_, LaneMask<float>(true),
        point_visitor<float>([points = points_.data()](std::uint32_t i) { return points[i]; }));
    const auto item = unpack(search.item);
    const Points nearest =
        gather<float>([&](size_t lane) { return points_[std::max(item[lane], 0)]; });

    // The patch sits under the query, as far as that keeps the nearest point well inside it.
    const TangentFrame frame = frame_at(
        nearest + tangential_part(query - nearest, normal, radius_ * kMaxPatchOffset), normal);
    const TangentFrame scaled{frame.origin, frame.u * per_radius, frame.v * per_radius,
                              frame.n * per_radius};
    const auto found = xsimd::batch_bool_cast<float>(search.item >= 0);
    QuadricSums sums;
    visit_leaves(bvh_, bvh_.nodes[0], frame.origin,
                 select(found, Floats(support_radius * support_radius), Floats(0)),
                 [&](size_t first, size_t count) {
                   checkpoint(count * kTerms);
                   add_points(sums, {&points_[first], count}, scaled, radius_ / depth_);
                 });

    const Quadric quadric(sums);
    const Points offset = query - frame.origin;
    const Points projection = project_onto(
        quadric, {dot(offset, scaled.u), dot(offset, scaled.v), dot(offset, scaled.n)});
    const auto in_space = [&](const Points& p) {
      return frame.u * p.x + frame.v * p.y + frame.n * p.z;
    };
    const Points point = frame.origin + in_space(projection) * radius_;
    const Points facing = in_space(quadric.normal(projection.x, projection.y));
    const Floats du = projection.x - sums.powers[1][0] / sums.powers[0][0];
    const Floats dv = projection.y - sums.powers[0][1] / sums.powers[0][0];

    const auto lane_points = unpack(point), lane_normals = unpack(facing);
    const auto variances = unpack(quadric.variance);
    const auto overhangs = unpack(sqrt(du * du + dv * dv));
    for (size_t lane = 0; lane < Floats::size; ++lane) {
      if (item[lane] < 0) continue;
      result.nearest[index_of(lane)] = static_cast<std::int32_t>(order_[item[lane]].index);
      result.readings[index_of(lane)] = {lane_points[lane], lane_normals[lane], variances[lane],
                                         overhangs[lane]};
    }
  });
  return result;
}

}  // namespace nasion
