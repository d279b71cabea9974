#include "nasion/surface/local_surface.h"

#include "bindings/binding.h"

namespace nasion::bindings {

static const Binding binding("correspondence", [](py::module_& m) {
  py::class_<LocalSurface>(m, "LocalSurface", py::module_local())
      .def(py::init([](const Array<float>& points, float radius, float depth) {
        const auto cloud = rows<Vec3f>(points, "points");
        return without_gil([&] { return LocalSurface(cloud, radius, depth); });
      }))
      .def("read", [](const LocalSurface& surface, const Array<float>& queries,
                      const Array<float>& normals, float max_distance) {
        const auto at = rows<Vec3f>(queries, "queries"), facing = rows<Vec3f>(normals, "normals");
        SurfaceReadings found = without_gil([&] { return surface.read(at, facing, max_distance); });
        return py::make_tuple(to_array<float>(std::move(found.readings)),
                              to_array<std::int32_t>(std::move(found.nearest)));
      });
});

}  // namespace nasion::bindings
