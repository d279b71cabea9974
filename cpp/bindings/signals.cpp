#include "bindings/signals.h"

#include <pybind11/pybind11.h>

#include <atomic>

namespace py = pybind11;

namespace nasion::bindings {

static std::atomic<unsigned long> main_thread_id{0};

void track_main_thread() {
  const py::object main_thread = py::module_::import("threading").attr("main_thread")();
  main_thread_id = main_thread.attr("ident").cast<unsigned long>();
  const py::module_ os = py::module_::import("os");
  if (!py::hasattr(os, "register_at_fork")) return;
  // Whichever thread forks is the child's main one.
  const py::cpp_function adopt([] { main_thread_id = PyThread_get_thread_ident(); });
  os.attr("register_at_fork")(py::arg("after_in_child") = adopt);
}

void run_signal_handlers() {
  if (PyThread_get_thread_ident() != main_thread_id) return;
  const py::gil_scoped_acquire held;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

}  // namespace nasion::bindings
