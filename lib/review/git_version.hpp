#pragma once

#include "base/system.hpp"

namespace mw::review {

// A file or folder as a commit has it, in a temporary folder that goes with this object. The
// repository is only read.
class GitVersion {
public:
    // Throws if git cannot give it.
    GitVersion(const Path& mod, const std::string& ref);

    // It has the mod's own name, since a mod is known by that too.
    const Path& path() const { return path_; }

private:
    struct TemporaryFolder {
        TemporaryFolder();
        TemporaryFolder(const TemporaryFolder&) = delete;
        TemporaryFolder& operator=(const TemporaryFolder&) = delete;
        ~TemporaryFolder();

        Path path;
    };

    TemporaryFolder folder_;
    Path path_;
};

} // namespace mw::review
