#pragma once

#include "game/doom/mod.hpp"
#include "game/mod_options.hpp"

// The one place that decides which files make up a Doom mod, and for which port it is. Unless a
// Doom target is requested, a COMPLVL lump names it. Failing that, it is ZDoom's if it has a Hexen
// or UDMF map, a PK3's textures or things that only ZDoom knows.
// Files that are damaged add findings, and are left out.
namespace mw::doom {

// What a WAD, PK3, ZIP or folder holds; nothing if it is not Doom's. There is one mod, with or
// without maps, unless the input has several WADs of maps that bring other lumps too. Each of those
// is played with the rest of the input, but not with the others.
std::vector<std::shared_ptr<const Mod>> open_mods(const Archive& input, const LoadOrder& base,
                                                  const ModOptions& options, Findings& findings);

// Several inputs as one mod, with every WAD in them, in order. An IWAD may come first in place of a
// base. `output` is skipped where it lies in one of the folders, as an earlier run left it. If
// it is a PK3, the mod is ZDoom's.
std::shared_ptr<const Mod> open_packs(std::span<const Path> packs, const ModOptions& options,
                                      Findings& findings, const Path& output = {});
// The same, but it throws if a file is damaged.
std::shared_ptr<const Mod> open_packs(std::span<const Path> packs, const ModOptions& options,
                                      const Path& output = {});

// An archive, or a folder less the output of an earlier run.
Archive open_without(const Path& path, const Path& output);

// A DeHackEd patch that is named alone, over the base and the options' patches.
std::shared_ptr<const Mod> open_patch(const Path& patch, ModOptions options);

// The files of further inputs that are played with `mod`, such as its maps. Throws if one is
// damaged.
std::vector<Wad> open_wads(std::span<const Path> inputs, const Mod& mod, const Path& output = {});

} // namespace mw::doom
