#include "nasion/face/detection/svm.h"

#include <numeric>
#include <stdexcept>

#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"

namespace nasion::face {
namespace {
using Real = Lanes<float>;
constexpr size_t kSamplesAtOnce = 16;  // their kernels' values fit in the second-level cache
constexpr size_t kSamplesPerThread = 512;
constexpr float kMinExponent = -40;  // beyond it, products would be subnormal, and slow
}  // namespace

Svm::Svm(const io::Parameters& parameters, std::string name) : name_(std::move(name)) {
  if (!parameters.has(name_ + "/support")) return;
  const auto numbers = [&](const char* part) {
    const std::vector<double>& values = parameters.at(name_ + "/" + part).numbers;
    return std::vector<float>(values.begin(), values.end());
  };
  const std::vector<float> support = numbers("support"), bias = numbers("bias");
  const std::vector<float> projection = numbers("projection"), weights = numbers("weights");
  const size_t count = weights.size(), width = count == 0 ? 0 : support.size() / count;
  if (width == 0 || width * count != support.size() || projection.empty() ||
      projection.size() % width || bias.size() != 1) {
    throw std::invalid_argument("the arrays of " + name_ + " don't match");
  }
  std::vector<float> doubled(support.size()), offsets(count);
  for (size_t row = 0; row < count; ++row) {
    for (size_t column = 0; column < width; ++column) {
      const float value = support[row * width + column];
      doubled[column * count + row] = 2 * value;
      offsets[row] -= value * value;
    }
  }
  projection_ = {projection, std::vector<float>(width)};
  support_ = {doubled, offsets};
  weights_.assign(weights.begin(), weights.end());
  weights_.resize(support_.stride());
  bias_ = bias[0];
}

std::vector<float> Svm::decide(Span<const float> samples, size_t count) const {
  if (weights_.empty()) throw std::invalid_argument("the parameters lack " + name_);
  const size_t inputs = projection_.inputs(), stride = projection_.stride();
  if (samples.size() != count * inputs) {
    throw std::invalid_argument(name_ + " was trained with other options");
  }
  std::vector<float> decisions(count);
  parallel_for(count, kSamplesPerThread, [&](size_t begin, size_t end) {
    for (size_t first = begin; first < end; first += kSamplesAtOnce) {
      const size_t taken = std::min(kSamplesAtOnce, end - first);
      const auto projected = projection_.apply(&samples[first * inputs], taken, inputs);
      const auto products = support_.apply(projected.data(), taken, stride);
      for (size_t i = 0; i < taken; ++i) {
        const float* own = &projected[i * stride];
        const float squared = std::inner_product(own, own + projection_.outputs(), own, 0.0f);
        Real sum(0);
        for (size_t j = 0; j < weights_.size(); j += Real::size) {
          const Real exponent = Real::load_aligned(&products[i * weights_.size() + j]) - squared;
          sum += Real::load_aligned(&weights_[j]) *
                 exp(select(exponent < kMinExponent, Real(kMinExponent), exponent));
        }
        decisions[first + i] = bias_ + reduce_add(sum);
      }
    }
  });
  return decisions;
}

}  // namespace nasion::face
