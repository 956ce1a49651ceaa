#include "base/interrupts.hpp"

#include "base/system_calls.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace mw {
namespace {

constexpr int could_not_run = 2;

// A signal handler may not lock or allocate, hence a fixed table: a slot for each writing thread.
std::array<std::atomic<const Path::value_type*>, 1024> doomed_files;
std::atomic<int> pending_signal;
std::atomic<int> deferring_threads;

void end_process_unless_deferred() {
    if (deferring_threads > 0)
        return;
    for (auto& slot : doomed_files)
        if (const auto* path = slot.load())
            os::remove(path);
    if (pending_signal == os::input_lost)
        std::_Exit(could_not_run);
    std::signal(pending_signal, SIG_DFL);
    std::raise(pending_signal);
}

void on_interrupt(int signal) {
    pending_signal = signal;
    end_process_unless_deferred();
}

void stop_deferring() {
    --deferring_threads;
    while (pending_signal != 0) {
        end_process_unless_deferred();
        std::this_thread::sleep_for(std::chrono::seconds(1)); // The last thread to stop ends it.
    }
}

} // namespace

RemoveOnInterrupt::RemoveOnInterrupt(const Path& path) : path_(path.native()) {
    for (const Path::value_type* vacant = nullptr;
         !doomed_files[slot_].compare_exchange_strong(vacant, path_.c_str()); vacant = nullptr)
        slot_ = (slot_ + 1) % doomed_files.size();
}

RemoveOnInterrupt::~RemoveOnInterrupt() {
    const DeferInterrupts while_the_path_is_withdrawn;
    doomed_files[slot_] = nullptr;
}

DeferInterrupts::DeferInterrupts() {
    ++deferring_threads;
    if (pending_signal != 0)
        stop_deferring();
}

DeferInterrupts::~DeferInterrupts() {
    stop_deferring();
}

void prepare_process() {
    os::prepare_process(on_interrupt);
}

} // namespace mw
