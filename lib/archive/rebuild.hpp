#pragma once

#include "base/finding.hpp"
#include "base/system.hpp"

// Whether a file of many parts, such as an archive, is an earlier build of the one that is to
// replace it. Sources come and go, so it is if most of its parts carry on.
namespace mw {

// How one sort of an old file's parts fares in the new file.
struct Overlap {
    std::size_t kept = 0;             // Under the same name, or with the same contents.
    std::vector<std::string> dropped; // "E1L2.MAP", "tile 3585".
    bool may_drop = true;

    void add(bool is_kept, std::string name);
};

// check_output() for such a file. It is not replaced without --force if more of any sort is dropped
// than kept; otherwise a note lists what is dropped. `compare` throws if it is of another kind.
void check_rebuild(const Path& path, bool force,
                   const std::function<std::vector<Overlap>(const Path& old)>& compare,
                   Findings& findings);

} // namespace mw
