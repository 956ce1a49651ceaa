#pragma once

#include "doom/lumps.hpp"
#include "script/dehacked/patched.hpp"

namespace mw::doom {

// The game's tables after every DEHACKED lump of `wads` and each of `files`, in the order that the
// port reads them.
script::dehacked::Patched load_patches(std::span<const Wad> wads, std::span<const Blob> files,
                                       const Target& target, const DoomRules& rules);

bool has_patch_lump(const Wad& wad);
// The .deh or .bex file that has the name of the WAD at `wad_path` and lies beside it.
std::optional<Blob> patch_beside(const Archive& input, std::string_view wad_path);
// By its name.
bool is_patch_file(std::string_view path);

} // namespace mw::doom
