#include "nasion/face/landmarks/regressor.h"

#include <cmath>

namespace nasion::face {
namespace {

constexpr size_t kOutputs = sizeof(Regressor::Step) / sizeof(float);

}  // namespace

Regressor::Regressor(const io::Parameters& parameters, const std::string& name, size_t inputs)
    : network_(parameters, "landmark_regressors/" + name, inputs, kOutputs) {}

std::vector<Regressor::Step> Regressor::steps(Span<const float> features) const {
  const std::vector<float> outputs = network_.apply(features);
  std::vector<Step> steps;
  for (size_t first = 0; first < outputs.size(); first += kOutputs) {
    const float* own = &outputs[first];
    steps.push_back({own[0], own[1], std::exp(own[2]), std::exp(own[3]), own[4]});
  }
  return steps;
}

}  // namespace nasion::face
