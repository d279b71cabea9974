#pragma once

#include "nasion/math/simd.h"

namespace nasion {

// Four doubles, in one vector or in two.
class Quad {
 public:
  Quad() = default;
  Quad(double value) { parts_.fill(Part(value)); }
  Quad(double a, double b, double c, double d) : parts_(parts_of<Part>(a, b, c, d)) {}

  static Quad load(const double* values) {
    return make([&](size_t i) { return Part::load_unaligned(values + i * Part::size); });
  }
  std::array<double, 4> values() const {
    std::array<double, 4> values;
    for (size_t i = 0; i < kParts; ++i) parts_[i].store_unaligned(&values[i * Part::size]);
    return values;
  }
  Quad operator+(const Quad& other) const {
    return make([&](size_t i) { return parts_[i] + other.parts_[i]; });
  }
  Quad operator*(const Quad& other) const {
    return make([&](size_t i) { return parts_[i] * other.parts_[i]; });
  }
  void operator+=(const Quad& other) { *this = *this + other; }
  friend Quad min(const Quad& a, const Quad& b) {
    return make([&](size_t i) { return xsimd::min(a.parts_[i], b.parts_[i]); });
  }
  friend Quad max(const Quad& a, const Quad& b) {
    return make([&](size_t i) { return xsimd::max(a.parts_[i], b.parts_[i]); });
  }

 private:
  static constexpr size_t kParts = Lanes<double>::size < 4 ? 2 : 1;
  using Part = xsimd::make_sized_batch_t<double, 4 / kParts>;

  template <class P>
  static std::array<P, kParts> parts_of(double a, double b, double c, double d) {
    if constexpr (P::size == 4) {
      return {P(a, b, c, d)};
    } else {
      return {P(a, b), P(c, d)};
    }
  }

  template <class PartOf>
  static Quad make(const PartOf& part_of) {
    Quad quad;
    for (size_t i = 0; i < kParts; ++i) quad.parts_[i] = part_of(i);
    return quad;
  }

  std::array<Part, kParts> parts_;
};

}  // namespace nasion
