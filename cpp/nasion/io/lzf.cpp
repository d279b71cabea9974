#include "nasion/io/lzf.h"

#include <cstring>
#include <stdexcept>

namespace nasion::io {
namespace {

// The longest repeat, 264 bytes, takes three to write.
constexpr std::size_t kMaxCompressionRatio = 88;

void require(bool condition) {
  if (!condition) throw std::invalid_argument("its compressed data is damaged");
}

}  // namespace

std::vector<std::uint8_t> unpack_lzf(std::string_view packed, std::size_t size) {
  require(size / kMaxCompressionRatio <= packed.size());
  std::vector<std::uint8_t> unpacked(size);
  std::uint8_t* const out = unpacked.data();
  std::size_t read = 0, written = 0;
  const auto next = [&]() -> std::size_t {
    require(read < packed.size());
    return static_cast<std::uint8_t>(packed[read++]);
  };

  while (read < packed.size()) {
    const std::size_t control = next();
    if (control < 32) {  // bytes as they are
      const std::size_t length = control + 1;
      require(length <= packed.size() - read && length <= size - written);
      std::memcpy(out + written, packed.data() + read, length);
      read += length;
      written += length;
    } else {  // a repeat, which may overlap its own output
      std::size_t length = (control >> 5) + 2;
      if (length == 9) length += next();
      const std::size_t back = ((control & 31) << 8) + next() + 1;
      require(back <= written && length <= size - written);
      for (; length > 0; --length, ++written) out[written] = out[written - back];
    }
  }
  require(written == size);
  return unpacked;
}

}  // namespace nasion::io
