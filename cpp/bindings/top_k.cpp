#include "nasion/recognition/top_k.h"

#include "bindings/binding.h"

namespace nasion::bindings {

void bind_top_k(py::module_& m) {
  m.def(
      "top_products",
      [](const Array<std::int8_t>& matrix, const Array<std::int8_t>& query, size_t count) {
        if (matrix.ndim() != 2 || query.ndim() != 1 || matrix.shape(1) != query.shape(0)) {
          throw std::invalid_argument("rows must have shape (n, k), and the query (k,)");
        }
        return to_array<std::int64_t>(
            without_gil([&] { return top_products(values(matrix), values(query), count); }));
      },
      "rows"_a, "query"_a, "count"_a);
}

}  // namespace nasion::bindings
