#include "game/doom/level.hpp"

#include "game/doom/level_order.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw::doom {
namespace {

// MBF takes the side's x offset, as a 16.16 number, for an angle.
Sky transferred_sky(const SideTexture& panel, bool is_flipped) {
    constexpr int rows_above = 28;
    return {panel.texture, static_cast<int>(panel.offset.y) - rows_above, panel.offset.x / 0x1p16,
            is_flipped};
}

} // namespace

Level::Level(const FoundMap& found, const Art& art, bool with_things)
    : art_(art), rules_(art.mod().rules().maps), map_(read_map(found)),
      tree_(nodes_of(found.lumps, map_)), skies_{{sky_of(*found.mod, found.name)}},
      translucent_(map_.lines.size()), undrawn_(map_.udmf_effects) {
    if (rules_.mends_lines)
        straighten_segs(tree_, map_);
    copy_sectors();
    note_faces();
    if (rules_.draws_boom_effects || map_.format != MapFormat::doom)
        apply_line_effects();
    for (DrawnSector& drawn : sectors_)
        assign_keys(drawn);
    if (with_things)
        place_things();
    if (art.mod().textures().rules().loading.mixes_walls_and_flats)
        follow_zdoom_textures();
    for (const Thing& one : map_.things)
        if (const Effect effect = effect_of_thing(one.type); effect != Effect::none)
            undrawn_.insert(effect);
}

void Level::copy_sectors() {
    sectors_.reserve(map_.sectors.size());
    for (const Sector& sector : map_.sectors) {
        const auto look = [&](Plane plane) {
            return DrawnPlane{sector.heights[plane], sector.flat(plane), sector.light,
                              sector.flat(plane) == sky_flat ? 0 : -1};
        };
        sectors_.push_back({look(Plane::floor), look(Plane::ceiling), sector.light});
    }
}

void Level::note_faces() {
    const TextureSet& textures = art_.mod().textures();
    faces_.reserve(tree_.segs.size());
    for (const Seg& seg : tree_.segs) {
        const Linedef& line = map_.lines[seg.line];
        SegFace& face = faces_.emplace_back();
        if (line.has(Linedef::two_sided) || rules_.ignores_two_sided_flag)
            face.far_sector = map_.sector_beside(line, 1 - seg.side).value_or(-1);
        for (const Part part : all_parts) {
            const LumpName name = map_.sides[line.sides[seg.side]][part].texture;
            face.is_named[static_cast<int>(part)] = name != "-";
            face.is_bare[static_cast<int>(part)] = textures.means_nothing(name);
        }
    }
}

void Level::apply_line_effects() {
    // Of the lines that give one effect to one tag, the last counts.
    std::map<std::pair<Effect, int>, const Linedef*> sources;
    for (const Linedef& line : map_.lines) {
        const Effect effect = effect_of_line(map_.special_set, line.special.number);
        if (!is_drawn(effect))
            undrawn_.insert(effect);
        else if (effect != Effect::none && map_.is_sound(line))
            sources[{effect, line.tag()}] = &line;
    }
    const std::vector untagged{0}; // Which is how a map changes its own sky.
    for (std::size_t sector = 0; sector < sectors_.size(); ++sector)
        for (const std::vector<int>& tags = map_.sectors[sector].tags;
             const int tag : tags.empty() ? untagged : tags)
            for (const Effect effect : {Effect::floor_light, Effect::ceiling_light,
                                        Effect::fake_planes, Effect::sky, Effect::flipped_sky})
                if (const auto found = sources.find({effect, tag}); found != sources.end())
                    apply_to_sector(effect, *found->second, sectors_[sector]);
    for (std::size_t index = 0; index < map_.lines.size(); ++index) {
        const Linedef& line = map_.lines[index];
        translucent_[index] =
            line.tag() != 0
                ? sources.contains({Effect::translucency, line.tag()})
                : effect_of_line(map_.special_set, line.special.number) == Effect::translucency;
    }
}

