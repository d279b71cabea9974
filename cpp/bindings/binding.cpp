#include "bindings/binding.h"

#include "nasion/math/errors.h"

namespace nasion::bindings {
namespace {

auto& registered() {
  static std::vector<std::pair<const char*, void (*)(py::module_&)>> bindings;
  return bindings;
}

void raise(const char* type, const std::exception& error) {
  PyErr_SetString(py::module_::import("nasion.errors").attr(type).ptr(), error.what());
}

void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const FitError& error) {
    raise("FitError", error);
  } catch (const std::invalid_argument& error) {
    raise("InputError", error);
  }
}

}  // namespace

Binding::Binding(const char* submodule, void (*define)(py::module_&)) {
  registered().emplace_back(submodule, define);
}

bool populate(PyObject* handle) {
  try {
    auto module = py::reinterpret_borrow<py::module_>(handle);
    py::detail::get_internals();
    py::register_local_exception_translator(translate);
    track_main_thread();
    for (const auto& [name, define] : registered()) {
      py::module_ submodule = module.def_submodule(name);
      define(submodule);
    }
    return true;
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_ImportError, error.what());
    return false;
  }
}

}  // namespace nasion::bindings
