#include "nasion/io/numbers.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "nasion/io/limits.h"
#include "nasion/io/scanner.h"

namespace nasion::io {
namespace {

bool take_hexadecimal(Scanner& scanner, double& value) {
  if (scanner.peek() != '0' || (scanner.peek(1) != 'x' && scanner.peek(1) != 'X')) return false;
  scanner.take('0');
  scanner.take(scanner.peek());
  value = 0;
  const auto is_letter = [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'f'; };
  for (const char c : scanner.take_while([&](char d) { return is_digit(d) || is_letter(d); })) {
    value = 16 * value + (is_digit(c) ? c - '0' : (c | 32) - 'a' + 10);
  }
  return true;
}

class RowReader {
 public:
  RowReader(Scanner scanner, char delimiter, char decimal_mark)
      : scanner_(scanner), delimiter_(delimiter), decimal_mark_(decimal_mark) {}

  std::vector<double> read(const std::vector<bool>& wanted) {
    std::vector<double> values;
    std::size_t rows = 0, width = 0;
    while (find_row()) {
      std::size_t cells = 0;
      do {
        if (cells < wanted.size() && wanted[cells]) {
          values.push_back(number());
        } else {
          skip_cell();
        }
        ++cells;
      } while (next_cell());
      if (rows == 0) width = std::max(cells, wanted.size());
      if (cells != width) {
        scanner_.fail("has " + std::to_string(cells) + " values, not " + std::to_string(width));
      }
      check_limit(++rows, kMaxPoints, "points");
    }
    return values;
  }

 private:
  bool ends_cell(char c) const {
    return c == delimiter_ || is_line_end(c) || (delimiter_ == ' ' && c == '\t');
  }

  void skip_padding() {
    scanner_.take_while([&](char c) { return is_blank(c) && !ends_cell(c); });
  }

  bool find_row() {
    while (!scanner_.at_end()) {
      Scanner ahead = scanner_;
      ahead.take_while([&](char c) { return is_blank(c) || c == delimiter_ || c == '"'; });
      if (!is_line_end(ahead.peek()) && ahead.peek() != '#') break;
      scanner_.rest_of_line();
      scanner_.take_while(is_line_end);
    }
    if (delimiter_ == ' ') scanner_.take_while(is_blank);
    return !scanner_.at_end();
  }

  bool next_cell() {
    if (delimiter_ != ' ') return scanner_.take(delimiter_);
    if (scanner_.find_word_in_line()) return true;
    scanner_.rest_of_line();
    return false;
  }

  void skip_cell() {
    bool quoted = false;
    scanner_.take_while([&](char c) {
      quoted ^= c == '"';
      return !ends_cell(c) || (quoted && !is_line_end(c));
    });
  }

  double number() {
    skip_padding();
    const std::size_t start = scanner_.offset();
    const bool quoted = scanner_.take('"');
    double value = std::numeric_limits<double>::quiet_NaN();
    const char mark = quoted || decimal_mark_ != delimiter_ ? decimal_mark_ : '.';
    if (!scanner_.take_number(value, mark) && scanner_.peek(1) == 'A') {
      if (scanner_.take('N')) scanner_.take('A');
    }
    if (quoted) scanner_.take('"');
    skip_padding();
    if (!ends_cell(scanner_.peek())) scanner_.fail_expecting("a number", start);
    return value;
  }

  Scanner scanner_;
  char delimiter_, decimal_mark_;
};

}  // namespace

Numbers read_numbers(std::string_view text, std::size_t offset, std::size_t count) {
  Scanner scanner(text, offset);
  if (count > (scanner.remaining() + 1) / 2) {
    throw std::invalid_argument("is cut off: it holds less than its header announces");
  }
  std::vector<double> values(count);
  for (double& value : values) {
    scanner.find_word();
    value = scanner.number();
  }
  return {std::move(values), scanner.offset()};
}

Numbers read_vrml_numbers(std::string_view text, std::size_t offset) {
  Scanner scanner(text, offset);
  std::vector<double> values;
  while (scanner.find_word()) {
    if (scanner.take(',')) continue;
    const char first = scanner.peek();
    if (!is_digit(first) && first != '-' && first != '+' && first != '.') break;
    const std::size_t start = scanner.offset();
    double value = 0;
    const bool found = take_hexadecimal(scanner, value) || scanner.take_number(value);
    const char next = scanner.peek();
    if (!found || !(scanner.at_word_end() || next == ',' || next == ']' || next == '}')) {
      scanner.fail_expecting("a number", start);
    }
    values.push_back(value);
    check_limit(values.size(), 4 * kMaxTriangles, "numbers in a field");
  }
  return {std::move(values), scanner.offset()};
}

std::vector<double> read_rows(std::string_view text, std::size_t offset,
                              const std::vector<bool>& wanted, char delimiter, char decimal_mark) {
  return RowReader(Scanner(text, offset), delimiter, decimal_mark).read(wanted);
}

}  // namespace nasion::io