void Level::apply_to_sector(Effect effect, const Linedef& line, DrawnSector& drawn) {
    const Sidedef& side = map_.sides[line.sides[0]];
    const Sector& model = map_.sectors[side.sector];
    if (effect == Effect::floor_light) {
        drawn.floor.light = model.light;
    } else if (effect == Effect::ceiling_light) {
        drawn.ceiling.light = model.light;
    } else if (effect == Effect::fake_planes) {
        drawn.floor.height = model.heights.floor;
        drawn.ceiling.height = model.heights.ceiling;
    } else {
        const Sky sky = transferred_sky(side[Part::upper], effect == Effect::flipped_sky);
        if (skies_.back() != sky)
            skies_.push_back(sky);
        for (DrawnPlane* plane : {&drawn.floor, &drawn.ceiling})
            if (plane->is_sky())
                plane->sky = static_cast<int>(skies_.size()) - 1;
    }
}

void Level::assign_keys(DrawnSector& drawn) {
    for (DrawnPlane* plane : {&drawn.floor, &drawn.ceiling}) {
        // A sky looks the same at any height and in any light.
        const DrawnPlane look = plane->is_sky() ? DrawnPlane{.sky = plane->sky} : *plane;
        plane->key =
            keys_.try_emplace({look.height, look.flat.bits(), look.light, look.sky}, keys_.size())
                .first->second;
    }
}

void Level::move(int sector, Heights to) {
    const Heights from = std::exchange(map_.sectors[sector].heights, to);
    DrawnSector& drawn = sectors_[sector];
    if (drawn.heights() == from) { // Fake planes stay with their model.
        drawn.floor.height = to.floor;
        drawn.ceiling.height = to.ceiling;
        assign_keys(drawn);
    }
    for (PlacedThing& placed : drawn.things)
        placed.z += placed.kind->has(ThingFlag::spawn_ceiling) ? to.ceiling - from.ceiling
                                                               : to.floor - from.floor;
}

void Level::place_things() {
    const ThingKinds& kinds = art_.mod().things();
    for (const Thing& one : map_.things) {
        if (!one.in_single_player || (one.skills & Thing::hard) == 0)
            continue;
        const ThingKind* kind = kinds.find(one.type);
        if (kind == nullptr && effect_of_thing(one.type) == Effect::none && !is_marker(one.type))
            unknown_types_.insert(one.type);
        const Subsector* subsector = tree_.subsector_at(one.position);
        if (kind == nullptr || kind->frame.empty() || subsector == nullptr)
            continue;
        const Heights heights = map_.sectors[subsector->sector].heights;
        const int z = kind->has(ThingFlag::spawn_ceiling)
                          ? heights.ceiling - kind->height - one.height
                          : heights.floor + one.height;
        sectors_[subsector->sector].things.push_back({one.position, z, one.spawn_angle() / 360.0,
                                                      kind, &art_.sprite(kind->frame.c_str()),
                                                      static_cast<int>(&one - map_.things.data())});
    }
}

// Textures are drawn with one pixel to a map unit, but offsets count their own pixels.
void Level::follow_zdoom_textures() {
    const TextureSet& set = art_.mod().textures();
    std::unordered_set<const Texture*> used;
    for (Sidedef& side : map_.sides)
        for (SideTexture& part : side.textures) {
            const Texture* texture =
                part.texture == "-" ? nullptr : set.find(Surface::wall, part.texture);
            used.insert(texture);
            if (texture != nullptr && !texture->pans_in_map_units())
                part.offset = {part.offset.x / std::abs(texture->scale().x),
                               part.offset.y / std::abs(texture->scale().y)};
        }
    for (const Sector& sector : map_.sectors)
        for (const Plane plane : {Plane::floor, Plane::ceiling})
            used.insert(set.find(Surface::flat, sector.flat(plane)));
    used.erase(nullptr);
    for (const Texture* texture : used)
        for_each_picture(*texture, [&](const Lump& picture) {
            if (picture_header(picture).format == PictureFormat::undrawn)
                undrawn_.insert(Effect::other_picture_formats);
        });
}

int Level::eye_height(int sector) const {

    constexpr int headroom = 4;
    const Heights heights = map_.sectors[sector].heights;
    return std::min(heights.floor + player::eye_height, heights.ceiling - headroom);
}

} // namespace mw::doom
