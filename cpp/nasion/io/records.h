// Records of numbers and counted lists, as text or binary: PLY's elements, and their like in PCD,
// OFF and VTK.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace nasion::io {

enum class Encoding {
  text,        // a record ends its line
  loose_text,  // what follows a record on its line is ignored
  little_endian,
  big_endian
};

// Types are the codes of Python's struct module: b, B, h, H, i, I, q, Q, f and d.
// In loose text there is also kOptional: a number if the line has another, and otherwise NaN.
constexpr char kOptional = '?';

struct Property {
  char type;
  char length_type;  // 0 unless this is a list
  bool wanted;
};

// All the lists of one property, end to end, in the vector that suits their type.
struct Lists {
  std::vector<std::int32_t> lengths;
  std::vector<std::int32_t> integers;
  std::vector<double> reals;
};

struct Records {
  std::vector<double> numbers;  // the wanted ones, record by record
  std::vector<Lists> lists;     // one a wanted list property
  std::size_t end = 0;
};

inline bool is_real(char type) { return type == 'f' || type == 'd'; }

Records read_records(std::string_view data, std::size_t offset, std::size_t count,
                     const std::vector<Property>& properties, Encoding encoding);

}  // namespace nasion::io
