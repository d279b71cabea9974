#pragma once

#include <array>
#include <cstddef>
#include <cstring>

namespace nasion::io {

struct Column {
  const char* first;
  std::ptrdiff_t stride;
};

// Copies three columns of `kSize`-byte values into rows. NumPy takes several times as long, because
// the values in a file's records are not aligned.
template <std::size_t kSize>
void interleave(std::array<Column, 3> columns, std::ptrdiff_t count, char* rows) {
  for (std::ptrdiff_t row = 0; row < count; ++row, rows += 3 * kSize) {
    std::memcpy(rows, columns[0].first + row * columns[0].stride, kSize);
    std::memcpy(rows + kSize, columns[1].first + row * columns[1].stride, kSize);
    std::memcpy(rows + 2 * kSize, columns[2].first + row * columns[2].stride, kSize);
  }
}

}  // namespace nasion::io
