#include "bindings/binding.h"

namespace nasion::bindings {

void bind_measurement(py::module_&) {}

}  // namespace nasion::bindings
