// Runs of numbers in text.
#pragma once

#include <string_view>
#include <vector>

namespace nasion::io {

struct Numbers {
  std::vector<double> values;
  std::size_t end = 0;
};

// Exactly `count` numbers, however they are spread over lines.
Numbers read_numbers(std::string_view text, std::size_t offset, std::size_t count);

// VRML's numbers, up to the first thing that isn't one: commas are blanks, 0x starts hexadecimal.
Numbers read_vrml_numbers(std::string_view text, std::size_t offset);

// The first `wanted.size()` cells of every line, of which it returns the wanted ones, row by row.
// A delimiter of ' ' means any run of blanks. An empty or NA cell is NaN; an empty row is skipped.
// Every row must have as many cells as the first.
std::vector<double> read_rows(std::string_view text, std::size_t offset,
                              const std::vector<bool>& wanted, char delimiter, char decimal_mark);

}  // namespace nasion::io
