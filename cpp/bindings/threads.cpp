#include "bindings/binding.h"
#include "nasion/math/parallel.h"

namespace nasion::bindings {

static const Binding binding("threads", [](py::module_& m) {
  m.def("set_count", &set_thread_count);
  m.def("count", &thread_count);
});

}  // namespace nasion::bindings
