#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

namespace mw::cli {

// A progress bar on standard error, drawn only on a terminal and wiped when the work ends.
class Progress {
public:
    Progress(std::size_t total, std::string unit);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    // Safe to call from several threads.
    void advance();

private:
    std::size_t total_;
    std::string unit_;
    bool on_terminal_;
    std::mutex mutex_;
    std::size_t done_ = 0;
    std::size_t drawn_width_ = 0;
    std::chrono::steady_clock::time_point last_drawn_ = std::chrono::steady_clock::now();
};

// The StartProgress of every program.
std::function<void()> progress_bar(std::size_t steps, std::string unit);

} // namespace mw::cli
