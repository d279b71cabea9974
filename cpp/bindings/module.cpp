// The entry point alone: it is compiled once an instruction set, so it includes little.
#include <Python.h>

namespace nasion::bindings {
bool populate(PyObject* module);
}

#define NASION_JOIN(a, b) a##b
#define NASION_INIT(name) NASION_JOIN(PyInit_, name)

PyMODINIT_FUNC NASION_INIT(NASION_MODULE)() {
  static PyModuleDef definition = {PyModuleDef_HEAD_INIT,
                                   "nasion._native",
                                   nullptr,
                                   -1,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   nullptr};
  PyObject* module = PyModule_Create(&definition);
  return module && nasion::bindings::populate(module) ? module : nullptr;
}
