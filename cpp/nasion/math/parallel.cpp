#include "nasion/math/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {
std::atomic<int> threads{static_cast<int>(std::max(1u, std::thread::hardware_concurrency()))};

struct Abandoned {};  // unwinds a helper whose caller has thrown
}  // namespace

void set_thread_count(int count) { threads = std::max(1, count); }
int thread_count() { return threads; }

void parallel_for(std::size_t count, std::size_t block,
                  const std::function<void(std::size_t, std::size_t)>& body) {
  const std::size_t blocks = (count + block - 1) / block;
  std::atomic<std::size_t> next{0};
  const auto work = [&] {
    for (std::size_t i; (i = next++) < blocks;) {
      checkpoint();
      body(i * block, std::min(count, (i + 1) * block));
    }
  };
  std::atomic<bool> abandoned{false};
  const auto help = [&] {
    InterruptCheck check([&] {
      if (abandoned) throw Abandoned();
    });
    work();
  };
  // Threads live for one call, so none is missing in the child of a fork.
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < std::min<std::size_t>(count / block, threads); ++i) {
    // If the system has no thread to give, the call is deferred, and finds the work done.
    others.push_back(std::async(std::launch::async | std::launch::deferred, help));
  }
  try {
    work();
    for (auto& other : others) {
      while (other.wait_for(InterruptCheck::kInterval) == std::future_status::timeout) checkpoint();
      other.get();
    }
  } catch (...) {
    abandoned = true;  // the futures wait for their threads as they go out of scope
    throw;
  }
}

}  // namespace nasion
