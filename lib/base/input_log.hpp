#pragma once

#include "base/system.hpp"

namespace mw {

// While one of these lives, every file that is opened for reading counts as an input of the run,
// which check_output() then protects. A program has one; a library leaves it alone.
class InputLog {
public:
    InputLog();
    InputLog(const InputLog&) = delete;
    InputLog& operator=(const InputLog&) = delete;
    ~InputLog();

    static void add(const SystemFile& file);
    // For a file that is named as an input, whether or not it is opened.
    static void add(const Path& path);
    // Under any spelling of its path, and through any link.
    static bool holds(const Path& path);

    // While one of these lives, what this thread opens is only looked at, as an earlier output is.
    class Pause {
    public:
        Pause();
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;
        ~Pause();
    };
};

} // namespace mw
