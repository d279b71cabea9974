#include "nasion/spatial/kd_tree.h"

#include <algorithm>
#include <nanoflann.hpp>
#include <stdexcept>

#include "nasion/math/box.h"
#include "nasion/math/holes.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/spatial/detail/morton.h"

namespace nasion {
namespace {

constexpr size_t kLeafSize = 16;           // points; within the range that nanoflann advises
constexpr size_t kQueriesPerBlock = 1024;  // enough work to be worth starting a thread for
// A query may have to visit every point, but seldom does, so it reports a share of them.
constexpr size_t kPointsPerStep = 8;

// What nanoflann asks of a set of points. It reads past its arrays when it splits a box of no size,
// as equal points give, so each point has a fourth coordinate, minute and its own.
struct PointAdaptor {
  static constexpr double kTieBreaker = 1e-200;  // its square is zero

  std::vector<MortonKey> keys;
  std::vector<std::array<double, 4>> points;

  explicit PointAdaptor(Span<const Vec3d> all) : keys(morton_order(all)) {
    points.reserve(keys.size());
    for (const auto [code, i] : keys)
      points.push_back({all[i].x, all[i].y, all[i].z, i * kTieBreaker});
  }
  size_t kdtree_get_point_count() const { return points.size(); }
  // The only call that nanoflann makes while it builds the tree. It asks for the fourth coordinate
  // as it finishes each leaf, so the loops that split the points run without a checkpoint.
  double kdtree_get_pt(size_t i, size_t axis) const {
    if (axis == 3) checkpoint_at(i);
    return points[i][axis];
  }
  template <class Bounds>
  bool kdtree_get_bbox(Bounds&) const {
    return false;
  }
};

// Distances leave out the fourth coordinate.
struct Distance : nanoflann::L2_Simple_Adaptor<double, PointAdaptor> {
  using L2_Simple_Adaptor::L2_Simple_Adaptor;
  double evalMetric(const double* query, std::uint32_t index, size_t) const {
    double squared = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const double difference = query[axis] - data_source.points[index][axis];
      squared += difference * difference;
    }
    return squared;
  }
};

}  // namespace

struct KdTree::Index {
  PointAdaptor cloud;
  nanoflann::KDTreeSingleIndexAdaptor<Distance, PointAdaptor, 4> tree;

  explicit Index(Span<const Vec3d> points) : cloud(points), tree(4, cloud, {kLeafSize}) {}
};

KdTree::KdTree(Span<const Vec3d> points) : index_(std::make_unique<Index>(points)) {}
KdTree::~KdTree() = default;

Neighborhoods KdTree::within(Span<const Vec3d> queries, double radius) const {
  check_queries(queries);
  if (!(radius >= 0)) throw std::invalid_argument("radius must be 0 or more");
  // A little more than the radius; the distance as reported then decides.
  const double squared_radius = radius * radius * (1 + 1e-12) + 1e-300;
  std::vector<std::vector<nanoflann::ResultItem<std::uint32_t, double>>> hits(queries.size());
  parallel_for(queries.size(), kQueriesPerBlock, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const double query[] = {queries[i].x, queries[i].y, queries[i].z, 0};
      index_->tree.radiusSearch(query, squared_radius, hits[i]);
      checkpoint(index_->cloud.keys.size() / kPointsPerStep + hits[i].size());
    }
  });
  Neighborhoods found;
  for (auto& around_query : hits) {
    checkpoint(around_query.size());
    for (const auto& [index, squared] : std::exchange(around_query, {})) {
      if (std::sqrt(squared) > radius) break;
      found.distances.push_back(std::sqrt(squared));
      found.indices.push_back(index_->cloud.keys[index].index);
    }
    found.ends.push_back(found.indices.size());
  }
  return found;
}

}  // namespace nasion
