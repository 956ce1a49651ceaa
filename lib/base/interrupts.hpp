#pragma once

#include "base/system.hpp"

// What happens on Ctrl-C and the like, in a program that has called prepare_process().
namespace mw {

// While one of these lives, an interrupt deletes the file before it ends the process.
class RemoveOnInterrupt {
public:
    explicit RemoveOnInterrupt(const Path& path);
    RemoveOnInterrupt(const RemoveOnInterrupt&) = delete;
    RemoveOnInterrupt& operator=(const RemoveOnInterrupt&) = delete;
    ~RemoveOnInterrupt();

private:
    Path::string_type path_;
    std::size_t slot_ = 0;
};

// While one of these lives, an interrupt waits. They do not nest.
class DeferInterrupts {
public:
    // Does not return if an interrupt has come already.
    DeferInterrupts();
    DeferInterrupts(const DeferInterrupts&) = delete;
    DeferInterrupts& operator=(const DeferInterrupts&) = delete;
    ~DeferInterrupts();
};

} // namespace mw
