#pragma once

#include "game/buildeng/mod.hpp"
#include "game/doom/mod.hpp"
#include "game/wolf/mod.hpp"

// The one place that decides which family an input is of. It may be of several.
namespace mw {

struct Mods {
    std::vector<std::shared_ptr<const build::Mod>> build;
    std::vector<std::shared_ptr<const doom::Mod>> doom;
    std::vector<std::shared_ptr<const wolf::Mod>> wolf;

    bool empty() const { return build.empty() && doom.empty() && wolf.empty(); }
};

struct OpenInputs {
    std::vector<Archive> archives; // Those that could be opened; a folder less what it ignores.
    Mods mods;
    Mods inner;        // Of the archives that lie in the folders, other than WADs and the base.
    Findings findings; // What could not be opened, or was left out.
};

// Throws if the base cannot be opened. A damaged input is a finding. A DeHackEd patch among other
// inputs is loaded with each of them.
OpenInputs open_mods(std::span<const Path> inputs, const ModOptions& options);
OpenInputs open_mods(const Archive& input, const ModOptions& options);

// The base alone, of whichever family its first archive is.
struct MountedBase {
    const Target* target;
    LoadOrder given;
    LoadOrder mounted; // As the port stacks it, without what it refuses.
    Findings findings;
};

MountedBase mount_base(const ModOptions& options);

} // namespace mw
