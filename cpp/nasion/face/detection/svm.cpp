#include "nasion/face/detection/svm.h"

#include <stdexcept>

#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"

namespace nasion::face {
namespace {
using Real = Lanes<float>;
constexpr size_t kBatches = 4, kBlock = kBatches * Real::size;
}  // namespace

Svm::Svm(Span<const float> projection, Span<const float> support, Span<const float> weights,
         float bias)
    : width_(weights.empty() ? 0 : support.size() / weights.size()),
      projection_(projection.begin(), projection.end()),
      weights_(weights.begin(), weights.end()),
      bias_(bias) {
  if (width_ == 0 || width_ * weights.size() != support.size() || projection.empty() ||
      projection.size() % width_) {
    throw std::invalid_argument("the machine's arrays don't match");
  }
  weights_.resize((weights.size() + kBlock - 1) / kBlock * kBlock);
  blocks_.resize(weights_.size() * width_);
  for (size_t i = 0; i < support.size(); ++i) {
    const size_t row = i / width_, column = i % width_;
    blocks_[(row / kBlock * width_ + column) * kBlock + row % kBlock] = support[i];
  }
}

std::vector<float> Svm::project(Span<const float> samples) const {
  const size_t inputs = projection_.size() / width_;
  if (samples.size() % inputs) throw std::invalid_argument("samples have the wrong width");
  std::vector<float> projected(samples.size() / inputs * width_);
  for (size_t sample = 0; sample < samples.size() / inputs; ++sample) {
    float* out = &projected[sample * width_];
    for (size_t i = 0; i < inputs; ++i) {
      const float value = samples[sample * inputs + i];
      for (size_t j = 0; j < width_; ++j) out[j] += value * projection_[i * width_ + j];
    }
  }
  return projected;
}

std::vector<float> Svm::decide(Span<const float> raw_samples) const {
  const std::vector<float> samples = project(raw_samples);
  std::vector<float> decisions(samples.size() / width_, bias_);
  parallel_for(decisions.size(), 512, [&](size_t begin, size_t end) {
    for (size_t first = 0; first < weights_.size(); first += kBlock) {
      for (size_t sample = begin; sample < end; ++sample) {
        Real squared[kBatches], sum(0);
        std::fill_n(squared, kBatches, Real(0));
        for (size_t column = 0; column < width_; ++column) {
          const float* support = &blocks_[first * width_ + column * kBlock];
          for (size_t b = 0; b < kBatches; ++b) {
            const Real difference =
                Real::load_unaligned(support + b * Real::size) - samples[sample * width_ + column];
            squared[b] += difference * difference;
          }
        }
        for (size_t b = 0; b < kBatches; ++b) {
          sum += Real::load_unaligned(&weights_[first + b * Real::size]) * exp(-squared[b]);
        }
        decisions[sample] += reduce_add(sum);
      }
    }
  });
  return decisions;
}

}  // namespace nasion::face
