#pragma once

#include "nasion/math/simd.h"

namespace nasion {

// atan2(y, x) to within rounding, with one division where xsimd's has four. It turns (x, y) to
// within pi / 16 of an axis, where Taylor's series is short. x and y must not both be zero.
XSIMD_INLINE Lanes<double> arctangent(const Lanes<double>& y, const Lanes<double>& x) {
  using Doubles = Lanes<double>;
  constexpr double kPi = 3.141592653589793, kTanOfEighthPi = 0.41421356237309503;
  constexpr double kTanOfSixteenthPi = 0.1989, kTanOfThreeSixteenthsPi = 0.6682;
  constexpr int kTerms = 10;  // the next is under 5e-16 of the sum

  const Doubles rise = min(abs(x), abs(y)), run = max(abs(x), abs(y));
  const auto by_sector = [&](double middle, double last) {
    return select(rise > kTanOfThreeSixteenthsPi * run, Doubles(last),
                  select(rise > kTanOfSixteenthPi * run, Doubles(middle), Doubles(0)));
  };
  const Doubles slope = by_sector(kTanOfEighthPi, 1);
  const Doubles tangent = (rise - slope * run) / (run + slope * rise);
  // Terms of each sign are summed apart, so that the two sums don't wait for each other.
  const Doubles square = tangent * tangent, fourth = square * square;
  Doubles added(1.0 / (2 * kTerms - 3)), taken(1.0 / (2 * kTerms - 1));
  for (int power = 2 * kTerms - 7; power > 0; power -= 4)
    added = added * fourth + 1.0 / power, taken = taken * fourth + 1.0 / (power + 2);

  Doubles angle = by_sector(kPi / 8, kPi / 4) + tangent * (added - square * taken);
  angle = select(abs(y) > abs(x), kPi / 2 - angle, angle);
  return copysign(select(x < 0, kPi - angle, angle), y);
}

}  // namespace nasion
