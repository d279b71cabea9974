#include "nasion/io/npy.h"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace nasion::io {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY\x01";
constexpr std::size_t kNpyPreamble = 10;  // the magic, a minor version, and the header's length

// The text between `key` and the next `end`.
std::string_view header_field(std::string_view header, std::string_view key, char end) {
  const std::size_t at = header.find(key);
  if (at == std::string_view::npos) throw std::invalid_argument("a .npy header lacks a field");
  header.remove_prefix(at + key.size());
  return header.substr(0, header.find(end));
}

std::vector<std::size_t> header_numbers(std::string_view text) {
  std::vector<std::size_t> numbers;
  bool inside = false;
  for (const char c : text) {
    const bool digit = c >= '0' && c <= '9';
    if (digit && !inside) numbers.push_back(0);
    if (digit) numbers.back() = 10 * numbers.back() + static_cast<std::size_t>(c - '0');
    inside = digit;
  }
  return numbers;
}

template <class T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof(T));
  return value;
}

double from_half(std::uint16_t bits) {
  const int exponent = bits >> 10 & 31, fraction = bits & 1023;
  const double size =
      exponent ? std::ldexp(1024 + fraction, exponent - 25) : std::ldexp(fraction, -24);
  return bits >> 15 ? -size : size;
}

double load_number(char kind, std::size_t size, const char* bytes) {
  if (kind == 'f' && size == 2) return from_half(load<std::uint16_t>(bytes));
  if (kind == 'f' && size == 4) return load<float>(bytes);
  if (kind == 'f' && size == 8) return load<double>(bytes);
  if (kind == 'i' && size == 1) return load<std::int8_t>(bytes);
  if ((kind == 'u' || kind == 'b') && size == 1) return load<std::uint8_t>(bytes);
  if (kind == 'u' && size == 2) return load<std::uint16_t>(bytes);
  if (kind == 'i' && size == 4) return load<std::int32_t>(bytes);
  if (kind == 'i' && size == 8) return static_cast<double>(load<std::int64_t>(bytes));
  throw std::invalid_argument("a .npy file holds a type that isn't read");
}

std::string load_word(std::string_view utf32) {
  std::string word;
  for (std::size_t i = 0; i < utf32.size() && utf32[i]; i += 4) word += utf32[i];
  return word;
}

// Where the item with this row-major number lies in a column-major array.
std::size_t column_major(std::size_t item, const std::vector<std::size_t>& shape) {
  std::size_t place = 0;
  for (std::size_t axis = shape.size(); axis-- > 0; item /= shape[axis]) {
    place = place * shape[axis] + item % shape[axis];
  }
  return place;
}

}  // namespace

NamedArray parse_npy(std::string_view bytes) {
  if (bytes.size() < kNpyPreamble || bytes.substr(0, kNpyMagic.size()) != kNpyMagic) {
    throw std::invalid_argument("not a .npy file of version 1");
  }
  const std::string_view header = bytes.substr(kNpyPreamble, load<std::uint16_t>(&bytes[8]));
  const std::string_view data = bytes.substr(kNpyPreamble + header.size());
  const std::string_view type = header_field(header, "'descr': '", '\'');
  const std::vector<std::size_t> width = header_numbers(type);
  const std::vector<std::size_t> shape = header_numbers(header_field(header, "'shape': (", ')'));
  const bool transposed = header_field(header, "'fortran_order': ", ',') == "True";
  if (type.size() < 3 || type[0] == '>' || width.size() != 1) {
    throw std::invalid_argument("a .npy file holds a type that isn't read");
  }
  const std::size_t size = type[1] == 'U' ? 4 * width[0] : width[0];
  double count = 1;  // can't overflow
  for (const std::size_t length : shape) count *= static_cast<double>(length);
  if (size == 0 || count * static_cast<double>(size) != static_cast<double>(data.size())) {
    throw std::invalid_argument("a .npy file's length doesn't match its shape");
  }

  NamedArray array;
  for (std::size_t item = 0; item < data.size() / size; ++item) {
    const std::size_t offset = size * (transposed ? column_major(item, shape) : item);
    if (type[1] == 'U') {
      array.words.push_back(load_word(data.substr(offset, size)));
    } else {
      array.numbers.push_back(load_number(type[1], size, &data[offset]));
    }
  }
  return array;
}

Parameters read_parameters(const std::string& folder) {
  Parameters parameters;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".npy") continue;
    std::ifstream file(path, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    try {
      parameters.add(path.parent_path().filename().string() + "/" + path.stem().string(),
                     parse_npy(bytes));
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(path.string() + ": " + error.what());
    }
  }
  return parameters;
}

}  // namespace nasion::io
