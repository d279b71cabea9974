// Trained parameters, as the named arrays that NumPy saves.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace nasion::io {

// Holds numbers or words, in row-major order.
struct NamedArray {
  std::vector<double> numbers;
  std::vector<std::string> words;
};

// By names such as "face_model/mean": the archive, then the array in it.
class Parameters {
 public:
  void add(std::string name, NamedArray array) { arrays_[std::move(name)] = std::move(array); }
  bool has(const std::string& name) const { return arrays_.count(name) > 0; }

  const NamedArray& at(const std::string& name) const {
    if (!has(name)) throw std::invalid_argument("the parameters lack " + name);
    return arrays_.at(name);
  }

 private:
  std::map<std::string, NamedArray> arrays_;
};

// The contents of a .npy file of little-endian floats, integers, booleans or ASCII words.
NamedArray parse_npy(std::string_view bytes);

// Every ARCHIVE/ARRAY.npy in a folder of unpacked .npz archives.
Parameters read_parameters(const std::string& folder);

}  // namespace nasion::io
