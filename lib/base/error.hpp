#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace mw {

// Where some bytes came from: a file and, if that is an archive, one of its entries.
struct Origin {
    std::string file;
    std::string entry;

    // "MOD.GRP:E1L1.MAP", or the file alone.
    std::string describe() const { return entry.empty() ? file : file + ':' + entry; }
    // The entry if there is one, otherwise the file.
    const std::string& name() const { return entry.empty() ? file : entry; }
    bool operator==(const Origin&) const = default;
};

// The one error type: input that cannot be read, or output that cannot be written.
// Input that is readable but wrong gives a Finding instead.
class Error : public std::runtime_error {
public:
    explicit Error(std::string cause) : Error({}, std::move(cause)) {}
    Error(Origin origin, std::string cause, std::optional<std::uint64_t> offset = {});

    const Origin& origin() const { return origin_; }
    // The cause and the offset, without the file.
    const std::string& cause() const { return cause_; }

private:
    Origin origin_;
    std::string cause_;
};

// The command line or the project file is at fault, and not a file's contents, so it ends the run.
class UsageError : public Error {
public:
    UsageError(std::string_view option, std::string cause)
        : Error(std::move(cause)), option_(option) {}

    // The one whose value is wrong, such as "--size"; empty if it is no single option's.
    const std::string& option() const { return option_; }

private:
    std::string option_;
};

template <typename... Args>
[[noreturn]] void fail_usage(std::string_view option, fmt::format_string<Args...> cause,
                             Args&&... args) {
    throw UsageError(option, fmt::format(cause, std::forward<Args>(args)...));
}

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) {
    throw Error(fmt::format(cause, std::forward<Args>(args)...));
}

template <typename... Args>
[[noreturn]] void fail(const Origin& origin, fmt::format_string<Args...> cause, Args&&... args) {
    throw Error(origin, fmt::format(cause, std::forward<Args>(args)...));
}

} // namespace mw
