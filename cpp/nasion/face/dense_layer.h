// A matrix and a bias, applied to many samples at once. The classifiers and regressors rest on it.
#pragma once

#include <string>
#include <vector>

#include "nasion/io/npy.h"
#include "nasion/math/aligned.h"
#include "nasion/math/span.h"

namespace nasion::face {

class DenseLayer {
 public:
  DenseLayer() = default;
  // `weights` has a row for each input, as wide as `biases`.
  DenseLayer(Span<const float> weights, Span<const float> biases);

  size_t inputs() const { return inputs_; }
  size_t outputs() const { return outputs_; }
  // Of the rows that `apply` gives: the outputs, and then zeros up to whole vectors.
  size_t stride() const { return biases_.size(); }
  // To `count` rows that begin `input_stride` apart.
  AlignedVector<float> apply(const float* samples, size_t count, size_t input_stride) const;

 private:
  size_t inputs_ = 0, outputs_ = 0;
  AlignedVector<float> panels_, biases_;  // the weights, a few vectors of columns at a time
};

// Layers with rectifiers between them.
class Perceptron {
 public:
  // From the arrays NAME_0, NAME_1 and so on, each with its biases as a last row. There may be
  // none.
  Perceptron(const io::Parameters& parameters, const std::string& name, size_t inputs,
             size_t outputs);

  bool is_trained() const { return !layers_.empty(); }
  // A row of outputs for each row of inputs.
  std::vector<float> apply(Span<const float> samples) const;

 private:
  std::vector<DenseLayer> layers_;
};

}  // namespace nasion::face
