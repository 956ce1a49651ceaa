#include "merge_tables.hpp"

#include "frame_order.hpp"

namespace mw::wadtex {
namespace {

// A pack can define one name twice: in a list for every port, and as an extra for ZDoom.
struct WallClaim {
    const Wall* listed = nullptr;
    const Wall* extra = nullptr;

    const Texture& shown() const { return (extra != nullptr ? extra : listed)->texture; }
};

Claims<WallClaim> claims_on_walls(std::span<const Pack> packs) {
    Claims<WallClaim> claims;
    for (std::size_t pack = 0; pack < packs.size(); ++pack) {
        for (const Wall& wall : packs[pack].tables.walls)
            if (wall.change != Change::none)
                claims.on(wall.name()).push_back({pack, wall.change, {.listed = &wall}});
        for (const Wall& extra : packs[pack].tables.extras) {
            auto& rivals = claims.on(extra.name());
            if (rivals.empty() || rivals.back().pack != pack)
                rivals.push_back({pack});
            rivals.back().change = Change::deliberate;
            rivals.back().thing.extra = &extra;
        }
    }
    return claims;
}

// The winner's definitions, and any of another kind from the claims that agree with it.
WallClaim with_folded(const std::vector<Claim<WallClaim>>& claims,
                      const Verdict<WallClaim>& verdict) {
    WallClaim taken = verdict.winner->thing;
    for (const Claim<WallClaim>& claim : claims) {
        if (claim.change != verdict.winner->change ||
            std::ranges::count(verdict.losers, &claim) > 0)
            continue;
        taken.listed = taken.listed != nullptr ? taken.listed : claim.thing.listed;
        taken.extra = taken.extra != nullptr ? taken.extra : claim.thing.extra;
    }
    return taken;
}

void merge_walls(const Base& base, std::span<const Pack> packs, OnClash policy,
                 MergedTables& merged) {
    const Painter& painter = base.set.painter();
    const auto same = [&](const WallClaim& a, const WallClaim& b) {
        const bool hides_lists = a.listed != nullptr && b.listed != nullptr &&
                                 (a.extra != nullptr || b.extra != nullptr);
        return painter.same_look(a.shown(), b.shown()) &&
               (!hides_lists || painter.same_look(a.listed->texture, b.listed->texture));
    };
    const auto show = [](const Claim<WallClaim>& claim) {
        return Clash::Side{claim.pack, {.texture = &claim.thing.shown()}};
    };

    std::vector<Wall>& walls = merged.tables.walls;
    walls = base.tables.walls;
    NameMap<std::size_t> stock_places;
    for (std::size_t place = 0; place < walls.size(); ++place) {
        walls[place].change = Change::none;
        stock_places[walls[place].name()] = place;
    }
    for (const auto& [name, claims] : claims_on_walls(packs)) {
        const Verdict<WallClaim> verdict = decide(claims, policy, same);
        if (!verdict.losers.empty())
            merged.clashes.push_back(
                clash_of(Clash::Kind::texture, Surface::wall, name, verdict, show));
        const WallClaim taken = with_folded(claims, verdict);
        if (taken.extra != nullptr)
            merged.tables.extras.push_back(*taken.extra);
        if (taken.listed == nullptr)
            continue;
        // A change goes in the place of the stock record, since the first of a name wins.
        if (const auto stock = stock_places.find(name); stock != stock_places.end()) {
            Wall& wall = walls[stock->second];
            const TextureKind list = wall.texture.kind;
            wall = *taken.listed;
            wall.texture.kind = list;
        } else {
            walls.push_back(*taken.listed);
        }
    }
}

void merge_flats(std::span<const Pack> packs, OnClash policy, MergedTables& merged) {
    Claims<const Flat*> all;
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        for (const Flat& flat : packs[pack].tables.flats)
            all.on(flat.name).push_back({pack, flat.change, &flat});
    for (const auto& [name, claims] : all) {
        const auto verdict = decide(claims, policy, [](const Flat* a, const Flat* b) {
            return same_bytes(*a->lump, *b->lump);
        });
        merged.tables.flats.push_back(*verdict.winner->thing);
        if (!verdict.losers.empty())
            merged.clashes.push_back(
                clash_of(Clash::Kind::flat, Surface::flat, name, verdict, [](const auto& claim) {
                    return Clash::Side{claim.pack, {.flat = claim.thing->lump}};
                }));
    }
}

void merge_switches(const Base& base, std::span<const Pack> packs, OnClash policy,
                    MergedTables& merged) {
    std::vector<Switch>& switches = merged.tables.switches;
    switches = base.tables.switches;
    Claims<Switch> all;
    for (std::size_t pack = 0; pack < packs.size(); ++pack) {
        NameSet seen; // The engines take the first pair that has a texture.
        for (const Switch& pair : packs[pack].tables.switches)
            if (seen.insert(pair.off).second && std::ranges::count(switches, pair) == 0)
                all.on(pair.off).push_back({pack, Change::deliberate, pair});
    }
    const auto stock_count = std::ssize(switches);
    for (const auto& [name, claims] : all) {
        const auto verdict =
            decide(claims, policy, [](const Switch& a, const Switch& b) { return a.on == b.on; });
        if (!verdict.losers.empty())
            merged.clashes.push_back(clash_of(Clash::Kind::switch_pair, name, verdict));
        const auto stock_end = switches.begin() + stock_count;
        if (const auto stock = std::ranges::find(switches.begin(), stock_end, name, &Switch::off);
            stock != stock_end)
            *stock = verdict.winner->thing;
        else
            switches.push_back(verdict.winner->thing);
    }
}

// The packs' new and changed animations, less those that lose a frame to another pack's.
std::vector<const Cycle*> winning_cycles(const Base& base, std::span<const Pack> packs,
                                         OnClash policy, std::vector<Clash>& clashes) {
    struct Owner {
        std::size_t pack;
        const Cycle* cycle;
    };
    PerSurface<NameMap<Owner>> owners;
    std::vector<const Cycle*> winners;
    for (std::size_t turn = 0; turn < packs.size(); ++turn) {
        const std::size_t pack = policy == OnClash::last ? packs.size() - 1 - turn : turn;
        for (const Cycle& cycle : packs[pack].tables.cycles) {
            if (std::ranges::count(base.tables.cycles, cycle) > 0)
                continue;
            NameMap<Owner>& taken = owners[cycle.animation.surface];
            const auto shared = std::ranges::find_if(cycle.frames, [&](LumpName frame) {
                return taken.contains(frame) && taken.at(frame).pack != pack;
            });
            if (shared == cycle.frames.end()) {
                winners.push_back(&cycle);
                for (const LumpName frame : cycle.frames)
                    taken.insert_or_assign(frame, Owner{pack, &cycle});
            } else if (const std::size_t rival = taken.at(*shared).pack;
                       std::ranges::count(packs[rival].tables.cycles, cycle) == 0) {
                clashes.push_back({Clash::Kind::animation,
                                   cycle.animation.surface,
                                   cycle.animation.first,
                                   {rival},
                                   {{pack}}});
            }
        }
    }
    return winners;
}

// A pack's animation replaces the base's that has the same first frame. One that does not play in
// its pack, as when the pack lacks those stock textures, replaces nothing.
std::vector<Cycle> laid_over(std::vector<Cycle> cycles, std::span<const Cycle* const> changes) {
    const auto stock_count = std::ssize(cycles);
    PerSurface<NameSet> firsts;
    for (const Cycle& cycle : cycles)
        firsts[cycle.animation.surface].insert(cycle.animation.first);
    for (const Cycle* change : changes)
        if (!change->frames.empty())
            firsts[change->animation.surface].insert(change->animation.first);

    for (const Cycle* change : changes) {
        const Animation& animation = change->animation;
        if (change->frames.empty() && !firsts[animation.surface].insert(animation.first).second)
            continue;
        const auto stock_end = cycles.begin() + stock_count;
        const auto stock = std::find_if(cycles.begin(), stock_end, [&](const Cycle& cycle) {
            return cycle.animation.surface == animation.surface &&
                   cycle.animation.first == animation.first &&
                   cycle.from_animdefs == change->from_animdefs;
        });
        if (stock != stock_end)
            *stock = *change;
        else
            cycles.push_back(*change);
    }
    return cycles;
}

// Moves frames together. Where the packs' animations and the base's cannot both hold, the base's
// go.
void gather_frames(std::span<const Cycle* const> changes, MergedTables& merged) {
    Tables& tables = merged.tables;
    PerSurface<FrameOrder> orders;
    for (const Cycle* change : changes)
        orders[change->animation.surface].require(change->frames);
    std::erase_if(tables.cycles, [&](const Cycle& cycle) {
        const bool holds = orders[cycle.animation.surface].require(cycle.frames);
        if (!holds)
            merged.displaced.push_back(cycle.animation);
        return !holds;
    });

    std::ranges::stable_sort(tables.walls, {}, [](const Wall& wall) { return wall.texture.kind; });
    tables.walls = orders.walls.arranged(std::move(tables.walls));
    tables.flats = orders.flats.arranged(tables.flats);
}

} // namespace

MergedTables merge_tables(const Base& base, std::span<const Pack> packs, OnClash policy) {
    MergedTables merged;
    merge_walls(base, packs, policy, merged);
    merge_flats(packs, policy, merged);
    merge_switches(base, packs, policy, merged);
    const std::vector<const Cycle*> changes = winning_cycles(base, packs, policy, merged.clashes);
    merged.tables.cycles = laid_over(base.tables.cycles, changes);
    gather_frames(changes, merged);
    return merged;
}

} // namespace mw::wadtex
