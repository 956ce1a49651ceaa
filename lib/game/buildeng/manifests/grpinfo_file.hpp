#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"

// The .grpinfo by which EDuke32 lists an add-on: one block of keys and values, among them
// the archive's size and CRC.
namespace mw::build {

extern const Rule grpinfo_stale;

// The one beside `archive` that has its name, or else one at its top.
std::optional<Blob> find_grpinfo(const Archive& archive);

// Its own mistakes, and whether it still describes the archive beside it.
Findings check_grpinfo(const Archive& archive);

// Each may be empty.
struct GrpInfoOptions {
    std::string name; // In the list of games. The archive's own, unless it is given.
    std::string script;
    std::string def;
    std::string rts;
    std::string dependency; // An archive, a CRC, a symbol such as DUKE13_CRC, or "none".
};

struct GrpInfoFile {
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    std::string text;
};

// A root file that the archive lacks gets a warning. Unless `force` is set, it replaces only a file
// that it could have written itself, and changes no value there but the size, the CRC and those
// that `options` give.
GrpInfoFile write_grpinfo(const Archive& archive, const GrpInfoOptions& options, const Path& output,
                          bool force, Findings& findings);

// Sets the size and CRC in the block that is meant for `archive`, and changes no other byte.
GrpInfoFile update_grpinfo(const Archive& archive, const Path& grpinfo);

// The one of its name beside it. Throws if there is none.
Path archive_described_by(const Path& grpinfo);

} // namespace mw::build
