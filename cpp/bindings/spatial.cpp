#include "bindings/binding.h"
#include "nasion/math/holes.h"
#include "nasion/spatial/k_nearest.h"
#include "nasion/spatial/kd_tree.h"
#include "nasion/spatial/mesh_tree.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion::bindings {
namespace {

auto find_nearest(const NearestTree<double>& tree, const Array<double>& query_array) {
  const auto queries = rows<Vec3d>(query_array, "queries");
  if (tree.size() == 0 && !queries.empty()) {
    throw std::invalid_argument("the tree has no finite point");
  }
  Buffer<double> distances(queries.size());
  Buffer<std::int64_t> indices(queries.size());
  without_gil([&] {
    check_queries(queries);
    const auto found = tree.nearest(queries);
    for (size_t i = 0; i < found.size(); ++i) {
      distances[i] = std::sqrt(found[i].squared_distance);
      indices[i] = found[i].index;
    }
  });
  return std::tuple(to_array<double>(std::move(distances)),
                    to_array<std::int64_t>(std::move(indices)));
}

auto find_k_nearest(const NearestTree<double>& tree, const Array<double>& query_array,
                    std::int64_t k) {
  const auto queries = rows<Vec3d>(query_array, "queries");
  KNearest found = without_gil([&] { return k_nearest(tree, queries, k); });
  return std::tuple(to_array<double>(std::move(found.distances)),
                    to_array<std::int64_t>(std::move(found.indices)));
}

auto find_within(const KdTree& tree, const Array<double>& query_array, double radius) {
  const auto queries = rows<Vec3d>(query_array, "queries");
  Neighborhoods found = without_gil([&] { return tree.within(queries, radius); });
  return std::tuple(to_array<double>(std::move(found.distances)),
                    to_array<std::int64_t>(std::move(found.indices)),
                    to_array<std::int64_t>(std::move(found.ends)));
}

auto find_closest(const MeshTree& tree, const Array<double>& query_array) {
  const auto queries = rows<Vec3d>(query_array, "queries");
  SurfacePoints found = without_gil([&] { return tree.closest(queries); });
  return std::tuple(to_array<double>(std::move(found.points)),
                    to_array<double>(std::move(found.distances)),
                    to_array<std::int64_t>(std::move(found.triangles)),
                    to_array<double>(std::move(found.weights)));
}

template <class Tree>
std::unique_ptr<Tree> make_point_tree(const Array<double>& point_array) {
  const auto points = rows<Vec3d>(point_array, "points");
  return without_gil([&] { return std::make_unique<Tree>(points); });
}

MeshTree make_mesh_tree(const Array<double>& point_array,
                        const Array<std::int32_t>& triangle_array) {
  const auto points = rows<Vec3d>(point_array, "points");
  const auto triangles = rows<Triangle>(triangle_array, "triangles");
  return without_gil([&] { return MeshTree(points, triangles); });
}

}  // namespace

void bind_spatial(py::module_& m) {
  py::class_<NearestTree<double>>(m, "NearestTree")
      .def(py::init(&make_point_tree<NearestTree<double>>), "points"_a)
      .def("nearest", &find_nearest, "queries"_a)
      .def("k_nearest", &find_k_nearest, "queries"_a, "k"_a);
  py::class_<KdTree>(m, "KdTree")
      .def(py::init(&make_point_tree<KdTree>), "points"_a)
      .def("within", &find_within, "queries"_a, "radius"_a);
  py::class_<MeshTree>(m, "MeshTree")
      .def(py::init(&make_mesh_tree), "points"_a, "triangles"_a)
      .def("closest", &find_closest, "queries"_a);
}

}  // namespace nasion::bindings
