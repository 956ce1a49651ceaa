#include "play/doom/sight/exemptions.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr double focal_length = 160; // Of a screen 320 pixels wide.

// The flat that bleeds over a gap looks like the floor or ceiling beside it. A player notices only
// a gap that is this many units across, and this many pixels.
constexpr double least_bleed_size = 4;
constexpr double least_bleed_pixels = 8;

// The first textures of Doom II and of Doom, which are never drawn. Mappers put them on a step to
// keep an editor from filling it in.
constexpr std::string_view blank_textures[] = {"AASHITTY", "AASTINKY"};

constexpr int door_lip = 4; // What stays of a door that is open.

double length_of(const Map& map, const Exposure& at) {
    const auto [start, end] = segment_of(map, at.line);
    return length(end - start);
}

Vantage vantage_of_smear(const Map& map, Sightlines& sightlines, const Exposure& at) {
    const double area = at.extent().size() * length_of(map, at);
    return {.eyes = at.smearing_eyes(map),
            .furthest = focal_length * std::sqrt(area / least_smear_pixels),
            .must_smear = true,
            .held = sightlines.moving_with(at)};
}

Vantage vantage_of_bleed(const Map& map, const Exposure& at) {
    const double size = std::min<double>(at.extent().size(), length_of(map, at));
    return {.furthest = size < least_bleed_size ? 0 : size * focal_length / least_bleed_pixels};
}

} // namespace

Exemptions::Exemptions(const LinkedMap& linked, std::span<const Exposure> bare, const Play* play,
                       Sightlines& sightlines)
    : linked_(linked), map_(linked.map), play_(play), sightlines_(sightlines),
      can_scripts_move_(map_.special_set == SpecialSet::hexen && linked.is_scripted()),
      rims_{Rims(linked, Plane::floor), Rims(linked, Plane::ceiling)} {
    for (const Pose& pose : linked.poses)
        for (const auto& [sector, heights] : pose.moved)
            for (const Plane plane : {Plane::floor, Plane::ceiling})
                if (heights[plane] != map_.sectors[sector].heights[plane])
                    moving_.insert({sector, plane});
    for (const Linedef& line : map_.lines)
        if (linked.rules.draws_boom_effects &&
            effect_of_line(map_.special_set, line.special.number) == Effect::fake_planes)
            faked_tags_.insert(line.tag());
    for (const Exposure& at : bare)
        if (at.pose == nullptr && at.far_sector && is_meant_to_flood(at))
            ++flooded_faces_[rim_of(at)];
}

std::optional<Exemption> Exemptions::of(const Exposure& at) {
    if (!linked_.reach.sees(at.face()) ||
        (at.pose != nullptr && play_ != nullptr && !play_->comes_to(*at.pose)))
        return Exemption::out_of_sight;
    if (const auto exemption = trick_at(at))
        return exemption;
    if (cover_of(at) == Cover::solid)
        return Exemption::covered;
    if (!sightlines_.reach(at) || sightlines_.is_gone_before_it_is_seen(at))
        return Exemption::out_of_sight;
    if (smears(at) || sightlines_.is_gone_before_it_is_seen(at, door_lip))
        return std::nullopt;
    if (at.smearing_eyes(map_) == any_height)
        return Exemption::faint;
    if (cover_of(at) == Cover::see_through)
        return Exemption::covered;
    if (std::ranges::count(blank_textures, at.side_texture->texture.text()) > 0)
        return Exemption::marked;
    return sightlines_.reach(at, vantage_of_bleed(map_, at)) ? std::nullopt
                                                             : std::optional(Exemption::faint);
}

bool Exemptions::smears(const Exposure& at) {
    const Vantage vantage = vantage_of_smear(map_, sightlines_, at);
    return vantage.eyes.is_open() && sightlines_.reach(at, vantage) &&
           !sightlines_.is_gone_before_it_is_seen(at, door_lip);
}

Vantage Exemptions::vantage_of(const Exposure& at) {
    return smears(at) ? vantage_of_smear(map_, sightlines_, at) : vantage_of_bleed(map_, at);
}

Cover Exemptions::cover_of(const Exposure& at) {
    return at.far_sector ? middles_.cover(at.face(), at.near, at.far, at.extent()) : Cover::none;
}

bool Exemptions::outweigh_a_view(const Exposure& at) {
    const std::optional<Exemption> trick = trick_at(at);
    return trick == Exemption::fake_planes || trick == Exemption::scripted ||
           sightlines_.is_gone_before_it_is_seen(at, door_lip);
}

std::optional<Exemption> Exemptions::trick_at(const Exposure& at) const {
    if (!at.far_sector)
        return std::nullopt;
    if (is_faked(at.near_sector) || is_faked(*at.far_sector))
        return Exemption::fake_planes;
    if (is_scripted(at.near_sector) || is_scripted(*at.far_sector))
        return Exemption::scripted;
    if (at.pose == nullptr)
        return is_flat_trick(at) ? std::optional(Exemption::flat_trick) : std::nullopt;
    for (const int sector : {at.near_sector, *at.far_sector})
        if (!at.pose->moved.contains(sector) && moving_.contains({sector, at.plane()}))
            return Exemption::moves_too;
    return std::nullopt;
}

std::pair<Face, Plane> Exemptions::rim_of(const Exposure& at) const {
    return {rims_[static_cast<int>(at.plane())].rim_of(at.face()), at.plane()};
}

// Mappers also hide monsters in a pit that rises later, and let a sky spread over a ceiling's step.
bool Exemptions::is_meant_to_flood(const Exposure& at) const {
    const LumpName beyond = map_.sectors[*at.far_sector].flat(at.plane());
    return map_.sectors[at.near_sector].flat(at.plane()) == beyond || beyond == sky_flat ||
           moving_.contains({at.near_sector, at.plane()});
}

bool Exemptions::is_flat_trick(const Exposure& at) const {
    const auto flooded = flooded_faces_.find(rim_of(at));
    return flooded != flooded_faces_.end() &&
           flooded->second == rims_[static_cast<int>(at.plane())].count_faces(flooded->first.first);
}

bool Exemptions::is_scripted(int sector) const {
    return can_scripts_move_ && !map_.sectors[sector].tags.empty() &&
           !moving_.contains({sector, Plane::floor}) && !moving_.contains({sector, Plane::ceiling});
}

bool Exemptions::is_faked(int sector) const {
    return std::ranges::any_of(map_.sectors[sector].tags,
                               [&](int tag) { return faked_tags_.contains(tag); });
}

} // namespace mw::doom
