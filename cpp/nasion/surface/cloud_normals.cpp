#include "nasion/surface/cloud_normals.h"

#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/math/transform.h"
#include "nasion/spatial/detail/packet_search.h"
#include "nasion/surface/orientation.h"

namespace nasion {
namespace {

using Real = Lanes<double>;
using Bits = Lanes<std::int64_t>;
constexpr std::int64_t kIndexBits = 0x7fffffff;
constexpr double kFlat = 0.2;

// Fills `nearest` with squared distances, ascending, whose low bits are the point's place. With
// that riding along, keeping the list sorted takes only min and max. Distances keep six digits.
void find_neighbors(const NearestTree<double>& tree, const Packet<double>& queries, double& reach,
                    Span<Real> nearest) {
  PacketSearch<double> search{queries, Real(kInfinity<double>)};
  const auto start = [&] {
    std::fill(nearest.begin(), nearest.end(), search.best = Real(kInfinity<double>));
  };
  const auto visit = [&](PacketSearch<double>& state, std::uint32_t i) {
    const Real squared = squared_norm(state.queries - broadcast(tree.entries()[i].point));
    const LaneMask<double> closer = state.first_visit & (squared < state.best);
    if (none(closer)) return;
    const Bits bits = xsimd::bitwise_cast<std::int64_t>(squared + 1e-300) & Bits(~kIndexBits);
    Real key = select(closer, xsimd::bitwise_cast<double>(bits | Bits(i)), Real(kInfinity<double>));
    for (Real& slot : nearest) key = max(key, std::exchange(slot, min(slot, key)));
    // Rounded down, so that a heap of equal points is not searched to its end.
    state.best =
        (nearest[nearest.size() - 1] & xsimd::bitwise_cast<double>(Bits(~kIndexBits))) - 1e-300;
  };
  start();
  search.run(tree.boxes(), reach, visit, start);
}

// The eigenvector of least eigenvalue of a symmetric matrix with these rows. It is the dominant one
// of the adjugate, which repeated squaring brings out.
Packet<double> least_axis(const Packet<double>& a, const Packet<double>& b,
                          const Packet<double>& c) {
  Packet<double> x = cross(b, c), y = cross(c, a), z = cross(a, b);
  const Real variance = a.x + b.y + c.z;
  const LaneMask<double> spans_plane = x.x + y.y + z.z > 1e-12 * variance * variance;
  for (int i = 0; i < 8; ++i) {
    const Real scale = 1 / (x.x + y.y + z.z);
    x = x * scale, y = y * scale, z = z * scale;
    const Real xy = dot(x, y), xz = dot(x, z), yz = dot(y, z);
    x = {dot(x, x), xy, xz}, y = {xy, dot(y, y), yz}, z = {xz, yz, dot(z, z)};
  }
  const Packet<double> row = select(x.x > max(y.y, z.z), x, select(y.y > z.z, y, z));
  return select(spans_plane, row / sqrt(squared_norm(row)), broadcast(Vec3d{}));
}

Mat3d scatter_of(Span<const NearestTree<double>::Entry> patch) {
  Vec3d sum{};
  Mat3d squares;
  for (const auto& entry : patch) {
    const Vec3d offset = entry.point - patch[0].point;
    sum += offset, squares = squares + Mat3d::outer(offset, offset);
  }
  return squares + Mat3d::outer(sum, -sum / static_cast<double>(patch.size()));
}

void check_neighbors(int neighbors) {
  if (neighbors < 3 || neighbors > kMostNormalNeighbors) {
    throw std::invalid_argument("neighbors must be from 3 to 128");
  }
}

}  // namespace

void fit_normals(const NearestTree<double>& tree, Span<const MortonKey> order, int neighbors,
                 Span<Vec3d> normals, Span<std::int32_t> graph) {
  check_neighbors(neighbors);
  const auto entries = tree.entries();
  const size_t count = std::min<size_t>(neighbors, tree.entries().size());
  for_each_packet<double>(order, [&, reach = 0.0](const auto& index_of) mutable {
    const Packet<double> centers =
        gather<double>([&](size_t lane) { return entries[index_of(lane)].point; });
    Real nearest[kMostNormalNeighbors];
    find_neighbors(tree, centers, reach, {nearest, count});
    Packet<double> sum = broadcast(Vec3d{}), x = sum, y = sum, z = sum;
    for (size_t i = 0; i < count; ++i) {
      const auto index = unpack(xsimd::bitwise_cast<std::int64_t>(nearest[i]) & Bits(kIndexBits));
      const Packet<double> p =
          gather<double>([&](size_t lane) { return entries[index[lane]].point; }) - centers;
      sum += p, x += p * p.x, y += p * p.y, z += p * p.z;
      for (size_t lane = 0; lane < Real::size && !graph.empty(); ++lane) {
        graph[size_t{index_of(lane)} * neighbors + i] = static_cast<std::int32_t>(index[lane]);
      }
    }
    const Packet<double> mean = sum / Real(static_cast<double>(count));
    const auto fitted = unpack(least_axis(x - sum * mean.x, y - sum * mean.y, z - sum * mean.z));
    for (size_t lane = 0; lane < Real::size; ++lane) normals[index_of(lane)] = fitted[lane];
  });
}

void fit_patch_normals(const NearestTree<double>& tree, Span<Vec3d> normals) {
  std::vector<Span<const NearestTree<double>::Entry>> patches;
  for (const auto& node : tree.boxes().nodes) {
    if (node.is_leaf && node.count >= 6)
      patches.emplace_back(&tree.entries()[node.first], node.count);
  }
  for (size_t first = 0; first < patches.size(); first += Real::size) {
    checkpoint_at(first / Real::size);
    const size_t count = std::min(Real::size, patches.size() - first);
    Mat3d scatter[Real::size];
    for (size_t lane = 0; lane < count; ++lane) scatter[lane] = scatter_of(patches[first + lane]);
    const auto row = [&](Vec3d Mat3d::* which) {
      return gather<double>([&](size_t lane) { return scatter[lane].*which; });
    };
    const Packet<double> x = row(&Mat3d::x), y = row(&Mat3d::y), z = row(&Mat3d::z);
    const Packet<double> normal = least_axis(x, y, z);
    // These compare the least variance with the middle one, without finding the latter.
    const Real thickness =
        dot(normal, Packet<double>{dot(x, normal), dot(y, normal), dot(z, normal)});
    const Real width = (cross(y, z).x + cross(z, x).y + cross(x, y).z) / (x.x + y.y + z.z);
    const auto fitted = unpack(select(thickness < kFlat * width, normal, broadcast(Vec3d{})));
    for (size_t lane = 0; lane < count; ++lane) {
      const auto& patch = patches[first + lane];
      std::fill_n(&normals[patch.data() - tree.entries().data()], patch.size(), fitted[lane]);
    }
  }
}

std::vector<Vec3d> cloud_normals(Span<const Vec3d> points, int neighbors,
                                 const std::optional<Vec3d>& viewpoint) {
  check_neighbors(neighbors);
  const NearestTree<double> tree(points);
  auto sorted_points = filled_vector<Vec3d>(tree.size());
  auto sorted_normals = filled_vector<Vec3d>(tree.size());
  std::vector<MortonKey> order(tree.size());
  for (std::uint32_t i = 0; i < tree.size(); ++i)
    sorted_points[i] = tree.entries()[i].point, order[i].index = i;
  auto graph = filled_vector<std::int32_t>(viewpoint ? 0 : tree.size() * neighbors, -1);
  fit_normals(tree, order, neighbors, sorted_normals, graph);
  viewpoint ? orient_toward(sorted_points, *viewpoint, sorted_normals)
            : orient_outward(sorted_points, graph, sorted_normals);
  std::vector<Vec3d> normals(points.size());
  for (size_t i = 0; i < tree.size(); ++i) normals[tree.entries()[i].index] = sorted_normals[i];
  return normals;
}

}  // namespace nasion
