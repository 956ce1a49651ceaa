#include "buildeng/tror.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "lint/rules/buildeng/sos_rules.hpp"
#include "lint/rules/buildeng/sos_set.hpp"

#include <map>
#include <numeric>
#include <queue>

namespace mw::lint {
namespace {

using build::Side;
using build::SosSet;
using build::Surface;

constexpr int no_set = -1;

// For each sector, a number that it shares with all that walls, bunches and teleporters tie it to.
std::vector<int> regions_of(const MapCheck& check) {
    const build::Map& map = check.map;
    std::vector<int> parent(map.sectors.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int sector) {
        while (parent[sector] != sector)
            sector = parent[sector] = parent[parent[sector]];
        return sector;
    };
    std::map<std::pair<int, int>, int> first_with_link;
    const auto link = [&](int sector, int kind, int tag) {
        parent[root(sector)] = root(first_with_link.try_emplace({kind, tag}, sector).first->second);
    };

    constexpr int by_bunch = -1;
    for (const int sector : indexes_of(map.sectors)) {
        for (const int next : check.shape.neighbours(sector))
            parent[root(sector)] = root(next);
        for (const Side side : build::both_sides)
            if (const auto bunch = build::bunch_of(map, sector, side))
                link(sector, by_bunch, *bunch);
    }
    for (const int index : check.effectors) {
        const build::Sprite& effector = map.sprites[index];
        if (is_any_of(effector.lotag, {duke::se::teleporter, duke::se::arrival}))
            link(effector.sectnum, duke::se::teleporter, effector.hitag);
        else if (effector.lotag == duke::se::warp_lift)
            link(effector.sectnum, duke::se::warp_lift, effector.hitag);
    }
    for (const int sector : indexes_of(parent))
        parent[sector] = root(sector);
    return parent;
}

// The sets of a map in one dialect, and which of them each see-through surface belongs to.
class SosReading {
public:
    SosReading(const MapCheck& check, const SosDialect& read_as)
        : dialect(read_as), sets(build::find_sos_sets(check.map, dialect)), check_(check) {
        for (const Side side : build::both_sides) {
            owners_[static_cast<int>(side)].assign(check.map.sectors.size(), no_set);
            if (!sets.empty())
                assign_owners(side);
        }
    }

    // The set whose markers stand in or beside the sector, or whose other level it opens into.
    int owner(int sector, Side side) const { return owners_[static_cast<int>(side)][sector]; }

    bool is_opening(int sector, Side side) const {
        const Surface& surface = check_.map.sectors[sector].surface(side);
        const bool is_sky = surface.has(Surface::sky) && surface.picnum != dialect.opening_tile;
        return build::is_sos_opening(surface, dialect) && !is_sky &&
               !build::bunch_of(check_.map, sector, side) && !check_.stays_shut(sector);
    }

    SosOpenings openings(int set) const {
        SosOpenings found;
        for (const Side side : build::both_sides)
            for (const int sector : indexes_of(check_.map.sectors))
                if (owner(sector, side) == set && is_opening(sector, side))
                    found[side].push_back(sector);
        return found;
    }

    bool has_opening(int set) const {
        return !std::ranges::all_of(openings(set).by_side, std::ranges::empty);
    }

    const SosDialect& dialect;
    const std::vector<SosSet> sets;

private:
    bool opens_into_opening(int sector, Side side, const SosSet& set) const {
        const auto inner = check_.shape.inner_point(sector);
        if (!inner || !set.downward)
            return false;
        const auto far = check_.shape.sector_at(*inner + set.offset_through(side).plan, sector);
        return far && is_opening(*far, opposite(side));
    }

    void assign_owners(Side side) {
        const build::Map& map = check_.map;
        std::vector<int>& owners = owners_[static_cast<int>(side)];
        std::queue<int> claimed;
        const auto claim = [&](int sector, int set) {
            if (owners[sector] == no_set) {
                owners[sector] = set;
                claimed.push(sector);
            }
        };
        // Whole sets go first, so that a viewer with a mistyped tag takes nothing from them.
        for (const bool whole : {true, false})
            for (const int set : indexes_of(sets)) {
                if (sets[set].downward.has_value() != whole)
                    continue;
                for (const int anchor : sets[set].level(side).anchors)
                    claim(map.sprites[anchor].sectnum, set);
                for (const build::SosViewer& viewer : sets[set].level(side).viewers)
                    claim(viewer.sector, set);
            }
        while (!claimed.empty()) {
            const int sector = claimed.front();
            claimed.pop();
            for (const int next : check_.shape.neighbours(sector))
                if (is_opening(next, side))
                    claim(next, owners[sector]);
        }
        claim_distant_openings(side, owners);
    }

