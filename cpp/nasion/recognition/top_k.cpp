#include "nasion/recognition/top_k.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "nasion/math/parallel.h"

namespace nasion {
namespace {

constexpr size_t kMaxQueryLength = 1 << 16;  // no sum of this many products overflows 32 bits
constexpr size_t kBytesPerThread = 1 << 24;  // enough work to be worth starting one for
constexpr size_t kUnrolledLength = 128;      // values; a whole number of vectors of any width
constexpr size_t kCacheLine = 64, kPrefetchDistance = 4096;  // bytes; a page ahead

struct Hit {
  std::int32_t product;
  std::int64_t row;

  bool operator<(const Hit& other) const {
    return product != other.product ? product > other.product : row < other.row;
  }
};

// Compilers turn this loop into the processor's paired 16-bit multiply-add.
inline std::int32_t sum_of_products(const std::int8_t* row, const std::int16_t* query, size_t n) {
  std::int32_t sum = 0;
  for (size_t i = 0; i < n; ++i) sum += static_cast<std::int16_t>(row[i]) * query[i];
  return sum;
}

// A run of fixed length unrolls into straight code.
inline std::int32_t product(const std::int8_t* row, const std::int16_t* query, size_t width) {
  std::int32_t sum = 0;
  size_t i = 0;
  for (; i + kUnrolledLength <= width; i += kUnrolledLength)
    sum += sum_of_products(row + i, query + i, kUnrolledLength);
  return i < width ? sum + sum_of_products(row + i, query + i, width - i) : sum;
}

// A processor's own prefetching stops at the end of each page.
inline void prefetch([[maybe_unused]] const std::int8_t* first, [[maybe_unused]] size_t count) {
#ifdef __GNUC__
  for (size_t i = 0; i < count; i += kCacheLine) __builtin_prefetch(first + i, 0, 2);
#endif
}

// Leaves the best `count`, with the worst of them last.
void keep_best(std::vector<Hit>& hits, size_t count) {
  if (hits.size() <= count) return;
  std::nth_element(hits.begin(), hits.begin() + (count - 1), hits.end());
  hits.resize(count);
}

// The threshold rises quickly, and from then on a row costs its product and one comparison.
std::vector<Hit> best_in_block(const std::int8_t* rows, const std::int16_t* query, size_t width,
                               size_t begin, size_t end, size_t count) {
  std::vector<Hit> hits;
  std::int32_t threshold = std::numeric_limits<std::int32_t>::min();
  for (size_t row = begin; row < end; ++row) {
    if ((end - row - 1) * width >= kPrefetchDistance) {
      prefetch(rows + row * width + kPrefetchDistance, width);
    }
    const std::int32_t value = product(rows + row * width, query, width);
    if (value <= threshold) continue;
    hits.push_back({value, static_cast<std::int64_t>(row)});
    if (hits.size() == 2 * count) {
      keep_best(hits, count);
      threshold = hits.back().product;
    }
  }
  keep_best(hits, count);
  return hits;
}

}  // namespace

std::vector<std::int64_t> top_products(Span<const std::int8_t> rows, Span<const std::int8_t> query,
                                       size_t count) {
  const size_t width = query.size();
  if (width == 0 || width > kMaxQueryLength || rows.size() % width != 0) {
    throw std::invalid_argument("the query must be as long as a row, with 1 to 65,536 values");
  }
  const size_t row_count = rows.size() / width, block = kBytesPerThread / width;
  count = std::min(count, row_count);
  if (count == 0) return {};

  const std::vector<std::int16_t> widened(query.begin(), query.end());
  std::vector<std::vector<Hit>> blocks((row_count + block - 1) / block);
  parallel_for(row_count, block, [&](size_t begin, size_t end) {
    blocks[begin / block] = best_in_block(rows.data(), widened.data(), width, begin, end, count);
  });

  std::vector<Hit> hits;
  for (const auto& best : blocks) hits.insert(hits.end(), best.begin(), best.end());
  keep_best(hits, count);
  std::sort(hits.begin(), hits.end());
  std::vector<std::int64_t> numbers;
  for (const Hit& hit : hits) numbers.push_back(hit.row);
  return numbers;
}

}  // namespace nasion
