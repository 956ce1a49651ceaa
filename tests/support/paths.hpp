#pragma once

#include "base/files.hpp"

#include <gtest/gtest.h>

namespace mw::test {

// A path below the root of the checkout.
Path source_path(std::string_view relative);
// One of the built programs.
Path program_path(std::string_view name);
// The folder that MODWRIGHT_CORPUS names, or an empty path.
Path corpus();

// A new, empty folder that is deleted with this object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    Path operator/(const Path& relative) const { return path_ / relative; }

    // Writes a file below the folder and returns its full path.
    Path write(const Path& relative, ByteView bytes) const;
    Path write(const Path& relative, std::string_view text) const;
    std::string read(const Path& relative) const;
    // Every file below `relative`, hidden ones too, sorted.
    std::vector<std::string> files(const Path& relative = {}) const;

private:
    Path path_;
};

} // namespace mw::test

#define SKIP_WITHOUT_CORPUS()                                                                      \
    if (mw::test::corpus().empty())                                                                \
    GTEST_SKIP() << "MODWRIGHT_CORPUS is not set"
