#include "nasion/face/dense_layer.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/math/hints.h"
#include "nasion/math/simd.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
// The sums of so many samples and vectors of outputs stay in registers while the inputs go by.
constexpr size_t kSamples = 4, kVectors = 3, kPanel = kVectors * Real::size;

}  // namespace

DenseLayer::DenseLayer(Span<const float> weights, Span<const float> biases)
    : inputs_(weights.size() / biases.size()),
      outputs_(biases.size()),
      panels_(inputs_ * rounded_up(outputs_, kPanel)),
      biases_(biases.begin(), biases.end()) {
  biases_.resize(rounded_up(outputs_, kPanel));
  for (size_t i = 0; i < inputs_; ++i) {
    for (size_t j = 0; j < outputs_; ++j) {
      panels_[(j / kPanel * inputs_ + i) * kPanel + j % kPanel] = weights[i * outputs_ + j];
    }
  }
}

AlignedVector<float> DenseLayer::apply(const float* samples, size_t count,
                                       size_t input_stride) const {
  AlignedVector<float> result(rounded_up(count, kSamples) * stride());
  for (size_t left = 0; left < stride(); left += kPanel) {
    for (size_t top = 0; top < count; top += kSamples) {
      const float* rows[kSamples];
      Real sums[kSamples][kVectors];
      NASION_UNROLL
      for (size_t s = 0; s < kSamples; ++s) {
        rows[s] = samples + std::min(top + s, count - 1) * input_stride;
        NASION_UNROLL
        for (size_t j = 0; j < kVectors; ++j) {
          sums[s][j] = Real::load_aligned(&biases_[left + j * Real::size]);
        }
      }
      const float* weights = panels_.data() + left * inputs_;
      for (size_t i = 0; i < inputs_; ++i, weights += kPanel) {
        NASION_UNROLL
        for (size_t j = 0; j < kVectors; ++j) {
          prefetch_ahead(weights + j * Real::size);
          const Real own = Real::load_aligned(weights + j * Real::size);
          NASION_UNROLL
          for (size_t s = 0; s < kSamples; ++s) sums[s][j] += own * rows[s][i];
        }
      }
      NASION_UNROLL
      for (size_t s = 0; s < kSamples; ++s) {
        NASION_UNROLL
        for (size_t j = 0; j < kVectors; ++j) {
          sums[s][j].store_aligned(&result[(top + s) * stride() + left + j * Real::size]);
        }
      }
    }
  }
  return result;
}

Perceptron::Perceptron(const io::Parameters& parameters, const std::string& name, size_t inputs,
                       size_t outputs) {
  const auto layer_name = [&] { return name + "_" + std::to_string(layers_.size()); };
  bool matches = true;
  while (matches && parameters.has(layer_name())) {
    const std::vector<double>& numbers = parameters.at(layer_name()).numbers;
    const std::vector<float> values(numbers.begin(), numbers.end());
    const size_t width = values.size() / (inputs + 1);
    matches = width > 0 && width * (inputs + 1) == values.size();
    if (!matches) break;
    layers_.emplace_back(Span(values.data(), inputs * width), Span(&values[inputs * width], width));
    inputs = width;
  }
  if (!matches || (is_trained() && inputs != outputs)) {
    throw std::invalid_argument("the layers of " + name + " don't match");
  }
}

std::vector<float> Perceptron::apply(Span<const float> samples) const {
  const size_t count = samples.size() / layers_[0].inputs();
  AlignedVector<float> values = layers_[0].apply(samples.data(), count, layers_[0].inputs());
  for (size_t i = 1; i < layers_.size(); ++i) {
    for (float& value : values) value = std::max(value, 0.0f);
    values = layers_[i].apply(values.data(), count, layers_[i - 1].stride());
  }
  std::vector<float> outputs;
  for (size_t i = 0; i < count; ++i) {
    const float* row = &values[i * layers_.back().stride()];
    outputs.insert(outputs.end(), row, row + layers_.back().outputs());
  }
  return outputs;
}

}  // namespace nasion::face
