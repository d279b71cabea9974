#include <optional>
#include <tuple>

#include "bindings/binding.h"
#include "nasion/io/columns.h"
#include "nasion/io/limits.h"
#include "nasion/io/lzf.h"
#include "nasion/io/numbers.h"
#include "nasion/io/obj.h"
#include "nasion/io/polygons.h"
#include "nasion/io/records.h"
#include "nasion/io/stl.h"

namespace nasion::bindings {
namespace {

using std::int32_t;
using std::uint8_t;

auto read_records(const py::bytes& data, size_t offset, size_t count,
                  const std::vector<std::tuple<char, std::optional<char>, bool>>& described,
                  io::Encoding encoding) {
  std::vector<io::Property> properties;
  for (const auto& [type, length_type, wanted] : described) {
    properties.push_back({type, length_type.value_or('\0'), wanted});
  }
  const std::string_view view = data;
  auto records =
      without_gil([&] { return io::read_records(view, offset, count, properties, encoding); });
  std::vector<std::tuple<py::array_t<int32_t>, py::array>> lists;
  for (io::Lists& list : records.lists) {
    const py::array items = list.reals.empty()
                                ? py::array(to_array<int32_t>(std::move(list.integers)))
                                : py::array(to_array<double>(std::move(list.reals)));
    lists.emplace_back(to_array<int32_t>(std::move(list.lengths)), items);
  }
  return std::tuple(to_array<double>(std::move(records.numbers)), lists, records.end);
}

std::vector<py::bytes> to_bytes(const std::vector<std::string_view>& names) {
  std::vector<py::bytes> list;
  for (const std::string_view name : names) list.emplace_back(std::string(name));
  return list;
}

auto read_obj(const py::bytes& data) {
  const std::string_view text = data;
  io::Obj obj = without_gil([&] { return io::read_obj(text); });
  return std::tuple(to_array<double>(std::move(obj.points)), to_array<float>(std::move(obj.colors)),
                    to_array<int32_t>(std::move(obj.triangles)),
                    to_array<float>(std::move(obj.uvs)),
                    to_array<int32_t>(std::move(obj.materials)), to_bytes(obj.material_names),
                    to_bytes(obj.libraries));
}

auto to_tuple(io::Numbers numbers) {
  return std::tuple(to_array<double>(std::move(numbers.values)), numbers.end);
}

template <auto triangulate>
auto triangles_of(const Array<int32_t>& lengths, const Array<int32_t>& corners) {
  const auto runs = values(lengths), indices = values(corners);
  return to_array<int32_t>(without_gil([&] { return triangulate(runs, indices); }));
}

py::array interleave(const std::array<py::array, 3>& arrays) {
  const py::dtype type = arrays[0].dtype();
  const py::ssize_t count = arrays[0].size(), size = type.itemsize();
  const bool plain = type.kind() == 'f' || type.kind() == 'i' || type.kind() == 'u';
  std::array<io::Column, 3> columns;
  for (size_t i = 0; i < 3; ++i) {
    const py::array& array = arrays[i];
    if (!plain || size > 8 || array.ndim() != 1 || array.size() != count ||
        !type.equal(array.dtype())) {
      throw std::invalid_argument("columns must be numbers of one type and one length");
    }
    columns[i] = {static_cast<const char*>(array.data()), array.strides(0)};
  }
  py::array table(type, std::vector<py::ssize_t>{count, 3});
  char* const rows = static_cast<char*>(table.mutable_data());
  without_gil([&] {
    if (size == 1) io::interleave<1>(columns, count, rows);
    if (size == 2) io::interleave<2>(columns, count, rows);
    if (size == 4) io::interleave<4>(columns, count, rows);
    if (size == 8) io::interleave<8>(columns, count, rows);
  });
  return table;
}

}  // namespace

void bind_io(py::module_& m) {
  m.attr("MAX_POINTS") = io::kMaxPoints;
  m.attr("MAX_TRIANGLES") = io::kMaxTriangles;
  py::enum_<io::Encoding>(m, "Encoding")
      .value("text", io::Encoding::text)
      .value("loose_text", io::Encoding::loose_text)
      .value("little_endian", io::Encoding::little_endian)
      .value("big_endian", io::Encoding::big_endian);
  m.def("read_records", &read_records, "data"_a, "offset"_a, "count"_a, "properties"_a,
        "encoding"_a);
  m.def("interleave", &interleave, "columns"_a);
  m.def("read_obj", &read_obj, "data"_a);
  m.def(
      "read_numbers",
      [](const py::bytes& data, size_t offset, size_t count) {
        const std::string_view text = data;
        return to_tuple(without_gil([&] { return io::read_numbers(text, offset, count); }));
      },
      "data"_a, "offset"_a, "count"_a);
  m.def(
      "read_vrml_numbers",
      [](const py::bytes& data, size_t offset) {
        const std::string_view text = data;
        return to_tuple(without_gil([&] { return io::read_vrml_numbers(text, offset); }));
      },
      "data"_a, "offset"_a);
  m.def(
      "read_rows",
      [](const py::bytes& data, size_t offset, const std::vector<bool>& wanted, char delimiter,
         char decimal_mark) {
        const std::string_view text = data;
        return to_array<double>(without_gil(
            [&] { return io::read_rows(text, offset, wanted, delimiter, decimal_mark); }));
      },
      "data"_a, "offset"_a, "wanted"_a, "delimiter"_a, "decimal_mark"_a);
  m.def(
      "read_stl_corners",
      [](const py::bytes& data) {
        const std::string_view text = data;
        return to_array<float>(without_gil([&] { return io::read_stl_corners(text); }));
      },
      "data"_a);
  m.def(
      "weld",
      [](const Array<float>& array) {
        const auto corners = rows<Vec3f>(array, "corners");
        io::Welded welded = without_gil([&] { return io::weld(corners); });
        return std::tuple(to_array<float>(std::move(welded.points)),
                          to_array<int32_t>(std::move(welded.indices)));
      },
      "corners"_a);
  m.def(
      "unpack_lzf",
      [](const py::bytes& data, size_t size) {
        const std::string_view packed = data;
        return to_array<uint8_t>(without_gil([&] { return io::unpack_lzf(packed, size); }));
      },
      "data"_a, "size"_a);
  m.def("triangulate_polygons", &triangles_of<io::triangulate_polygons>, "lengths"_a, "corners"_a);
  m.def("triangulate_strips", &triangles_of<io::triangulate_strips>, "lengths"_a, "corners"_a);
}

}  // namespace nasion::bindings
