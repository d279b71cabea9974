#include "bindings/binding.h"

namespace nasion::bindings {

void bind_head(py::module_&) {}

}  // namespace nasion::bindings
