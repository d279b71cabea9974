#include "bindings/binding.h"
#include "bindings/transform.h"
#include "nasion/registration/kabsch.h"

namespace nasion::bindings {

static const Binding binding("geometry", [](py::module_& m) {
  m.def("fit_rigid",
        [](const Array<double>& source, const Array<double>& target, const Array<double>& weights) {
          const auto from = rows<Vec3d>(source, "source"), to = rows<Vec3d>(target, "target");
          return to_matrix(without_gil([&] { return fit_rigid(from, to, values(weights)); }));
        });
});

}  // namespace nasion::bindings
