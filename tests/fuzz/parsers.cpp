// Feeds damaged input to every C++ parser. Each may throw std::invalid_argument, and no more.
// Usage: parsers ROUNDS SEED
#include <cstdio>
#include <cstdlib>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "nasion/io/depth.h"
#include "nasion/io/lzf.h"
#include "nasion/io/numbers.h"
#include "nasion/io/obj.h"
#include "nasion/io/polygons.h"
#include "nasion/io/records.h"
#include "nasion/io/stl.h"

namespace {

using namespace nasion;
using namespace nasion::io;
using namespace std::string_view_literals;

std::mt19937 rng;

size_t below(size_t bound) { return rng() % bound; }

// A vector of the exact size, so that the sanitiser sees a read of even one byte too many.
std::vector<char> mutated(std::string_view sample) {
  constexpr std::string_view kWords[] = {"-1",
                                         "0",
                                         "2147483647",
                                         "-2147483648",
                                         "99999999999999999999",
                                         "1e999",
                                         "1e-999",
                                         "nan",
                                         "inf",
                                         "1.#IND",
                                         "0x",
                                         "\xff\xff\xff\x7f",
                                         "\0"sv,
                                         "\\",
                                         "/",
                                         "#",
                                         "\"",
                                         "\n",
                                         "\r",
                                         " ",
                                         ",",
                                         "+",
                                         "NA",
                                         "\nf ",
                                         "\nv ",
                                         "\nvt "};
  std::string text(sample);
  for (size_t edits = below(4); edits > 0; --edits) {
    const size_t at = below(text.size() + 1), length = below(5), kind = below(8);
    if (kind < 3) text.replace(at, length, kWords[below(std::size(kWords))]);
    if (kind == 3) text.replace(at, 1, 1, static_cast<char>(rng()));
    if (kind == 4) text.insert(at, text.substr(below(text.size() + 1), 8 * length));
    if (kind == 5) text.erase(at, length);
    if (kind == 6) text.resize(at);
  }
  return {text.begin(), text.end()};
}

size_t some_offset(std::string_view text) { return below(4) ? 0 : below(text.size() + 9); }
size_t some_count(size_t usual) { return below(4) ? usual : below(2) ? below(30) : ~below(9); }

void records(std::string_view data, Encoding encoding) {
  std::vector<Property> properties{{'f', 0, true}, {'i', 'B', true}};
  for (size_t changes = below(3); changes > 0; --changes) {
    const Property other{"bBhHiIqQfd?"[below(11)], "\0\0\0bBhHiIqf"[below(11)], below(2) == 0};
    properties.insert(properties.begin() + below(2), other);
  }
  const Records read = read_records(data, some_offset(data), some_count(2), properties, encoding);
  for (const Lists& lists : read.lists) {
    triangulate_polygons(lists.lengths, lists.integers);
    triangulate_strips(lists.lengths, lists.integers);
  }
}

void rows(std::string_view text) {
  read_rows(text, some_offset(text), {true, below(2) == 0, true}, ",, ;\t\n"[below(6)],
            "..,"[below(3)]);
}

void depth(std::string_view bytes) {
  std::vector<float> depths(bytes.size() / 8 * 2);
  if (!depths.empty()) std::memcpy(depths.data(), bytes.data(), 4 * depths.size());
  std::vector<std::uint8_t> image(3 * depths.size());
  std::vector<Vec3f> points(count_measured<float>(depths));
  std::vector<std::uint8_t> colors(3 * points.size());
  std::vector<std::int32_t> pixels(points.size());
  back_project<float>({depths, 2, 1, image}, {0, 1, 1e300, 0}, {}, {points, pixels, colors});
}

struct Target {
  const char* name;
  std::string_view sample;
  void (*run)(std::string_view);
};

const Target kTargets[] = {
    {"obj",
     "mtllib a\nv 1 2 3\nv 1 2 3 1 0 0\nv .5 -1e3 +2\nvt 0 1\nusemtl b\nf 1/1/1 2/-1 \\\n-1//1 2\n"
     "usemtl c\nf 1 2 3\n",
     [](std::string_view text) { read_obj(text); }},
    {"stl", "solid a\nouter loop\nvertex 1 2 3\nvertex 1 2 3\nvertex 0 -0 1\nendloop\nendsolid\n",
     [](std::string_view text) { weld(read_stl_corners(text)); }},
    {"text records", "1.5 3 0 1 2\n# a\n2 4 0 1 2 3\n",
     [](std::string_view text) { records(text, Encoding(below(2))); }},
    {"binary records", "\0\0\0\0\3aaaabbbbcccc\1\0\0\0\4aaaabbbbccccdddd"sv,
     [](std::string_view data) { records(data, Encoding(2 + below(2))); }},
    {"numbers", "1 -2.5\n3e4 nan # a\n5",
     [](std::string_view text) { read_numbers(text, some_offset(text), some_count(5)); }},
    {"vrml numbers", "1, -2.5 # a\n0xFF00aa .5]",
     [](std::string_view text) { read_vrml_numbers(text, some_offset(text)); }},
    {"rows", "1,2,\"3\",\"a,b\"\n,,\n# a\nNA, 5 ,,c\n", rows},
    {"lzf", "\1ab\x60\1\xe0\2\0"sv,
     [](std::string_view data) { unpack_lzf(data, some_count(18)); }},
    {"depth", "aaaa\0\0\0\0cccc\xff\xff\xff\x7f"sv, depth},
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const long rounds = std::atol(argv[1]);
  rng.seed(static_cast<unsigned>(std::atol(argv[2])));
  for (const Target& target : kTargets) {
    long accepted = 0;
    for (long round = 0; round < rounds; ++round) {
      const std::vector<char> input = mutated(target.sample);
      try {
        target.run({input.data(), input.size()});
        ++accepted;
      } catch (const std::invalid_argument&) {
      }
    }
    std::printf("%-15s %ld of %ld accepted\n", target.name, accepted, rounds);
    if (accepted == 0) return 1;  // a sample that never parses tests only the first check
  }
}
