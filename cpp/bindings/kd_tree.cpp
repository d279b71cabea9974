#include "nasion/spatial/kd_tree.h"

#include "bindings/binding.h"

namespace nasion::bindings {

template <class Limit, Neighborhoods (KdTree::*search)(Span<const Vec3d>, Limit) const>
static py::tuple neighborhoods(const KdTree& tree, const Array<double>& array, Limit limit) {
  const auto queries = rows<Vec3d>(array, "queries");
  Neighborhoods found = without_gil([&] { return (tree.*search)(queries, limit); });
  return py::make_tuple(to_array<double>(std::move(found.distances)),
                        to_array<std::int64_t>(std::move(found.indices)),
                        to_array<std::int64_t>(std::move(found.ends)));
}

static const Binding binding("geometry", [](py::module_& m) {
  py::class_<KdTree>(m, "KdTree", py::module_local())
      .def(py::init([](const Array<double>& array) {
        const auto points = rows<Vec3d>(array, "points");
        return without_gil([&] { return std::make_unique<KdTree>(points); });
      }))
      .def("k_nearest", &neighborhoods<std::int64_t, &KdTree::k_nearest>)
      .def("within", &neighborhoods<double, &KdTree::within>);
});

}  // namespace nasion::bindings
