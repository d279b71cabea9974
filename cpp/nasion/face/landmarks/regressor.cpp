#include "nasion/face/landmarks/regressor.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace nasion::face {
namespace {

constexpr size_t kOutputs = sizeof(Regressor::Step) / sizeof(float);

std::vector<float> affine(const std::vector<float>& layer, Span<const float> in) {
  const size_t width = layer.size() / (in.size() + 1);
  std::vector<float> out(layer.end() - width, layer.end());
  for (size_t i = 0; i < in.size(); ++i) {
    const float value = in[i];
    if (value == 0) continue;
    const float* __restrict weights = &layer[i * width];
    float* __restrict sums = out.data();
    for (size_t j = 0; j < width; ++j) sums[j] += value * weights[j];
  }
  return out;
}

}  // namespace

Regressor::Regressor(const io::Parameters& parameters, const std::string& name, size_t inputs) {
  const auto layer_name = [&] {
    return "landmark_regressors/" + name + "_" + std::to_string(layers_.size());
  };
  bool matches = true;
  while (parameters.has(layer_name())) {
    const std::vector<double>& numbers = parameters.at(layer_name()).numbers;
    layers_.emplace_back(numbers.begin(), numbers.end());
    matches &= numbers.size() % (inputs + 1) == 0;
    inputs = numbers.size() / (inputs + 1);
  }
  if (is_trained() && !(matches && inputs == kOutputs)) {
    throw std::invalid_argument("the layers of the regressor of " + name + " don't match");
  }
}

Regressor::Step Regressor::step(Span<const float> features) const {
  std::vector<float> values = affine(layers_[0], features);
  for (size_t layer = 1; layer < layers_.size(); ++layer) {
    for (float& value : values) value = std::max(value, 0.0f);
    values = affine(layers_[layer], values);
  }
  return {values[0], values[1], std::exp(values[2]), std::exp(values[3]), values[4]};
}

}  // namespace nasion::face
