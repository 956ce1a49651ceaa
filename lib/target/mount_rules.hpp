#pragma once

#include "target/target.hpp"

namespace mw {

// Which archives a port mounts, and which of them has the last word on a name. Among archives that
// these rules do not tell apart, the later wins.
struct MountRules {
    bool reads_zip;
    bool reads_any_zip; // Streamed, ZIP64, or compressed otherwise than with Deflate.
    bool reads_ssi;
    bool reads_rff;
    bool ranks_by_kind;        // Loose files beat every ZIP, and ZIPs every GRP.
    bool base_game_last;       // The game's own GRP is mounted after any add-on.
    bool minds_case;           // Of loose files, on a system that does.
    bool mounts_every_archive; // At the top of an add-on's folder; and an RFF replaces none.
    int grp_slots;             // The game's own included; 0 if there is no limit.
    // Raze's: a folder that holds a whole ZIP is dropped from the names, and filter/NAME/ counts as
    // the top for each of these names, the last first.
    std::span<const std::string_view> filters;
};

// The ports of Doom and Wolfenstein take archives in the order given.
inline constexpr MountRules mounts_in_order{.reads_zip = true,
                                            .reads_any_zip = true,
                                            .reads_ssi = true,
                                            .reads_rff = true,
                                            .ranks_by_kind = false,
                                            .base_game_last = false,
                                            .minds_case = true,
                                            .mounts_every_archive = false,
                                            .grp_slots = 0,
                                            .filters = {}};

const MountRules& mount_rules(const Target& target);

} // namespace mw
