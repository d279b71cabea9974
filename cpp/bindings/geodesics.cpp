#include "bindings/binding.h"

namespace nasion::bindings {

void bind_geodesics(py::module_&) {}

}  // namespace nasion::bindings
