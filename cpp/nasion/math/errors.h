// Kernels throw std::invalid_argument for input that makes no sense, and FitError for sound input
// that has no answer.
#pragma once

#include <stdexcept>

namespace nasion {

struct FitError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace nasion
