#include "nasion/io/records.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <stdexcept>

#include "nasion/io/scanner.h"

namespace nasion::io {
namespace {

[[noreturn]] void fail_cut_off() {
  throw std::invalid_argument("is cut off: it holds less than its header announces");
}

std::size_t size_of(char type) {
  if (type == 'b' || type == 'B') return 1;
  if (type == 'h' || type == 'H') return 2;
  return type == 'd' || type == 'q' || type == 'Q' ? 8 : 4;
}

template <bool kLoose>
class TextSource {
 public:
  TextSource(std::string_view data, std::size_t offset) : scanner_(data, offset) {}

  std::size_t offset() const { return scanner_.offset(); }
  std::size_t most_values(char) const { return (scanner_.remaining() + 1) / 2; }
  double real(char type) {
    return kLoose && type == kOptional ? optional_number() : next().number();
  }
  std::int32_t integer(char) { return next().integer(); }
  void skip(char) { next().word(); }

  // Without this check, a header that omits a property would shift every later number.
  void end_record() {
    if (kLoose) scanner_.rest_of_line();
    if (scanner_.find_word_in_line()) scanner_.fail("the numbers don't match the header");
  }

 private:
  double optional_number() {
    double value = std::numeric_limits<double>::quiet_NaN();
    if (scanner_.find_word_in_line()) scanner_.take_number(value);
    return value;
  }

  Scanner& next() {
    if (!scanner_.find_word()) fail_cut_off();
    return scanner_;
  }

  Scanner scanner_;
};

// Every supported processor is little-endian.
template <bool kBigEndian>
class BinarySource {
 public:
  BinarySource(std::string_view data, std::size_t offset)
      : data_(data), offset_(std::min(offset, data.size())) {}

  std::size_t offset() const { return offset_; }
  std::size_t most_values(char type) const { return (data_.size() - offset_) / size_of(type); }
  void skip(char type) { take(size_of(type)); }
  void end_record() {}

  double real(char type) {
    if (type == 'f') return load<float>();
    if (type == 'd') return load<double>();
    if (type == 'I') return load<std::uint32_t>();
    if (type == 'q') return static_cast<double>(load<std::int64_t>());
    if (type == 'Q') return static_cast<double>(load<std::uint64_t>());
    return integer(type);
  }

  std::int32_t integer(char type) {
    if (type == 'i' || type == 'I') return load<std::int32_t>();
    if (type == 'B') return load<std::uint8_t>();
    if (type == 'b') return load<std::int8_t>();
    if (type == 'H') return load<std::uint16_t>();
    if (type == 'h') return load<std::int16_t>();
    if (type == 'q' || type == 'Q') return narrowed(load<std::int64_t>());
    throw std::invalid_argument("a list's length must have a whole-number type");
  }

 private:
  static std::int32_t narrowed(std::int64_t value) {
    if (value < INT32_MIN || value > INT32_MAX) {
      throw std::invalid_argument("a list holds " + std::to_string(value) + ", which is too large");
    }
    return static_cast<std::int32_t>(value);
  }

  const char* take(std::size_t size) {
    if (size > data_.size() - offset_) fail_cut_off();
    offset_ += size;
    return data_.data() + offset_ - size;
  }

  template <class T>
  T load() {
    char bytes[sizeof(T)];
    std::memcpy(bytes, take(sizeof(T)), sizeof(T));
    if (kBigEndian) std::reverse(bytes, bytes + sizeof(T));
    T value;
    std::memcpy(&value, bytes, sizeof(T));
    return value;
  }

  std::string_view data_;
  std::size_t offset_;
};

template <class Source>
std::int32_t read_length(Source& source, const Property& list) {
  const std::int32_t length = source.integer(list.length_type);
  if (length < 0) throw std::invalid_argument("a list has a negative length");
  return length;
}

template <class Source>
void read_list(Source& source, const Property& list, Lists& lists) {
  const std::int32_t length = read_length(source, list);
  const char type = list.type;
  lists.lengths.push_back(length);
  if (is_real(type)) {
    for (std::int32_t i = 0; i < length; ++i) lists.reals.push_back(source.real(type));
  } else {
    for (std::int32_t i = 0; i < length; ++i) lists.integers.push_back(source.integer(type));
  }
}

template <class Source>
void skip_property(Source& source, const Property& property) {
  const std::int32_t length = property.length_type ? read_length(source, property) : 1;
  for (std::int32_t i = 0; i < length; ++i) source.skip(property.type);
}

template <class Source>
Records read_all(Source source, std::size_t count, const std::vector<Property>& properties) {
  if (properties.empty()) return {{}, {}, source.offset()};
  // The count comes from the file, so it is checked before it sizes anything.
  const auto required = std::count_if(properties.begin(), properties.end(),
                                      [](const Property& p) { return p.type != kOptional; });
  if (count > source.most_values('b') / std::max<std::size_t>(required, 1)) fail_cut_off();
  Records records;
  std::size_t width = 0;
  for (const Property& property : properties) {
    if (!property.wanted) continue;
    if (!property.length_type) {
      ++width;
      continue;
    }
    Lists& lists = records.lists.emplace_back();
    lists.lengths.reserve(count);
    if (!is_real(property.type)) {
      lists.integers.reserve(std::min(3 * count, source.most_values(property.type)));
    }
  }
  records.numbers.reserve(count * width);

  for (std::size_t record = 0; record < count; ++record) {
    Lists* lists = records.lists.data();
    for (const Property& property : properties) {
      if (!property.wanted) {
        skip_property(source, property);
      } else if (property.length_type) {
        read_list(source, property, *lists++);
      } else {
        records.numbers.push_back(source.real(property.type));
      }
    }
    source.end_record();
  }
  records.end = source.offset();
  return records;
}

}  // namespace

Records read_records(std::string_view data, std::size_t offset, std::size_t count,
                     const std::vector<Property>& properties, Encoding encoding) {
  if (encoding == Encoding::little_endian) {
    return read_all(BinarySource<false>(data, offset), count, properties);
  }
  if (encoding == Encoding::big_endian) {
    return read_all(BinarySource<true>(data, offset), count, properties);
  }
  if (encoding == Encoding::loose_text) {
    return read_all(TextSource<true>(data, offset), count, properties);
  }
  return read_all(TextSource<false>(data, offset), count, properties);
}

}  // namespace nasion::io
