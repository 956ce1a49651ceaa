#include "packs/merge/tables.hpp"

#include "game/doom/tables/frame_order.hpp"

namespace mw::doom {
namespace {

// A pack can define one name twice: in a list for every port, and in a way that only ZDoom reads.
struct WallCandidate {
    const TableEntry* listed = nullptr;
    const TableEntry* zdoom = nullptr;

    const Texture& shown() const { return (zdoom != nullptr ? zdoom : listed)->texture; }
};

Candidates<WallCandidate> candidates_for_walls(std::span<const Pack> packs) {
    Candidates<WallCandidate> candidates;
    for (std::size_t pack = 0; pack < packs.size(); ++pack) {
        for (const TableEntry& wall : packs[pack].tables.walls)
            if (wall.change != Change::none)
                candidates.on(wall.name()).push_back({pack, wall.change, {.listed = &wall}});
        for (const TableEntry& zdoom : packs[pack].tables.zdoom_walls) {
            auto& rivals = candidates.on(zdoom.name());
            if (rivals.empty() || rivals.back().pack != pack)
                rivals.push_back({pack});
            rivals.back().change = Change::deliberate;
            rivals.back().value.zdoom = &zdoom;
        }
    }
    return candidates;
}

// The winner's definitions, and any of another kind from the candidates that agree with it.
WallCandidate with_folded(const std::vector<Candidate<WallCandidate>>& candidates,
                          const Choice<WallCandidate>& choice) {
    WallCandidate taken = choice.winner->value;
    for (const Candidate<WallCandidate>& candidate : candidates) {
        if (candidate.change != choice.winner->change ||
            std::ranges::count(choice.losers, &candidate) > 0)
            continue;
        taken.listed = taken.listed != nullptr ? taken.listed : candidate.value.listed;
        taken.zdoom = taken.zdoom != nullptr ? taken.zdoom : candidate.value.zdoom;
    }
    return taken;
}

void merge_walls(const Base& base, std::span<const Pack> packs, OnClash policy,
                 MergedTables& merged) {
    const Painter& painter = base.set.painter();
    const auto same = [&](const WallCandidate& a, const WallCandidate& b) {
        const bool hides_lists = a.listed != nullptr && b.listed != nullptr &&
                                 (a.zdoom != nullptr || b.zdoom != nullptr);
        return painter.same_look(a.shown(), b.shown()) &&
               (!hides_lists || painter.same_look(a.listed->texture, b.listed->texture));
    };
    const auto show = [](const Candidate<WallCandidate>& candidate) {
        return Clash::Side{candidate.pack, &candidate.value.shown()};
    };

    std::vector<TableEntry>& walls = merged.tables.walls;
    walls = base.tables.walls;
    NameMap<std::size_t> stock_places;
    for (std::size_t place = 0; place < walls.size(); ++place) {
        walls[place].change = Change::none;
        stock_places[walls[place].name()] = place;
    }
    for (const auto& [name, candidates] : candidates_for_walls(packs)) {
        const Choice<WallCandidate> choice = decide(candidates, policy, same);
        if (!choice.losers.empty())
            merged.clashes.push_back(
                clash_of(Clash::Kind::texture, Surface::wall, name, choice, show));
        const WallCandidate taken = with_folded(candidates, choice);
        if (taken.zdoom != nullptr)
            merged.tables.zdoom_walls.push_back(*taken.zdoom);
        if (taken.listed == nullptr)
            continue;
        // A change goes in the place of the stock record, since the first of a name wins.
        if (const auto stock = stock_places.find(name); stock != stock_places.end()) {
            TableEntry& wall = walls[stock->second];
            const TextureKind list = wall.texture.kind;
            wall = *taken.listed;
            wall.texture.kind = list;
        } else {
            walls.push_back(*taken.listed);
        }
    }
}

// An override serves floors too, so in ZDoom it competes with the flats of its name.
void merge_flats(const Base& base, std::span<const Pack> packs, OnClash policy,
                 MergedTables& merged) {
    const auto is_override = [](const TableEntry* entry) {
        return entry->texture.use == TextureUse::any;
    };
    Candidates<const TableEntry*> all;
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        for (const TableEntry& flat : packs[pack].tables.flats)
            all.on(flat.name()).push_back({pack, flat.change, &flat});
    NameMap<Candidate<const TableEntry*>> overrides;
    if (base.set.rules().loading.mixes_walls_and_flats)
        for (std::size_t pack = 0; pack < packs.size(); ++pack)
            for (const TableEntry& wall : packs[pack].tables.zdoom_walls)
                if (is_override(&wall) &&
                    (policy == OnClash::last || !overrides.contains(wall.name())))
                    overrides[wall.name()] = {pack, Change::deliberate, &wall};

    NameSet lost_overrides;
    for (auto [name, candidates] : all) {
        // Within its own pack, a flat under an override is simply not seen.
        if (const auto rival = overrides.find(name);
            rival != overrides.end() &&
            std::ranges::count(candidates, rival->second.pack,
                               &Candidate<const TableEntry*>::pack) == 0) {
            candidates.push_back(rival->second);
            std::ranges::stable_sort(candidates, {}, &Candidate<const TableEntry*>::pack);
        }
        const auto choice =
            decide(candidates, policy, [&](const TableEntry* a, const TableEntry* b) {
                return base.set.painter().same_look(a->texture, b->texture);
            });
        const auto flat = std::ranges::find_if(candidates, [&](const auto& candidate) {
            return !is_override(candidate.value) &&
                   std::ranges::count(choice.losers, &candidate) == 0;
        });
        if (flat != candidates.end())
            merged.tables.flats.push_back(
                is_override(choice.winner->value) ? *flat->value : *choice.winner->value);
        if (std::ranges::any_of(choice.losers,
                                [&](const auto* loser) { return is_override(loser->value); }))
            lost_overrides.insert(name);
        if (!choice.losers.empty())
            merged.clashes.push_back(
                clash_of(Clash::Kind::flat, Surface::flat, name, choice, [](const auto& candidate) {
                    return Clash::Side{candidate.pack, &candidate.value->texture};
                }));
    }
    std::erase_if(merged.tables.zdoom_walls,
                  [&](const TableEntry& wall) { return lost_overrides.contains(wall.name()); });
}

// No map names these, so a new name would not help one that loses.
void merge_other_definitions(const Base& base, std::span<const Pack> packs, OnClash policy,
                             MergedTables& merged) {
    std::map<TextureUse, Candidates<const Texture*>> uses;
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        for (const Texture& texture : packs[pack].set->other_definitions()) {
            if (!packs[pack].wad.holds(texture.source))
                continue;
            auto& rivals = uses[texture.use].on(texture.name());
            std::erase_if(rivals, [&](const auto& rival) { return rival.pack == pack; });
            rivals.push_back({pack, Change::deliberate, &texture});
        }
    for (const auto& [use, all] : uses)
        for (const auto& [name, candidates] : all) {
            const auto choice = decide(candidates, policy, [&](const Texture* a, const Texture* b) {
                return base.set.painter().same_look(*a, *b);
            });
            merged.other_definitions.push_back({*choice.winner->value});
            if (!choice.losers.empty())
                merged.clashes.push_back(clash_of(Clash::Kind::lump, name, choice));
        }
}

void merge_switches(const Base& base, std::span<const Pack> packs, OnClash policy,
                    MergedTables& merged) {
    std::vector<Switch>& switches = merged.tables.switches;
    switches = base.tables.switches;
    Candidates<Switch> all;
    for (std::size_t pack = 0; pack < packs.size(); ++pack) {
        NameSet seen; // The engines take the first pair that has a texture.
        for (const Switch& pair : packs[pack].tables.switches)
            if (seen.insert(pair.off).second && std::ranges::count(switches, pair) == 0)
                all.on(pair.off).push_back({pack, Change::deliberate, pair});
    }
    const auto stock_count = std::ssize(switches);
    for (const auto& [name, candidates] : all) {
        const auto choice = decide(candidates, policy,
                                   [](const Switch& a, const Switch& b) { return a.on == b.on; });
        if (!choice.losers.empty())
            merged.clashes.push_back(clash_of(Clash::Kind::switch_pair, name, choice));
        const auto stock_end = switches.begin() + stock_count;
        if (const auto stock = std::ranges::find(switches.begin(), stock_end, name, &Switch::off);
            stock != stock_end)
            *stock = choice.winner->value;
        else
            switches.push_back(choice.winner->value);
    }
}

// The packs' new and changed animations, less those that lose a frame to another pack's.
std::vector<const AnimationFrames*> winning_animations(const Base& base,
                                                       std::span<const Pack> packs, OnClash policy,
                                                       MergedTables& merged) {
    struct Owner {
        std::size_t pack;
        const AnimationFrames* spelled;
    };
    PerSurface<NameMap<Owner>> owners;
    std::vector<const AnimationFrames*> winners;
    for (std::size_t turn = 0; turn < packs.size(); ++turn) {
        const std::size_t pack = policy == OnClash::last ? packs.size() - 1 - turn : turn;
        for (const AnimationFrames& spelled : packs[pack].tables.animations) {
            if (std::ranges::count(base.tables.animations, spelled) > 0)
                continue;
            NameMap<Owner>& taken = owners[spelled.animation.surface];
            // Frames that are named one by one are only shown, and any animation may show them.
            const auto frames =
                std::span(spelled.frames).first(spelled.is_ordered ? spelled.frames.size() : 1);
            const auto shared = std::ranges::find_if(frames, [&](LumpName frame) {
                return taken.contains(frame) && taken.at(frame).pack != pack;
            });
            if (shared == frames.end()) {
                winners.push_back(&spelled);
                for (const LumpName frame : frames)
                    taken.insert_or_assign(frame, Owner{pack, &spelled});
            } else if (const std::size_t rival = taken.at(*shared).pack;
                       std::ranges::count(packs[rival].tables.animations, spelled) == 0) {
                merged.lost_entries.insert(spelled.entry);
                merged.clashes.push_back({Clash::Kind::animation,
                                          spelled.animation.surface,
                                          spelled.animation.first,
                                          {rival},
                                          {{pack}}});
            }
        }
    }
    return winners;
}

// A pack's animation replaces the base's that has the same first frame. One that does not play in
// its pack, as when the pack lacks those stock textures, replaces nothing.
std::vector<AnimationFrames> laid_over(std::vector<AnimationFrames> animations,
                                       std::span<const AnimationFrames* const> changes) {
    const auto stock_count = std::ssize(animations);
    PerSurface<NameSet> firsts;
    for (const AnimationFrames& spelled : animations)
        firsts[spelled.animation.surface].insert(spelled.animation.first);
    for (const AnimationFrames* change : changes)
        if (!change->frames.empty())
            firsts[change->animation.surface].insert(change->animation.first);

    for (const AnimationFrames* change : changes) {
        const Animation& animation = change->animation;
        if (change->frames.empty() && !firsts[animation.surface].insert(animation.first).second)
            continue;
        const auto stock_end = animations.begin() + stock_count;
        const auto stock =
            std::find_if(animations.begin(), stock_end, [&](const AnimationFrames& spelled) {
                return spelled.animation.surface == animation.surface &&
                       spelled.animation.first == animation.first &&
                       (spelled.entry == nullptr) == (change->entry == nullptr);
            });
        if (stock != stock_end)
            *stock = *change;
        else
            animations.push_back(*change);
    }
    return animations;
}

// Moves frames together. Where the packs' animations and the base's cannot both hold, the base's
// go.
void gather_frames(std::span<const AnimationFrames* const> changes, MergedTables& merged) {
    TextureTables& tables = merged.tables;
    PerSurface<FrameOrder> orders;
    for (const AnimationFrames* change : changes)
        if (change->is_ordered)
            orders[change->animation.surface].require(change->frames);
    std::erase_if(tables.animations, [&](const AnimationFrames& spelled) {
        const bool holds =
            !spelled.is_ordered || orders[spelled.animation.surface].require(spelled.frames);
        if (!holds)
            merged.displaced.push_back(spelled.animation);
        return !holds;
    });

    std::ranges::stable_sort(tables.walls, {},
                             [](const TableEntry& wall) { return wall.texture.kind; });
    tables.walls = orders.walls.arranged(std::move(tables.walls));
    Names flats(tables.flats.size());
    std::ranges::transform(tables.flats, flats.begin(), &TableEntry::name);
    std::vector<TableEntry> arranged;
    for (const std::size_t place : orders.flats.arranged(flats))
        arranged.push_back(std::move(tables.flats[place]));
    tables.flats = std::move(arranged);
}

} // namespace

MergedTables merge_tables(const Base& base, std::span<const Pack> packs, OnClash policy) {
    MergedTables merged;
    merge_walls(base, packs, policy, merged);
    merge_flats(base, packs, policy, merged);
    merge_other_definitions(base, packs, policy, merged);
    merge_switches(base, packs, policy, merged);
    const std::vector<const AnimationFrames*> changes =
        winning_animations(base, packs, policy, merged);
    merged.tables.animations = laid_over(base.tables.animations, changes);
    gather_frames(changes, merged);
    return merged;
}

void leave_out_extra_walls(const Base& base, std::span<const Pack> packs, TextureTables& tables) {
    UsedNames wanted;
    bool is_for_original = false;
    for (const Pack& pack : packs) {
        const Names listed = pack.listed_names();
        is_for_original = is_for_original || base.is_originals_list(listed);
        wanted.walls.insert(listed.begin(), listed.end());
    }
    if (!is_for_original)
        return;
    for (const Pack& pack : packs)
        for (const Wad& wad : stacked({&pack.wad, 1}, pack.map_files))
            for (const MapLumps& map : find_maps(wad))
                collect_names(map, wanted);
    add_partners(tables, wanted);
    std::erase_if(tables.walls, [&](const TableEntry& wall) {
        return base.is_extra_wall(wall.name()) && !wanted.walls.contains(wall.name());
    });
}

} // namespace mw::doom
