#include "cli/progress.hpp"

#include "base/system.hpp"

#include <algorithm>
#include <memory>

namespace mw::cli {

Progress::Progress(std::size_t total, std::string unit)
    : total_(total), unit_(std::move(unit)), on_terminal_(is_terminal(stderr)) {}

Progress::~Progress() {
    if (drawn_width_ > 0)
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(drawn_width_), "");
}

void Progress::advance() {
    if (!on_terminal_)
        return;
    const std::lock_guard lock(mutex_);
    ++done_;
    const auto now = std::chrono::steady_clock::now();
    if (now - last_drawn_ < std::chrono::milliseconds(100))
        return;
    last_drawn_ = now;
    constexpr std::size_t width = 30;
    const std::string filled(width * done_ / std::max(total_, done_), '#');
    const std::string bar =
        fmt::format("\r[{:.<{}}] {}/{} {}", filled, width, done_, total_, unit_);
    drawn_width_ = bar.size();
    std::fputs(bar.c_str(), stderr);
}

std::function<void()> progress_bar(std::size_t steps, std::string unit) {
    return [bar = std::make_shared<Progress>(steps, std::move(unit))] { bar->advance(); };
}

} // namespace mw::cli
