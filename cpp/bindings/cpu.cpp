// Says which instruction sets this processor runs, before any code that needs one is loaded.
#include <Python.h>

#include <xsimd/xsimd.hpp>

PyMODINIT_FUNC PyInit__cpu() {
  static PyModuleDef definition = {
      PyModuleDef_HEAD_INIT, "_cpu", nullptr, -1, nullptr, nullptr, nullptr, nullptr, nullptr};
  PyObject* module = PyModule_Create(&definition);
  if (!module) return nullptr;
  const auto cpu = xsimd::available_architectures();
  const bool avx2 = cpu.has(xsimd::fma3<xsimd::avx2>{});
  PyModule_AddIntConstant(module, "baseline", 1);
  PyModule_AddIntConstant(module, "avx2", avx2);
  // Every processor with AVX-512BW also has F, CD, DQ and VL.
  PyModule_AddIntConstant(module, "avx512", avx2 && cpu.has(xsimd::avx512bw{}));
  return module;
}
