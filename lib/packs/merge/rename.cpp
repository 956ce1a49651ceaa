#include "packs/merge/tables.hpp"

namespace mw::doom {
namespace {

void rename_in_tables(Pack& pack, UsedNames losers, UniqueNames& new_names) {
    TextureTables& tables = pack.tables;
    NameSet own_flats;
    for (const TableEntry& flat : tables.flats)
        own_flats.insert(flat.name());
    // An animation of the base's flats stays with the base, whichever of its frames a pack
    // replaces.
    std::erase_if(tables.animations, [&](const AnimationFrames& spelled) {
        const auto is_lost = [&](LumpName frame) { return losers.flats.contains(frame); };
        return spelled.animation.surface == Surface::flat &&
               !own_flats.contains(spelled.animation.first) &&
               std::ranges::any_of(spelled.frames, is_lost);
    });
    add_partners(tables, losers);

    const auto take_new_name = [&](Surface surface, LumpName& name, Change& change) {
        if (!losers[surface].contains(name))
            return;
        const auto [entry, is_new] = pack.renames[surface].try_emplace(name);
        if (is_new)
            entry->second = new_names.like(name);
        name = entry->second;
        change = Change::deliberate;
    };
    for (auto* table : {&tables.walls, &tables.zdoom_walls})
        for (TableEntry& wall : *table)
            take_new_name(Surface::wall, wall.texture.def.name, wall.change);
    for (TableEntry& flat : tables.flats)
        take_new_name(Surface::flat, flat.texture.def.name, flat.change);

    const auto follow = [&](Surface surface, LumpName& name) {
        name = renamed(pack.renames[surface], name);
    };
    for (AnimationFrames& spelled : tables.animations) {
        follow(spelled.animation.surface, spelled.animation.first);
        follow(spelled.animation.surface, spelled.animation.last);
        for (LumpName& frame : spelled.frames)
            follow(spelled.animation.surface, frame);
    }
    for (Switch& pair : tables.switches) {
        follow(Surface::wall, pair.off);
        follow(Surface::wall, pair.on);
    }
}

} // namespace

std::vector<Pack> with_losers_renamed(std::vector<Pack> packs, std::span<const Clash> clashes,
                                      UniqueNames& new_names) {
    std::vector<UsedNames> losers(packs.size());
    for (const Clash& clash : clashes)
        for (const Clash::Side& loser : clash.losers)
            if (clash.kind != Clash::Kind::lump) {
                const bool is_override =
                    loser.texture != nullptr && loser.texture->use == TextureUse::any;
                losers[loser.pack][is_override ? Surface::wall : clash.surface].insert(clash.name);
            }
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        rename_in_tables(packs[pack], std::move(losers[pack]), new_names);
    return packs;
}

} // namespace mw::doom
