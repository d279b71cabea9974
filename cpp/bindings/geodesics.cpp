#include "nasion/surface/geodesics.h"

#include "bindings/binding.h"

namespace nasion::bindings {
namespace {

std::vector<py::array_t<double>> find_paths(const Array<double>& point_array,
                                            const Array<std::int32_t>& triangle_array,
                                            const Array<std::int32_t>& end_triangle_array,
                                            const Array<double>& end_weight_array) {
  const auto points = rows<Vec3d>(point_array, "points");
  const auto triangles = rows<Triangle>(triangle_array, "triangles");
  const auto ends = values(end_triangle_array);
  const auto weights = rows<Vec3d>(end_weight_array, "end_weights");
  if (ends.size() != weights.size() || ends.size() % 2) {
    throw std::invalid_argument("each path needs two ends, with a triangle and weights each");
  }
  std::vector<std::vector<Vec3d>> paths;
  without_gil([&] {
    const Geodesics mesh(points, triangles);
    for (size_t i = 0; i < ends.size(); i += 2) {
      paths.push_back(mesh.shortest_path({ends[i], weights[i]}, {ends[i + 1], weights[i + 1]}));
    }
  });
  std::vector<py::array_t<double>> arrays;
  for (auto& path : paths) arrays.push_back(to_array<double>(std::move(path)));
  return arrays;
}

}  // namespace

void bind_geodesics(py::module_& m) {
  m.def("shortest_paths", &find_paths, "points"_a, "triangles"_a, "end_triangles"_a,
        "end_weights"_a);
}

}  // namespace nasion::bindings
