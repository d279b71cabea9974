// Stopping a kernel from outside. Kernels report their progress at checkpoints, and now and then a
// checkpoint calls the caller's check, which stops the kernel by throwing.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <functional>
#include <vector>

namespace nasion {

// While one lives, kernels on its thread call `check` about once every kInterval, on that thread.
// What it throws leaves the kernel, once the kernel's other threads have stopped.
class InterruptCheck {
 public:
  // Prompt to a person, and rare enough for a check that has to wait for a lock.
  static constexpr std::chrono::milliseconds kInterval{100};

  explicit InterruptCheck(std::function<void()> check);
  ~InterruptCheck();
  InterruptCheck(const InterruptCheck&) = delete;
  InterruptCheck& operator=(const InterruptCheck&) = delete;

  void run_if_due();

 private:
  std::function<void()> check_;
  std::chrono::steady_clock::time_point due_;
  InterruptCheck* outer_;
};

// A step is a few nanoseconds of work, so reading the clock this rarely costs nothing.
constexpr std::size_t kStepsPerClockReading = 1 << 20;
// Of a short loop, some tens of microseconds' worth.
constexpr std::size_t kIterationsPerCheckpoint = 4096;

// Reports about so many steps. It may throw, so call it only where no object is left half changed.
void checkpoint(std::size_t steps = kStepsPerClockReading);

// The same, for iteration `i` of a loop whose iterations are too short to report one by one.
inline void checkpoint_at(std::size_t i) {
  constexpr std::size_t kStepsPerIteration = 16;  // typical of these loops
  if ((i + 1) % kIterationsPerCheckpoint == 0)
    checkpoint(kIterationsPerCheckpoint * kStepsPerIteration);
}

// std::vector<T>(count, value) with checkpoints: the first touch of a gigabyte can take seconds.
// Without a value it is zeros, which are written fastest.
template <class T, class... Value>
std::vector<T> filled_vector(std::size_t count, const Value&... value) {
  constexpr std::size_t kItemsAtOnce = 1 << 18;  // a few megabytes
  std::vector<T> vector;
  vector.reserve(count);
  while (vector.size() < count) {
    checkpoint();
    vector.resize(std::min(count, vector.size() + kItemsAtOnce), value...);
  }
  return vector;
}

}  // namespace nasion
