#include "bindings/binding.h"

namespace nasion::bindings {

void bind_tracking(py::module_&) {}

}  // namespace nasion::bindings
