#include "bindings/binding.h"
#include "nasion/registration/projective_icp.h"

namespace nasion::bindings {
namespace {

py::array_t<float> fit_all(const Array<float>& sources, const Array<float>& targets,
                           size_t steering_points, int iterations, float scale) {
  if (sources.ndim() != 3 || targets.ndim() != 5) {
    throw std::invalid_argument("sources must have three axes and targets five");
  }
  const auto size = [](const Array<float>& array, int axis) {
    return static_cast<size_t>(array.shape(axis));
  };
  const RangeIcpProblem problem{values(sources),
                                values(targets),
                                size(sources, 0),
                                size(targets, 0),
                                size(sources, 2),
                                size(targets, 1),
                                size(targets, 3),
                                size(targets, 4),
                                steering_points,
                                iterations,
                                scale};
  return to_array<float>(without_gil([&] { return range_icp(problem); }));
}

}  // namespace

static const Binding binding("range_icp", [](py::module_& m) { m.def("fit_all", &fit_all); });

}  // namespace nasion::bindings
