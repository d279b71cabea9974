#pragma once

#include <vector>

#include "nasion/math/simd.h"
#include "nasion/math/span.h"

namespace nasion {

// A square histogram that shares each point among its four nearest bins.
//
// It sums 1, u, v and uv over each cell between four bins, where (u, v) is a point's place in the
// cell. The shares follow from those sums, and a point costs a single four-wide addition.
class BilinearHistogram {
 public:
  using Floats = Lanes<float>;

  explicit BilinearHistogram(int bins) : bins_(bins), sums_(kCopies * (bins * bins + 1), Four(0)) {}

  // Points that are `inside` must lie from 0 to below bins - 1.
  void add(const Floats& row, const Floats& column, const LaneMask<float>& inside) {
    const Floats top = floor(row), left = floor(column), u = column - left, v = row - top;
    const Floats cell =
        select(inside, top * Floats(float(bins_)) + left, Floats(float(bins_ * bins_)));
    xsimd::to_int(cell * float(4 * kCopies)).store_unaligned(&cells_[waiting_]);
    // Lane i's four terms go to vector i % 4, at place i / 4.
    const Floats a = interleave<0>(Floats(1), v), b = interleave<2>(Floats(1), v);
    const Floats c = interleave<0>(u, u * v), d = interleave<2>(u, u * v);
    interleave<0>(a, c).store_unaligned(&terms_[0][waiting_]);
    interleave<2>(a, c).store_unaligned(&terms_[1][waiting_]);
    interleave<0>(b, d).store_unaligned(&terms_[2][waiting_]);
    interleave<2>(b, d).store_unaligned(&terms_[3][waiting_]);
    waiting_ += any(inside) * Floats::size;
    if (waiting_ == kBatch) flush();
  }

  // Adds the histogram, scaled to sum to 1, to an image of zeros, and begins anew.
  void write(Span<float> image) {
    flush();
    float total = 0;
    for (int cell = 0; cell + bins_ + 1 < bins_ * bins_; ++cell) {
      const Four* copies = &sums_[cell * kCopies];
      float terms[4];
      (copies[0] + copies[1] + copies[2] + copies[3]).store_unaligned(terms);
      const auto [count, u, v, uv] = terms;
      image[cell] += count - u - v + uv;
      image[cell + 1] += u - uv;
      image[cell + bins_] += v - uv;
      image[cell + bins_ + 1] += uv;
      total += count;
    }
    std::fill(sums_.begin(), sums_.end(), Four(0));
    if (total == 0) return;
    for (float& bin : image) bin = std::max(bin / total, 0.0f);
  }

 private:
  using Four = xsimd::make_sized_batch_t<float, 4>;
  // Neighbouring points often share a cell; with copies of it they don't wait for each other.
  static constexpr size_t kCopies = 4;
  static constexpr size_t kBatch = 256;  // points that wait, so that adding them is one tight loop

  // In each group of four lanes: a[first], b[first], a[first + 1], b[first + 1].
  template <unsigned first>
  struct Interleaved {
    static constexpr unsigned get(size_t lane, size_t size) {
      return static_cast<unsigned>(lane / 4 * 4 + first + lane % 4 / 2 + lane % 2 * size);
    }
  };
  template <unsigned first>
  static Floats interleave(const Floats& a, const Floats& b) {
    return xsimd::shuffle(
        a, b, xsimd::make_batch_constant<std::uint32_t, Interleaved<first>, Floats::arch_type>());
  }

  void flush() {
    float* sums = reinterpret_cast<float*>(sums_.data());
    for (size_t i = 0, count = std::exchange(waiting_, 0); i < count; i += kCopies) {
      for (size_t k = 0; k < kCopies; ++k) {
        float* sum = sums + cells_[i + k] + 4 * k;
        (Four::load_aligned(sum) + Four::load_aligned(&terms_[k][i])).store_aligned(sum);
      }
    }
  }

  int bins_;
  std::vector<Four> sums_;  // the last cell takes the points outside
  size_t waiting_ = 0;
  alignas(64) std::int32_t cells_[kBatch];  // as offsets in floats
  alignas(64) float terms_[kCopies][kBatch];
};

}  // namespace nasion
