// The extension's entry point, and its submodules.
#include "bindings/module.h"

#include "bindings/binding.h"
#include "nasion/math/errors.h"
#include "nasion/math/parallel.h"

namespace nasion::bindings {
namespace {

void set_python_error(const char* type, const std::exception& error) {
  PyErr_SetString(py::module_::import("nasion.errors").attr(type).ptr(), error.what());
}

void translate_exception(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const FitError& error) {
    set_python_error("FitError", error);
  } catch (const std::invalid_argument& error) {
    set_python_error("InputError", error);
  }
}

void bind_threads(py::module_& m) {
  m.def("set_count", &set_thread_count, "count"_a);
  m.def("count", &thread_count);
}

void bind_geometry(py::module_& m) {
  bind_spatial(m);
  bind_surface(m);
  bind_registration(m);
  bind_geodesics(m);
}

}  // namespace
}  // namespace nasion::bindings

PYBIND11_MODULE(_native, m) {
  using namespace nasion::bindings;
  py::register_local_exception_translator(translate_exception);
  track_main_thread();

  const auto add = [&](const char* name, void (*bind)(py::module_&)) {
    py::module_ submodule = m.def_submodule(name);
    bind(submodule);
  };
  // A class must be bound before a signature names it, or the stubs get its C++ name.
  add("threads", bind_threads);
  add("geometry", bind_geometry);
  add("camera", bind_camera);
  add("io", bind_io);
  add("face", bind_face);
  add("tracking", bind_tracking);
  add("head", bind_head);
  add("measurement", bind_measurement);
  add("recognition", bind_recognition);
}
