#include "buildeng/sos_sets.hpp"

#include "buildeng/duke_sprites.hpp"

#include <algorithm>
#include <map>

namespace mw::build {
namespace {

// A marker's type, or nothing for any other sprite.
std::optional<int> marker_type(const Map& map, const Sprite& sprite, const SosDialect& dialect) {
    if (sprite.picnum != dialect.marker_tile || !map.has_sector(sprite.sectnum))
        return std::nullopt;
    return dialect.type_in_hitag ? sprite.hitag : sprite.lotag;
}

bool may_start_view(const Sprite& viewer, const SosDialect& dialect) {
    return viewer.ang == dialect.required_angle.value_or(viewer.ang) &&
           viewer.ang != dialect.disabling_angle &&
           !(dialect.aligned_viewers_are_props && is_left_as_prop(viewer));
}

// The first two anchors form the pair, whatever their types. Any more count as upper ones.
void assign_anchors_by_height(const Map& map, SosSet& set) {
    std::vector<int>& anchors = set.upper.anchors;
    if (anchors.size() + set.lower.anchors.size() < 2)
        return;
    anchors.insert(anchors.end(), set.lower.anchors.begin(), set.lower.anchors.end());
    std::ranges::sort(anchors);
    const auto rank = [&](int sprite) {
        return std::pair(distance_from_floor(map, sprite), map.sprites[sprite].lotag);
    };
    const auto lower = anchors.begin() + (rank(anchors[0]) <= rank(anchors[1]) ? 1 : 0);
    set.lower.anchors = {*lower};
    anchors.erase(lower);
}

double match_height(const Map& map, const Sprite& anchor, Side side, SosHeights heights) {
    if (heights == SosHeights::as_built)
        return 0;
    if (heights == SosHeights::surfaces_or_own_z && anchor.ang >= full_turn / 2)
        return anchor.z;
    return map.sectors[anchor.sectnum].surface(side).z;
}

std::optional<SosOffset> offset_between_anchors(const Map& map, const SosSet& set,
                                                SosHeights heights) {
    if (set.upper.anchors.empty() || set.lower.anchors.empty())
        return std::nullopt;
    const Sprite& upper = map.sprites[set.upper.anchors.front()];
    const Sprite& lower = map.sprites[set.lower.anchors.front()];
    return SosOffset{to_vec(lower.position) - to_vec(upper.position),
                     match_height(map, lower, Side::ceiling, heights) -
                         match_height(map, upper, Side::floor, heights)};
}

} // namespace

std::vector<SosSet> find_sos_sets(const Map& map, const SosDialect& dialect) {
    std::map<int, SosSet> by_tag;
    for (int index = 0; index < std::ssize(map.sprites); ++index) {
        const Sprite& sprite = map.sprites[index];
        const auto type = marker_type(map, sprite, dialect);
        if (!type)
            continue;
        const int tag = dialect.type_in_hitag ? sprite.lotag : sprite.hitag;
        const auto kind = std::ranges::find(dialect.viewers, *type, &SosViewerKind::type);
        if (type == dialect.upper_anchor) {
            by_tag[tag].upper.anchors.push_back(index);
        } else if (type == dialect.lower_anchor) {
            by_tag[tag].lower.anchors.push_back(index);
        } else if (kind != dialect.viewers.end()) {
            SosSet& set = by_tag[tag];
            (kind->level == SosLevelName::upper ? set.upper : set.lower)
                .viewers.push_back({index, sprite.sectnum, &*kind,
                                    kind->starts_view && may_start_view(sprite, dialect)});
        }
    }

    std::vector<SosSet> sets;
    for (auto& [tag, set] : by_tag) {
        set.tag = tag;
        if (dialect.anchors_by_height)
            assign_anchors_by_height(map, set);
        set.downward = offset_between_anchors(map, set, dialect.heights);
        sets.push_back(std::move(set));
    }
    return sets;
}

std::vector<int> sos_exempt_sectors(const Map& map, const SosDialect& dialect) {
    std::vector<int> sectors;
    for (const Sprite& sprite : map.sprites)
        if (dialect.pushes_all_but && marker_type(map, sprite, dialect) == dialect.pushes_all_but)
            sectors.push_back(sprite.sectnum);
    return sectors;
}

bool is_sos_opening(const Surface& surface, const SosDialect& dialect) {
    return dialect.is_opening_tile(surface.picnum) ||
           (dialect.see_through_flats_open && surface.has(Surface::see_through));
}

double distance_from_floor(const Map& map, int sprite) {
    const Sprite& s = map.sprites[sprite];
    return std::abs(double(map.sectors[s.sectnum].floor.z) - s.z);
}

} // namespace mw::build
