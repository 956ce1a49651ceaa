#pragma once

#include "base/lazy.hpp"
#include "base/severity.hpp"
#include "buildeng/map_shape.hpp"
#include "lint/build_map.hpp"
#include "target/buildeng/duke_tiles.hpp"
#include "target/buildeng/limits.hpp"

#include <bitset>

namespace mw::lint {

inline constexpr double player_radius = 164;

using Objects = std::vector<Object>;

// Their indexes must be in range.
inline Object the_sector(int index) {
    return object("sector", index);
}
inline Object the_wall(int index) {
    return object("wall", index);
}
inline Object the_sprite(int index) {
    return object("sprite", index);
}
// One of those three, for a loop over the whole map that should make no object until it needs one.
using MakePart = Object (*)(int index);

inline int index_of(const Object& part) {
    return static_cast<int>(std::get<std::int64_t>(part.id));
}

inline Objects with(Objects objects, Object one_more) {
    objects.push_back(std::move(one_more));
    return objects;
}

template <typename Items>
build::IndexRange indexes_of(const Items& items) {
    return {0, static_cast<int>(items.size())};
}

constexpr bool in_table(int index, int size) {
    return index >= 0 && index < size;
}

template <typename Values>
constexpr bool is_among(int value, const Values& values) {
    return std::ranges::find(values, value) != std::end(values);
}

constexpr bool is_any_of(int value, std::initializer_list<int> values) {
    return is_among(value, values);
}

constexpr std::string_view name_of(build::Side side) {
    return side == build::Side::floor ? "floor" : "ceiling";
}

inline Object the_surface(build::Side side) {
    return object("surface", name_of(side));
}

// "(1024, -512)".
std::string coordinates(Vec2 point);

// " (as 3 more do)" for four culprits, and nothing for one.
std::string as_more_do(const Objects& culprits);

// One map under examination: what the rules know of it, and what they have found.
class MapCheck {
public:
    MapCheck(const build::Map& checked, const Origin& file, const MapContext& checked_for);

    // Adds a finding. The first culprit, a sector, wall or sprite, gives it its position and is the
    // subject of the message: "wall 12 at (0, 512) " goes before `predicate`. With no culprits,
    // that is the whole message.
    template <typename... Args>
    Finding& report(const Rule& rule, const Objects& culprits,
                    fmt::format_string<Args...> predicate, const Args&... args) {
        return add(rule, culprits, fmt::vformat(predicate, fmt::make_format_args(args...)));
    }
    // The same for a map with more of something than `limit` allows.
    Finding& report_over(const Rule& rule, std::string_view limit, std::size_t count,
                         std::string message);
    // Puts equal culprits in an order that renumbering does not change, for the sake of baselines.
    Objects by_place(Objects culprits) const;
    Objects sprites_by_place(std::span<const int> sprites) const;

    // Whether Duke3D gives this sprite its tile's behaviour. An aligned one may be left as a prop.
    bool acts(const build::Sprite& sprite) const;
    // Whether it was saved in that status list, and nothing moves it out as it spawns.
    bool keeps_status(const build::Sprite& sprite, int status) const;
    bool has_effector(int sector, int lotag) const { return effector_kinds_[sector][lotag]; }
    // With its floor and ceiling where the game has put them when the level starts.
    const build::Sector& at_rest(int sector) const;
    // Whether the game is known to move the sector's corners.
    bool travels(int sector) const;
    // Whether its shape or heights may be other than stored by the time that it is seen.
    bool may_change(int sector) const;
    // Whether there is no room between its floor and ceiling, and never will be.
    bool stays_shut(int sector) const;
    // Whether walls lead to it from the start or from a sprite. Editors leave scraps that are not.
    bool in_use(int sector) const { return in_use_[sector]; }

    const build::Map& map;
    const MapContext& game;
    const Target& target;
    const BuildLimits& limits;
    const bool has_duke_tags;
    const Origin& origin;
    const build::MapShape shape;
    std::vector<int> effectors; // Duke3D's that act.
    Findings findings;

private:
    Finding& add(const Rule& rule, const Objects& culprits, const std::string& predicate);
    std::optional<Vec2> position_of(const Object& culprit) const;
    std::string sprite_kind(const build::Sprite& sprite) const;

    Lazy<build::Map> at_rest_;
    std::vector<bool> in_use_;
    std::vector<std::bitset<64>> effector_kinds_; // By sector, then lotag.
};

// The effectors that store their sector's corners in the game's table of moving points.
inline constexpr int corner_movers[] = {
    duke::se::rotator,    duke::se::earthquake,   duke::se::boss_vehicle, duke::se::subway_engine,
    duke::se::swing_door, duke::se::subway_car,   duke::se::slide_door,   duke::se::reactor,
    duke::se::escalator,  duke::se::two_way_train};

} // namespace mw::lint
