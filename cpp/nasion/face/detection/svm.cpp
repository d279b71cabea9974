#include "nasion/face/detection/svm.h"

#include <stdexcept>

#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"

namespace nasion::face {
namespace {
using Real = Lanes<float>;
// So many vectors of sums stay in registers while a sample's columns go by.
constexpr size_t kBatches = 4, kBlock = kBatches * Real::size;
constexpr size_t kSamplesPerThread = 512;
}  // namespace

Svm::Svm(const io::Parameters& parameters, std::string name) : name_(std::move(name)) {
  if (!parameters.has(name_ + "/support")) return;
  const auto numbers = [&](const char* part) {
    const std::vector<double>& values = parameters.at(name_ + "/" + part).numbers;
    return std::vector<float>(values.begin(), values.end());
  };
  const std::vector<float> support = numbers("support"), bias = numbers("bias");
  projection_ = numbers("projection");
  weights_ = numbers("weights");
  width_ = weights_.empty() ? 0 : support.size() / weights_.size();
  if (width_ == 0 || width_ * weights_.size() != support.size() || projection_.empty() ||
      projection_.size() % width_ || bias.size() != 1) {
    throw std::invalid_argument("the arrays of " + name_ + " don't match");
  }
  bias_ = bias[0];

  weights_.resize((weights_.size() + kBlock - 1) / kBlock * kBlock);
  blocks_.resize(weights_.size() * width_);
  for (size_t i = 0; i < support.size(); ++i) {
    const size_t row = i / width_, column = i % width_;
    blocks_[(row / kBlock * width_ + column) * kBlock + row % kBlock] = support[i];
  }
}

std::vector<float> Svm::project(Span<const float> samples) const {
  const size_t inputs = projection_.size() / width_;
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

std::vector<float> Svm::decide(Span<const float> raw_samples, size_t count) const {
  if (width_ == 0) throw std::invalid_argument("the parameters lack " + name_);
  if (raw_samples.size() != count * (projection_.size() / width_)) {
    throw std::invalid_argument(name_ + " was trained with other options");
  }
  const std::vector<float> samples = project(raw_samples);
  std::vector<float> decisions(samples.size() / width_, bias_);
  parallel_for(decisions.size(), kSamplesPerThread, [&](size_t begin, size_t end) {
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
