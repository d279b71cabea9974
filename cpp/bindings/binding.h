// What every binding file needs: checked views of arrays, and a way to release the GIL.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "bindings/module.h"
#include "bindings/signals.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/span.h"

namespace py = pybind11;

namespace nasion::bindings {

using namespace py::literals;  // "name"_a

// Converts, by copying, only what is not already contiguous and of type T.
template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

// The rows of an (n, k) array as structs of k numbers each.
template <class Row, class T>
Span<const Row> rows(const Array<T>& array, const char* name) {
  constexpr py::ssize_t width = sizeof(Row) / sizeof(T);
  if (array.ndim() != 2 || array.shape(1) != width) {
    throw std::invalid_argument(std::string(name) + " must have shape (n, " +
                                std::to_string(width) + ")");
  }
  return {reinterpret_cast<const Row*>(array.data()), static_cast<size_t>(array.shape(0))};
}

// All the values of an array, whatever its shape.
template <class T>
Span<const T> values(const Array<T>& array) {
  return {array.data(), static_cast<size_t>(array.size())};
}

template <class T>
std::vector<T> to_vector(Span<const T> span) {
  return {span.begin(), span.end()};
}

// Hands a vector to NumPy without copying: (n,) for numbers, (n, k) for structs of k numbers.
template <class T, class Row, class Allocator>
py::array_t<T> to_array(std::vector<Row, Allocator> vector) {
  auto* owned = new auto(std::move(vector));
  py::capsule owner(owned, [](void* p) { delete static_cast<std::vector<Row, Allocator>*>(p); });
  std::vector<size_t> shape{owned->size()};
  if (sizeof(Row) != sizeof(T)) shape.push_back(sizeof(Row) / sizeof(T));
  return py::array_t<T>(shape, reinterpret_cast<const T*>(owned->data()), owner);
}

// Runs `work`, which must not touch Python objects, with the GIL released. An exception from
// a signal handler, such as KeyboardInterrupt, stops it at a checkpoint.
template <class Work>
auto without_gil(Work&& work) {
  py::gil_scoped_release released;
  InterruptCheck signals(run_signal_handlers);
  return work();
}

}  // namespace nasion::bindings
