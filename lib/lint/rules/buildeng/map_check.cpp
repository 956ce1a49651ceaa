#include "lint/rules/buildeng/map_check.hpp"

#include "buildeng/duke_sprites.hpp"
#include "buildeng/tror.hpp"
#include "game/buildeng/duke/planes.hpp"
#include "target/buildeng/games.hpp"

namespace mw::lint {
namespace {

std::vector<bool> sectors_in_use(const build::MapShape& shape) {
    const build::Map& map = shape.map();
    std::vector<bool> in_use(map.sectors.size());
    std::vector<int> waiting;
    const auto enter = [&](int sector) {
        if (map.has_sector(sector) && !in_use[sector]) {
            in_use[sector] = true;
            waiting.push_back(sector);
        }
    };
    enter(map.start.sectnum);
    enter(shape.sector_at(build::to_vec(map.start.position)).value_or(-1));
    for (const build::Sprite& sprite : map.sprites)
        enter(sprite.sectnum);
    for (const build::Bunch& bunch : build::find_bunches(map))
        for (const build::Side side : build::both_sides)
            std::ranges::for_each(bunch.sectors(side), enter);
    while (!waiting.empty()) {
        const int sector = waiting.back();
        waiting.pop_back();
        for (const int wall : shape.walls(sector))
            enter(map.walls[wall].nextsector);
    }
    return in_use;
}

} // namespace

std::string coordinates(Vec2 point) {
    return fmt::format("({}, {})", std::llround(point.x), std::llround(point.y));
}

std::string as_more_do(const Objects& culprits) {
    const std::size_t more = culprits.size() - 1;
    return more == 0 ? "" : fmt::format(" (as {} more {})", more, more == 1 ? "does" : "do");
}

MapCheck::MapCheck(const build::Map& checked, const Origin& file, const MapContext& checked_for)
    : map(checked), game(checked_for), target(*game.target), limits(build_limits(target)),
      has_duke_tags(build_game(target).has_duke_tags), origin(file), shape(map),
      in_use_(sectors_in_use(shape)), effector_kinds_(map.sectors.size()) {
    if (!has_duke_tags)
        return;
    for (const int index : indexes_of(map.sprites)) {
        const build::Sprite& sprite = map.sprites[index];
        if (sprite.picnum != duke::tile::effector || !acts(sprite))
            continue;
        effectors.push_back(index);
        auto& kinds = effector_kinds_[sprite.sectnum];
        if (in_table(sprite.lotag, kinds.size()))
            kinds.set(sprite.lotag);
    }
}

bool MapCheck::acts(const build::Sprite& sprite) const {
    return map.has_sector(sprite.sectnum) &&
           (!build::is_left_as_prop(sprite) || build::is_stood_up(sprite, duke_code(target)));
}

bool MapCheck::keeps_status(const build::Sprite& sprite, int status) const {
    return sprite.statnum == status && map.has_sector(sprite.sectnum) &&
           duke_role(sprite.picnum) == nullptr;
}

const build::Sector& MapCheck::at_rest(int sector) const {
    if (!has_duke_tags)
        return map.sectors[sector];
    return at_rest_
        .get(
            [&] { return build::with_planes_at_rest(map, std::bind_front(&MapCheck::acts, this)); })
        .sectors[sector];
}

bool MapCheck::travels(int sector) const {
    const auto moves = [&](int lotag) {
        return lotag != duke::se::earthquake && has_effector(sector, lotag);
    };
    return has_duke_tags && (std::ranges::any_of(corner_movers, moves) || moves(duke::se::bridge) ||
                             is_any_of(duke::sector_type(map.sectors[sector].lotag),
                                       {duke::st::star_door, duke::st::split_star_door}));
}

bool MapCheck::may_change(int sector) const {
    const int lotag = map.sectors[sector].lotag;
    if (!has_duke_tags)
        return lotag != 0;
    constexpr int height_movers[] = {
        duke::se::earthquake,  duke::se::blast_hole,   duke::se::warp_lift, duke::se::stepped_mover,
        duke::se::shutter,     duke::se::drop_floor,   duke::se::tooth,     duke::se::piston,
        duke::se::floor_mover, duke::se::ceiling_mover};
    return duke::is_operable(duke::sector_type(lotag)) || travels(sector) ||
           std::ranges::any_of(height_movers, [&](int se) { return has_effector(sector, se); });
}

bool MapCheck::stays_shut(int sector) const {
    const build::Sector& s = map.sectors[sector];
    return s.ceiling.z >= s.floor.z && !s.ceiling.has(build::Surface::sloped) &&
           !s.floor.has(build::Surface::sloped) && !may_change(sector);
}

std::optional<Vec2> MapCheck::position_of(const Object& culprit) const {
    if (culprit.kind == "sprite")
        return build::to_vec(map.sprites[index_of(culprit)].position);
    if (culprit.kind == "wall")
        return shape.segment(index_of(culprit)).at(0.5);
    const Bounds& bounds = shape.bounds(index_of(culprit));
    return bounds.empty() ? std::nullopt : std::optional(bounds.centre());
}

Objects MapCheck::by_place(Objects culprits) const {
    std::ranges::stable_sort(culprits, {}, [&](const Object& culprit) {
        const Vec2 at = position_of(culprit).value_or(Vec2{});
        return std::pair(at.y, at.x);
    });
    return culprits;
}

Objects MapCheck::sprites_by_place(std::span<const int> sprites) const {
    Objects culprits;
    for (const int sprite : sprites)
        culprits.push_back(the_sprite(sprite));
    return by_place(std::move(culprits));
}

std::string MapCheck::sprite_kind(const build::Sprite& sprite) const {
    if (has_duke_tags && sprite.picnum == duke::tile::effector)
        return fmt::format(" (SE {}, tag {})", sprite.lotag, sprite.hitag);
    return fmt::format(" (tile {})", sprite.picnum);
}

Finding& MapCheck::report_over(const Rule& rule, std::string_view limit, std::size_t count,
                               std::string message) {
    return findings.emplace_back(Finding{.rule = &rule,
                                         .origin = origin,
                                         .message = std::move(message),
                                         .objects = {object("limit", limit)},
                                         .amount = count});
}

Finding& MapCheck::add(const Rule& rule, const Objects& culprits, const std::string& predicate) {
    if (culprits.empty())
        return findings.emplace_back(Finding{&rule, origin, predicate});

    Finding finding{.rule = &rule, .origin = origin, .objects = culprits};
    const Object& subject = culprits.front();
    if (subject.kind != "sector") {
        const int home = subject.kind == "wall" ? shape.owners()[index_of(subject)]
                                                : map.sprites[index_of(subject)].sectnum;
        if (map.has_sector(home))
            finding.objects.push_back(object("sector", home));
    }

    std::string detail;
    if (subject.kind == "sprite")
        detail = sprite_kind(map.sprites[index_of(subject)]);
    if (const auto at = position_of(subject)) {
        finding.map_position = {std::round(at->x), std::round(at->y)};
        detail += " at " + coordinates(*at);
    }
    finding.message = fmt::format("{} {}{} {}", subject.kind, index_of(subject), detail, predicate);
    return findings.emplace_back(std::move(finding));
}

} // namespace mw::lint
