// The one solver for a step of the six numbers of a rigid motion.
#pragma once

#include <array>
#include <optional>

namespace nasion {

// Solves a x = b for a symmetric a, of which the lower triangle is read. None if a is singular.
using Vec6 = std::array<double, 6>;
std::optional<Vec6> solve_normal_equations(const std::array<Vec6, 6>& a, const Vec6& b);

}  // namespace nasion
