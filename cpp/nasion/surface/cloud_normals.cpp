#include "nasion/surface/cloud_normals.h"

#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/math/transform.h"
#include "nasion/spatial/detail/neighbor_lists.h"
#include "nasion/surface/orientation.h"

namespace nasion {
namespace {

using Doubles = Lanes<double>;

// A patch is flat if its least variance is under about this fraction of its middle one.
constexpr double kMaxVarianceRatio = 0.2;
constexpr int kMinPatchPoints = 6;  // twice what fixes a plane, so that flatness means something
// Below this ratio of the middle variance to the greatest, the points lie on a line.
constexpr double kMinPlanarity = 1e-12;
constexpr int kMaxSquarings = 20;  // the millionth power, which parts eigenvalues 1e-5 apart
// Of the other eigenvalues in the trace. The squaring under way takes it down to rounding error.
constexpr double kConvergedShare = 1e-7;

static_assert(kMaxNormalNeighbors <= kMaxListedNeighbors);

// The eigenvector of least eigenvalue of a symmetric matrix with these rows. It is the dominant one
// of the adjugate, which repeated squaring brings out.
Packet<double> smallest_eigenvector(const Packet<double>& a, const Packet<double>& b,
                                    const Packet<double>& c) {
  Packet<double> x = cross(b, c), y = cross(c, a), z = cross(a, b);
  const Doubles variance = a.x + b.y + c.z;
  const LaneMask<double> spans_plane = x.x + y.y + z.z > kMinPlanarity * variance * variance;
  for (int i = 0; i < kMaxSquarings; ++i) {
    const Doubles scale = 1 / (x.x + y.y + z.z);
    x = x * scale, y = y * scale, z = z * scale;
    const Doubles xy = dot(x, y), xz = dot(x, z), yz = dot(y, z);
    x = {dot(x, x), xy, xz}, y = {xy, dot(y, y), yz}, z = {xz, yz, dot(z, z)};
    if (none(spans_plane & (x.x + y.y + z.z < 1 - kConvergedShare))) break;
  }
  const Packet<double> row = select(x.x > max(y.y, z.z), x, select(y.y > z.z, y, z));
  return select(spans_plane, row / sqrt(squared_norm(row)), broadcast(Vec3d{}));
}

Mat3d scatter_of(Span<const NearestTree<double>::Entry> patch) {
  Vec3d sum{};
  Mat3d squares;
  for (const auto& entry : patch) {
    const Vec3d offset = entry.point - patch[0].point;
    sum += offset;
    squares = squares + Mat3d::outer(offset, offset);
  }
  return squares + Mat3d::outer(sum, -sum / static_cast<double>(patch.size()));
}

void check_neighbors(int neighbors) {
  if (neighbors < 3 || neighbors > kMaxNormalNeighbors) {
    throw std::invalid_argument("neighbors must be from 3 to 128");
  }
}

}  // namespace

void fit_normals(const NearestTree<double>& tree, Span<const MortonKey> order, int neighbors,
                 Span<Vec3d> normals, Span<std::int32_t> graph) {
  check_neighbors(neighbors);
  const auto entries = tree.entries();
  const size_t count = std::min<size_t>(neighbors, tree.entries().size());
  const auto start = [&] { return NeighborLists<PackedCandidate>(tree, count); };
  for_each_packet<double>(order, start, [&](auto& lists, const auto& index_of) {
    const Packet<double> centers =
        gather<double>([&](size_t lane) { return entries[index_of(lane)].point; });
    const auto nearest = lists.find(centers);
    Packet<double> sum = broadcast(Vec3d{}), x = sum, y = sum, z = sum;
    for (size_t i = 0; i < count; ++i) {
      const auto index = unpack(nearest[i].place());
      const Packet<double> p =
          gather<double>([&](size_t lane) { return entries[index[lane]].point; }) - centers;
      sum += p, x += p * p.x, y += p * p.y, z += p * p.z;
      for (size_t lane = 0; lane < Doubles::size && !graph.empty(); ++lane) {
        graph[size_t{index_of(lane)} * count + i] = static_cast<std::int32_t>(index[lane]);
      }
    }
    const Packet<double> mean = sum / Doubles(static_cast<double>(count));
    const auto fitted =
        unpack(smallest_eigenvector(x - sum * mean.x, y - sum * mean.y, z - sum * mean.z));
    for (size_t lane = 0; lane < Doubles::size; ++lane) normals[index_of(lane)] = fitted[lane];
  });
}

void fit_patch_normals(const NearestTree<double>& tree, Span<Vec3d> normals) {
  std::vector<Span<const NearestTree<double>::Entry>> patches;
  for (const auto& node : tree.bvh().nodes) {
    if (node.is_leaf && node.count >= kMinPatchPoints)
      patches.emplace_back(&tree.entries()[node.first], node.count);
  }
  for (size_t first = 0; first < patches.size(); first += Doubles::size) {
    checkpoint_at(first / Doubles::size);
    const size_t count = std::min(Doubles::size, patches.size() - first);
    Mat3d scatter[Doubles::size];
    for (size_t lane = 0; lane < count; ++lane) scatter[lane] = scatter_of(patches[first + lane]);
    const auto row = [&](Vec3d Mat3d::* which) {
      return gather<double>([&](size_t lane) { return scatter[lane].*which; });
    };
    const Packet<double> x = row(&Mat3d::x), y = row(&Mat3d::y), z = row(&Mat3d::z);
    const Packet<double> normal = smallest_eigenvector(x, y, z);
    // These compare the least variance with the middle one, without finding the latter.
    const Doubles thickness =
        dot(normal, Packet<double>{dot(x, normal), dot(y, normal), dot(z, normal)});
    const Doubles width = (cross(y, z).x + cross(z, x).y + cross(x, y).z) / (x.x + y.y + z.z);
    const auto fitted =
        unpack(select(thickness < kMaxVarianceRatio * width, normal, broadcast(Vec3d{})));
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
  Buffer<Vec3d> sorted_points(tree.size()), sorted_normals(tree.size());
  Buffer<MortonKey> order(tree.size());
  parallel_for(tree.size(), kItemsPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      sorted_points[i] = tree.entries()[i].point;
      order[i] = {0, static_cast<std::uint32_t>(i)};
    }
  });
  Buffer<std::int32_t> graph(viewpoint ? 0
                                       : tree.size() * std::min<size_t>(neighbors, tree.size()));
  fit_normals(tree, order, neighbors, sorted_normals, graph);
  if (viewpoint) {
    orient_toward(sorted_points, *viewpoint, sorted_normals);
  } else {
    orient_outward(sorted_points, graph, sorted_normals);
  }
  std::vector<Vec3d> normals(points.size());
  parallel_for(tree.size(), kItemsPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) normals[tree.entries()[i].index] = sorted_normals[i];
  });
  return normals;
}

}  // namespace nasion
