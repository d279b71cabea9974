#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace nasion::io {

// Unpacks LZF, the compression of PCD files. Throws unless it gives exactly `size` bytes.
std::vector<std::uint8_t> unpack_lzf(std::string_view packed, std::size_t size);

}  // namespace nasion::io
