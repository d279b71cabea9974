#include "bindings/binding.h"
#include "nasion/recognition/top_k.h"

namespace nasion::bindings {

static py::array best_rows(const Array<std::int8_t>& matrix, const Array<std::int8_t>& query,
                           size_t count) {
  if (matrix.ndim() != 2 || query.ndim() != 1 || matrix.shape(1) != query.shape(0)) {
    throw std::invalid_argument("rows must have shape (n, k), and the query (k,)");
  }
  const auto all = values(matrix), vector = values(query);
  return to_array<std::int64_t>(without_gil([&] { return top_products(all, vector, count); }));
}

static const Binding binding("gallery", [](py::module_& m) { m.def("top_products", &best_rows); });

}  // namespace nasion::bindings