    void claim_distant_openings(Side side, std::vector<int>& owners) const {
        for (const int sector : indexes_of(owners)) {
            if (owners[sector] != no_set || !is_opening(sector, side))
                continue;
            const auto set = std::ranges::find_if(
                sets, [&](const SosSet& one) { return opens_into_opening(sector, side, one); });
            if (set != sets.end())
                owners[sector] = set - sets.begin();
        }
    }

    const MapCheck& check_;
    std::array<std::vector<int>, 2> owners_;
};

// Checks the set, and returns where its findings begin.
std::size_t check_set(MapCheck& check, const SosReading& reading, int set,
                      const std::vector<int>& regions) {
    const std::size_t first = check.findings.size();
    check_sos_set(check, reading.dialect, reading.sets[set], reading.openings(set), regions);
    return first;
}

bool is_sound_in(MapCheck& check, const SosReading& reading, int tag,
                 const std::vector<int>& regions) {
    const auto set = std::ranges::find(reading.sets, tag, &SosSet::tag);
    if (set == reading.sets.end())
        return false;
    const std::size_t first = check_set(check, reading, set - reading.sets.begin(), regions);
    const bool sound = check.findings.size() == first;
    check.findings.erase(check.findings.begin() + first, check.findings.end());
    return sound;
}

void check_sets(MapCheck& check, const SosReading& own) {
    const std::vector<int> regions = regions_of(check);
    std::vector<SosReading> others;
    for (const SosDialect* dialect : all_sos_dialects())
        if (dialect != &own.dialect)
            others.emplace_back(check, *dialect);

    for (const int set : indexes_of(own.sets)) {
        const std::size_t first = check_set(check, own, set, regions);
        if (first == check.findings.size())
            continue;
        const auto home = std::ranges::find_if(others, [&](const SosReading& other) {
            return is_sound_in(check, other, own.sets[set].tag, regions);
        });
        if (home != others.end())
            for (Finding& finding : std::span(check.findings).subspan(first))
                finding.message +=
                    fmt::format(". The set is built for {} (--target {})", home->dialect.title,
                                target_of(home->dialect.port).name);
    }
}

void check_surface(MapCheck& check, const SosReading& reading, int sector, Side side) {
    const Surface& surface = check.map.sectors[sector].surface(side);
    const bool blends = surface.has(Surface::see_through);
    if ((!blends && surface.picnum != reading.dialect.opening_tile) || surface.has(Surface::sky) ||
        check.stays_shut(sector) || build::bunch_of(check.map, sector, side))
        return;
    const bool in_set = reading.owner(sector, side) != no_set;
    if (blends && surface.has(Surface::sloped) && !reading.dialect.see_through_slopes)
        check
            .report(see_through_slope, {the_sector(sector), the_surface(side)},
                    "has a sloped {} that is masked or translucent, which {} draws solid; use tile "
                    "{}, or make it flat",
                    name_of(side), reading.dialect.title, reading.dialect.opening_tile)
            .severity = warning_if(in_set);
    else if (!in_set)
        check
            .report(see_through_without_set, {the_sector(sector), the_surface(side)},
                    "has a see-through {} with nothing drawn behind it, so it smears; make it "
                    "solid, or add a set",
                    name_of(side))
            .severity = warning_if(!blends || surface.has(Surface::translucent));
    else if (!build::is_sos_opening(surface, reading.dialect) &&
             reading.has_opening(reading.owner(sector, side)))
        check
            .report(
                sos_glass_starts_no_view, {the_sector(sector), the_surface(side)},
                "has a see-through {} that starts no view in {}, so it smears unless tile {} is "
                "on the screen too; give it that tile",
                name_of(side), reading.dialect.title, reading.dialect.opening_tile)
            .severity = warning_if(surface.has(Surface::translucent));
}

void check_sos(MapCheck& check) {
    const SosDialect* dialect = sos_dialect(check.target);
    if (dialect == nullptr)
        return;
    const SosReading reading(check, *dialect);
    if (!reading.sets.empty())
        check_sets(check, reading);
    for (const int sector : indexes_of(check.map.sectors))
        for (const Side side : build::both_sides)
            check_surface(check, reading, sector, side);
}

constexpr const Rule* sos_rules[] = {
    &sos_anchor_missing,   &sos_anchor_repeated, &sos_anchors_level,      &sos_opening_missing,
    &sos_openings_differ,  &sos_heights_differ,  &sos_viewer_missing,     &sos_viewer_inactive,
    &sos_viewer_over_void, &sos_pushing_mixed,   &sos_pushed_twice,       &sos_glass_starts_no_view,
    &sos_levels_unlinked,  &see_through_slope,   &see_through_without_set};

} // namespace

const BuildChecks sos_checks{{"Build: sector over sector", sos_rules}, check_sos};

} // namespace mw::lint
