#pragma once

#include "base/bytes.hpp"
#include "base/finding.hpp"

// A baseline's file: the JSON that every tool prints, so that a saved report serves as one.
namespace mw {

struct BaselineEntry {
    std::string rule;
    Finding finding; // Its own rule is null, since a later version may have written the file.
    int format;      // That of its objects; see findings_format.
};

std::vector<BaselineEntry> read_baseline(const Blob& file);
std::string write_baseline(std::span<const BaselineEntry> entries);

} // namespace mw
