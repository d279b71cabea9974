// Connects the kernels' checkpoints to Python's signals, so that Ctrl-C stops a long call.
#pragma once

namespace nasion::bindings {

// Call once, with the GIL. It follows the main thread through forks.
void track_main_thread();

// Runs Python's signal handlers, and throws what they raise. Call it without the GIL. Handlers run
// on the main thread alone, so any other returns at once and never asks for the GIL.
void run_signal_handlers();

}  // namespace nasion::bindings
