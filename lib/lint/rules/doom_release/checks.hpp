#pragma once

#include "base/severity.hpp"
#include "game/doom/mod.hpp"
#include "lint/rules/doom/quits.hpp"

namespace mw::doom {

// What the game gets that asks for a picture, a sound or a table by name, or null.
const Lump* global_lump(std::span<const Wad> wads, LumpName name);

// All of a mod but the insides of its maps, under examination. The base's faults are not the mod's.
class ReleaseCheck {
public:
    explicit ReleaseCheck(const Mod& checked);

    // Adds a finding about a lump, which is its object.
    template <typename... Args>
    Finding& report(const Rule& rule, const Lump& lump, fmt::format_string<Args...> message,
                    const Args&... args) {
        return findings.emplace_back(Finding{&rule,
                                             lump.origin(),
                                             fmt::vformat(message, fmt::make_format_args(args...)),
                                             {object("lump", lump.name)}});
    }
    // Adds a finding at a place in a text lump.
    Finding& report_at(const Rule& rule, const Written& place, std::string message);

    bool is_own(const Lump* lump) const { return !any_holds(mod.base(), lump); }
    // Those of its own that global_lump() gives.
    std::vector<const Lump*> own_global_lumps() const;
    // Without the game's data, its own levels are taken to be there.
    bool has_map(LumpName name) const;

    const Mod& mod;
    const Target& target;
    const DoomRules& rules;
    std::map<LumpName, FoundMap> own_maps;
    Findings findings;

private:
    NameSet loaded_maps_;
    bool knows_stock_maps_ = false;
    std::map<const Lump*, std::vector<std::string_view>> lines_;
};

// The rules of one source file, and the function that applies them.
struct ReleaseChecks {
    RuleGroup group;
    void (*run)(ReleaseCheck&);
};

extern const ReleaseChecks start_up_checks;
extern const ReleaseChecks sprite_checks;
extern const ReleaseChecks picture_checks;
extern const ReleaseChecks sound_checks;
extern const ReleaseChecks level_checks;

extern const Rule picture_unreadable;

// The maps, the base's among them, that exits lead to from the start of an episode.
struct PlayedLevels {
    NameSet surely;
    NameSet perhaps; // Also by a script, a voodoo doll or a secret exit of the base's.
};

PlayedLevels levels_played(const Mod& mod);

// "is a PNG" or the like, if an engine that reads only Doom's own pictures cannot draw the lump.
std::optional<std::string> fault_as_picture(const Lump& lump);

} // namespace mw::doom
