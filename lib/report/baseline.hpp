#pragma once

#include "base/bytes.hpp"
#include "base/finding.hpp"

#include <unordered_map>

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

private:
    std::unordered_multimap<std::string, Severity> known_;
};

std::string format_baseline(const Findings& findings);

} // namespace mw
