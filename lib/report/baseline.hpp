#pragma once

#include "base/bytes.hpp"
#include "report/report.hpp"

namespace mw {

// Findings that a project already knows of. The file is the JSON that every tool prints, so a
// saved report serves as one. Editors renumber objects and lines move, so a finding is known by
// its rule, its file's name and its place: the position on a map, the text of a script's line, or
// else its objects and message without their numbering.
class Baseline {
public:
    Baseline() = default;
    explicit Baseline(const Blob& json);

    // Each stored finding accounts for one that is no graver than it was. Returns how many went.
    std::size_t remove_known(Findings& findings) const;

    // The file that accepts the report's findings. Tools and runs share one, so it keeps the
    // entries that this check could not have found: those of other rules, and of other files.
    std::string updated(const Report& report) const;

private:
    struct Stored {
        std::string rule;
        Finding finding; // Its own rule is null, since it may be another tool's.
    };

    std::vector<Stored> stored_;
};

} // namespace mw
