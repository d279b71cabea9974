#include "nasion/io/obj.h"

#include <limits>
#include <map>

#include "nasion/io/limits.h"
#include "nasion/io/scanner.h"

namespace nasion::io {
namespace {

constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();

class ObjReader {
 public:
  explicit ObjReader(std::string_view text) : scanner_(text) { use_material({}); }

  Obj read() {
    while (scanner_.find_word()) {
      const std::string_view keyword = scanner_.word();
      if (keyword == "v") {
        read_point();
      } else if (keyword == "f") {
        read_face();
      } else if (keyword == "vt") {
        read_uv();
      } else if (keyword == "usemtl") {
        use_material(scanner_.rest_of_line());
      } else if (keyword == "mtllib") {
        obj_.libraries.push_back(scanner_.rest_of_line());
        check_limit(obj_.libraries.size(), kMaxMaterialFiles, "material files");
      } else {
        skip_statement(keyword);
      }
    }
    if (!obj_.colors.empty()) pad_colors(obj_.points.size());
    assign_materials();
    assign_uvs();
    return std::move(obj_);
  }

 private:
  struct TexturedCorner {
    std::int32_t point, uv, material;
  };

  struct MaterialRun {
    std::size_t first_triangle;
    std::int32_t material;
  };

  // A backslash continues a statement on the next line.
  bool find_argument() {
    while (scanner_.find_word_in_line()) {
      if (!scanner_.take('\\')) return true;
      scanner_.rest_of_line();
      scanner_.take('\r');
      scanner_.take('\n');
    }
    return false;
  }

  double number() {
    find_argument();
    return scanner_.number();
  }

  // Zeros are what an interrupted copy leaves, and would otherwise pass for an unknown statement.
  void skip_statement(std::string_view keyword) {
    const bool last_byte = keyword.size() == 1 && scanner_.at_end();
    if (keyword.find('\0') != keyword.npos && !last_byte) scanner_.fail("is binary data, not text");
    scanner_.rest_of_line();
  }

  void pad_colors(std::size_t count) { obj_.colors.resize(count, {kMissing, kMissing, kMissing}); }

  void read_point() {
    obj_.points.push_back({number(), number(), number()});
    check_limit(obj_.points.size(), kMaxPoints, "points");
    double extra[4];
    int count = 0;
    while (count < 4 && find_argument()) extra[count++] = scanner_.number();
    if (count >= 3) {  // one alone is a weight
      pad_colors(obj_.points.size() - 1);
      obj_.colors.push_back(Vec3d{extra[0], extra[1], extra[2]}.as<float>());
    }
    scanner_.rest_of_line();
  }

  void read_uv() {
    const double u = number();
    const double v = find_argument() ? scanner_.number() : 0;
    uvs_.push_back({static_cast<float>(u), static_cast<float>(v)});
    check_limit(uvs_.size(), 3 * kMaxTriangles, "texture coordinates");
    scanner_.rest_of_line();
  }

  // Indices count from 1, or back from the latest item.
  static std::int32_t from_zero(std::int32_t index, std::size_t count) {
    return index < 0 ? static_cast<std::int32_t>(count) + index : index - 1;
  }

  std::int32_t read_corner() {
    const std::size_t start = scanner_.offset();
    std::int32_t index = 0, uv = 0, normal = 0;
    scanner_.take_integer(index);
    if (scanner_.take('/')) scanner_.take_integer(uv);
    if (scanner_.take('/')) scanner_.take_integer(normal);
    const std::int32_t point = from_zero(index, obj_.points.size());
    if (point < 0 || !scanner_.at_word_end()) {
      scanner_.fail_expecting("a vertex's number, counted from 1", start);
    }
    if (uv != 0) corners_.push_back({point, from_zero(uv, uvs_.size()), material_});
    return point;
  }

  void read_face() {
    Triangle fan{};
    std::size_t count = 0;
    for (; find_argument(); ++count) {
      fan = {fan[0], fan[2], read_corner()};
      if (count == 0) fan[0] = fan[2];
      if (count >= 2) obj_.triangles.push_back(fan);
      check_limit(obj_.triangles.size(), kMaxTriangles, "triangles");
    }
    if (count < 3 && scanner_.at_end()) scanner_.fail_expecting("a corner", scanner_.offset());
  }

  void use_material(std::string_view name) {
    const auto next = static_cast<std::int32_t>(material_numbers_.size());
    const auto [entry, added] = material_numbers_.try_emplace(name, next);
    if (added) obj_.material_names.push_back(name);
    check_limit(material_numbers_.size() - 1, kMaxMaterials, "materials");
    material_ = entry->second;
    if (!runs_.empty() && runs_.back().first_triangle == obj_.triangles.size()) runs_.pop_back();
    runs_.push_back({obj_.triangles.size(), material_});
  }

  // Backwards, so that a point's first face has the last word.
  void assign_materials() {
    if (runs_.size() < 2 && corners_.empty()) return;
    obj_.materials.assign(obj_.points.size(), -1);
    if (runs_.size() < 2) return;
    std::size_t triangle = obj_.triangles.size();
    for (auto run = runs_.rbegin(); run != runs_.rend(); ++run) {
      while (triangle > run->first_triangle) {
        for (const std::int32_t corner : obj_.triangles[--triangle]) {
          const auto point = static_cast<std::size_t>(corner);
          if (point < obj_.points.size()) obj_.materials[point] = run->material;
        }
      }
    }
  }

  // Left to the end because a face may come before what it refers to.
  void assign_uvs() {
    if (corners_.empty()) return;
    obj_.uvs.assign(obj_.points.size(), {kMissing, kMissing});
    for (auto corner = corners_.rbegin(); corner != corners_.rend(); ++corner) {
      const auto point = static_cast<std::size_t>(corner->point);
      const auto uv = static_cast<std::size_t>(corner->uv);
      if (point >= obj_.points.size() || uv >= uvs_.size()) continue;
      obj_.uvs[point] = uvs_[uv];
      obj_.materials[point] = corner->material;
    }
  }

  Scanner scanner_;
  Obj obj_;
  std::vector<std::array<float, 2>> uvs_;
  std::vector<TexturedCorner> corners_;
  std::vector<MaterialRun> runs_;
  std::map<std::string_view, std::int32_t> material_numbers_;
  std::int32_t material_ = 0;
};

}  // namespace

Obj read_obj(std::string_view text) { return ObjReader(text).read(); }

}  // namespace nasion::io
