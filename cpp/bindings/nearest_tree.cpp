#include "nasion/spatial/nearest_tree.h"

#include "bindings/binding.h"
#include "nasion/math/holes.h"

namespace nasion::bindings {

using Tree = NearestTree<double>;

static py::tuple nearest(const Tree& tree, const Array<double>& query_array) {
  const auto queries = rows<Vec3d>(query_array, "queries");
  if (tree.size() == 0 && !queries.empty())
    throw std::invalid_argument("the tree has no finite point");
  std::vector<double> distances(queries.size());
  std::vector<std::int64_t> indices(queries.size());
  without_gil([&] {
    check_queries(queries);
    const auto found = tree.nearest(queries);
    for (size_t i = 0; i < found.size(); ++i) {
      distances[i] = std::sqrt(found[i].squared_distance), indices[i] = found[i].index;
    }
  });
  return py::make_tuple(to_array<double>(std::move(distances)),
                        to_array<std::int64_t>(std::move(indices)));
}

static const Binding binding("geometry", [](py::module_& m) {
  py::class_<Tree>(m, "NearestTree", py::module_local())
      .def(py::init([](const Array<double>& array) {
        const auto points = rows<Vec3d>(array, "points");
        return without_gil([&] { return Tree(points); });
      }))
      .def("nearest", &nearest);
});

}  // namespace nasion::bindings
