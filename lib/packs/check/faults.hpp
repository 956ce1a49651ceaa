#pragma once

#include "base/severity.hpp"
#include "game/doom/mod.hpp"
#include "packs/pack.hpp"

// What goes wrong in the target engine, for `check` and for the commands that vouch for a result.
namespace mw::doom {

extern const RuleGroup list_rules;
extern const RuleGroup patch_rules;
extern const RuleGroup load_order_rules;
extern const RuleGroup animation_rules;
extern const RuleGroup drawing_rules;

// Patches that lie outside PNAMES, are missing, or that the target cannot read.
Findings check_patches(std::span<const Texture* const> textures, const Target& target);

// Medusa, tutti-frutti and the limits on size.
Findings check_drawing(std::span<const Texture* const> textures, const Target& target);

Findings check_animations(const TextureSet& loaded, const Target& target);

// Records of a pack that never show, since one before them has the name.
Findings check_hidden(const Pack& pack);

// What the files of a load order do to each other, and to the maps among them.
Findings check_load_order(const Packs& all, const TextureSet& loaded, const Mod& mod);

// The part of that which concerns ANIMATED and SWITCHES.
Findings check_lost_tables(const Packs& all, const TextureSet& loaded, const NameSet& lost_walls,
                           const Target& target);

// Textures that share a fault, by the lump that defines them.
class FaultyTextures {
public:
    // `detail` is the name of a patch, say, that the message will want.
    void add(const Texture& texture, std::optional<LumpName> detail = {});

    // A finding for each lump. In `wording`, {0} is the textures and {1} the patches.
    void report(const Rule& rule, Severity severity, std::string_view wording,
                Findings& findings) const;

private:
    struct Group {
        const Lump* source;
        Names textures;
        Names patches;
        NameSet seen_patches;
    };
    std::vector<Group> groups_;
};

} // namespace mw::doom
