#include "nasion/math/interrupt.h"

#include <utility>

namespace nasion {
namespace {

using Clock = std::chrono::steady_clock;

thread_local InterruptCheck* innermost = nullptr;
thread_local std::size_t steps_since_reading = 0;

}  // namespace

InterruptCheck::InterruptCheck(std::function<void()> check)
    : check_(std::move(check)),
      due_(Clock::now() + kInterval),
      outer_(std::exchange(innermost, this)) {}

InterruptCheck::~InterruptCheck() { innermost = outer_; }

void InterruptCheck::run_if_due() {
  if (Clock::now() < due_) return;
  check_();
  due_ = Clock::now() + kInterval;
}

void checkpoint(std::size_t steps) {
  if ((steps_since_reading += steps) < kStepsPerClockReading) return;
  steps_since_reading = 0;
  if (innermost) innermost->run_if_due();
}

}  // namespace nasion
