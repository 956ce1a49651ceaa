#pragma once

#include "game/doom/source/source_tree.hpp"

namespace mw::doom {

struct BuiltPack {
    BuiltSource source;
    PackFile file; // Not to be saved if there is an error among the findings.
    Findings findings;
};

// Builds the folder over the files of `base`, in the form that `output` names.
BuiltPack build_pack(const Archive& folder, const Mod& base, const SourceOptions& options,
                     const Path& output);

} // namespace mw::doom
