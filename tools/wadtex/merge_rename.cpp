#include "merge_tables.hpp"

namespace mw::wadtex {
namespace {

void rename_in_tables(Pack& pack, UsedNames losers, NameMint& mint) {
    Tables& tables = pack.tables;
    NameSet own_flats;
    for (const Flat& flat : tables.flats)
        own_flats.insert(flat.name);
    // An animation of the base's flats stays with the base, whichever of its frames a pack
    // replaces.
    std::erase_if(tables.cycles, [&](const Cycle& cycle) {
        const auto is_lost = [&](LumpName frame) { return losers.flats.contains(frame); };
        return cycle.animation.surface == Surface::flat &&
               !own_flats.contains(cycle.animation.first) &&
               std::ranges::any_of(cycle.frames, is_lost);
    });
    add_partners(tables, losers);

    const auto take_new_name = [&](Surface surface, LumpName& name, Change& change) {
        if (!losers[surface].contains(name))
            return;
        const auto [entry, is_new] = pack.renames[surface].try_emplace(name);
        if (is_new)
            entry->second = mint.like(name);
        name = entry->second;
        change = Change::deliberate;
    };
    for (auto* table : {&tables.walls, &tables.extras})
        for (Wall& wall : *table)
            take_new_name(Surface::wall, wall.texture.def.name, wall.change);
    for (Flat& flat : tables.flats)
        take_new_name(Surface::flat, flat.name, flat.change);

    const auto follow = [&](Surface surface, LumpName& name) {
        name = renamed(pack.renames[surface], name);
    };
    for (Cycle& cycle : tables.cycles) {
        follow(cycle.animation.surface, cycle.animation.first);
        follow(cycle.animation.surface, cycle.animation.last);
        for (LumpName& frame : cycle.frames)
            follow(cycle.animation.surface, frame);
    }
    for (Switch& pair : tables.switches) {
        follow(Surface::wall, pair.off);
        follow(Surface::wall, pair.on);
    }
}

} // namespace

std::vector<Pack> with_losers_renamed(std::vector<Pack> packs, std::span<const Clash> clashes,
                                      NameMint& mint) {
    std::vector<UsedNames> losers(packs.size());
    for (const Clash& clash : clashes)
        for (const Clash::Side& loser : clash.losers)
            losers[loser.pack][clash.surface].insert(clash.name);
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        rename_in_tables(packs[pack], std::move(losers[pack]), mint);
    return packs;
}

} // namespace mw::wadtex
