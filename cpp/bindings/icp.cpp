#include "nasion/registration/icp.h"

#include "bindings/binding.h"
#include "bindings/transform.h"

namespace nasion::bindings {

static py::tuple run_icp(const Array<double>& source, const NearestTree<double>& tree,
                         const Array<double>& normals, bool to_plane, int max_iterations,
                         double tolerance, double max_distance, double trim,
                         const Array<double>& initial) {
  const auto points = rows<Vec3d>(source, "source");
  const IcpTarget target{tree, rows<Vec3d>(normals, "target_normals")};
  const IcpSettings settings{to_plane ? Metric::kPlane : Metric::kPoint,
                             max_iterations,
                             tolerance,
                             max_distance,
                             trim,
                             to_transform(initial, "initial")};
  const IcpResult fit = without_gil([&] { return icp(points, target, settings); });
  return py::make_tuple(to_matrix(fit.target_from_source), fit.rms, fit.pairs, fit.iterations,
                        fit.converged);
}

static const Binding binding("geometry", [](py::module_& m) { m.def("icp", &run_icp); });

}  // namespace nasion::bindings
