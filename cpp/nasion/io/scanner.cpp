#include "nasion/io/scanner.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace nasion::io {

Scanner::Scanner(std::string_view text, std::size_t offset)
    : begin_(text.data()),
      at_(begin_ + std::min(offset, text.size())),
      end_(begin_ + text.size()) {}

void Scanner::fail(const std::string& cause) const {
  const auto breaks = std::max(std::count(begin_, at_, '\n'), std::count(begin_, at_, '\r'));
  throw std::invalid_argument("line " + std::to_string(breaks + 1) + ": " + cause);
}

void Scanner::fail_expecting(const char* expected, std::size_t start) const {
  constexpr std::size_t kMaxQuoteLength = 24;
  Scanner there({begin_, static_cast<std::size_t>(end_ - begin_)}, start);
  const std::string cause = std::string("expected ") + expected;
  if (there.at_end()) there.fail(cause + ", but the file is cut off");
  std::string found(there.word().substr(0, kMaxQuoteLength));
  if (found.empty()) there.fail(cause + ", found nothing");
  std::replace_if(found.begin(), found.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
  there.fail(cause + ", found '" + found + "'");
}

// Older Windows programs print 1.#QNAN, -1.#IND and 1.#INF.
void Scanner::take_windows_nan(double& value) {
  if (at_[-1] != '.' || (peek(1) != 'I' && peek(1) != 'Q' && peek(1) != 'S')) return;
  take('#');
  take_while([](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z'); });
  value = std::numeric_limits<double>::quiet_NaN();
}

}  // namespace nasion::io
