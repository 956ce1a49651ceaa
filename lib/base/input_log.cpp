#include "base/input_log.hpp"

#include "base/system_calls.hpp"

#include <atomic>
#include <mutex>
#include <set>

namespace mw {
namespace {

std::atomic<bool> is_logging;
thread_local int pauses = 0;
std::mutex inputs_mutex;
std::set<os::FileId> inputs;

void remember(const std::optional<os::FileId>& id) {
    const std::lock_guard lock(inputs_mutex);
    if (id)
        inputs.insert(*id);
}

} // namespace

InputLog::InputLog() {
    is_logging = true;
}

InputLog::~InputLog() {
    is_logging = false;
    inputs.clear();
}

void InputLog::add(const SystemFile& file) {
    if (is_logging && pauses == 0)
        remember(os::id_of(*file.handle_));
}

void InputLog::add(const Path& path) {
    if (is_logging)
        remember(os::id_of(path));
}

bool InputLog::holds(const Path& path) {
    const std::optional<os::FileId> id = os::id_of(path);
    const std::lock_guard lock(inputs_mutex);
    return id && inputs.contains(*id);
}

InputLog::Pause::Pause() {
    ++pauses;
}

InputLog::Pause::~Pause() {
    --pauses;
}

} // namespace mw
