// The one place where a parser touches text. Nothing here reads past its end.
#pragma once

#include <fast_float/fast_float.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace nasion::io {

inline bool is_blank(char c) { return c == ' ' || c == '\t'; }
inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }
inline bool is_space(char c) { return is_blank(c) || is_line_end(c); }
inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

class Scanner {
 public:
  explicit Scanner(std::string_view text, std::size_t offset = 0);

  std::size_t offset() const { return static_cast<std::size_t>(at_ - begin_); }
  std::size_t remaining() const { return static_cast<std::size_t>(end_ - at_); }
  bool at_end() const { return at_ == end_; }
  // The end of the text looks like the end of a line.
  char peek(std::size_t ahead = 0) const { return ahead < remaining() ? at_[ahead] : '\n'; }

  bool take(char c) {
    if (at_end() || *at_ != c) return false;
    ++at_;
    return true;
  }

  template <class Predicate>
  std::string_view take_while(Predicate wanted) {
    const char* start = at_;
    const char* p = start;
    while (p != end_ && wanted(*p)) ++p;
    at_ = p;
    return {start, static_cast<std::size_t>(p - start)};
  }

  std::string_view rest_of_line() {
    return take_while([](char c) { return !is_line_end(c); });
  }
  std::string_view word() {
    return take_while([](char c) { return !is_space(c); });
  }

  // Moves to the next word, past blank lines and # comments. False if there is none.
  bool find_word() {
    for (take_while(is_space); peek() == '#'; take_while(is_space)) rest_of_line();
    return !at_end();
  }

  // Moves to the next word of this line. False if there is none.
  bool find_word_in_line() {
    take_while(is_blank);
    return !is_line_end(peek()) && peek() != '#';
  }

  // Takes the number that starts here, if one does, whatever follows it.
  bool take_number(double& value, char decimal_mark = '.') {
    const char* start = peek() == '+' ? at_ + 1 : at_;
    const auto result = fast_float::from_chars_advanced(
        start, end_, value,
        fast_float::parse_options(fast_float::chars_format::general, decimal_mark));
    if (result.ec == std::errc::invalid_argument) return false;
    at_ = result.ptr;
    if (peek() == '#') take_windows_nan(value);
    return true;
  }

  // Takes the 32-bit whole number that starts here, if one does, whatever follows it.
  bool take_integer(std::int32_t& value) {
    const bool negative = peek() == '-';
    const char* digits = negative || peek() == '+' ? at_ + 1 : at_;
    const char* p = digits;
    std::int64_t size = 0;
    for (; p != end_ && is_digit(*p); ++p) {
      size = size * 10 + (*p - '0');
      if (size > INT32_MAX) return false;
    }
    if (p == digits) return false;
    value = static_cast<std::int32_t>(negative ? -size : size);
    at_ = p;
    return true;
  }

  // These take a whole word, or fail.
  double number() {
    const std::size_t start = offset();
    double value = 0;
    if (!take_number(value) || !at_word_end()) fail_expecting("a number", start);
    return value;
  }
  std::int32_t integer() {
    const std::size_t start = offset();
    std::int32_t value = 0;
    if (!take_integer(value) || !at_word_end()) fail_expecting("a whole number", start);
    return value;
  }

  bool at_word_end() const { return is_space(peek()) || peek() == '#'; }

  // Both throw std::invalid_argument, naming the line. The second quotes the word at `start`.
  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void fail_expecting(const char* expected, std::size_t start) const;

 private:
  void take_windows_nan(double& value);

  const char* begin_;
  const char* at_;
  const char* end_;
};

}  // namespace nasion::io
