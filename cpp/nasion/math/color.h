// A point's colour.
#pragma once

#include <array>
#include <cstdint>

namespace nasion {

using Color = std::array<std::uint8_t, 3>;  // red, green and blue; black stands for none

}  // namespace nasion
