#include "play/doom/sight/exemptions.hpp"

#include <algorithm>

namespace mw::doom {

Exemptions::Exemptions(const LinkedMap& linked, std::span<const Exposure> bare, const Play* play,
                       Sightlines& sightlines)
    : linked_(linked), map_(linked.map), play_(play), sightlines_(sightlines),
      can_scripts_move_(map_.special_set == SpecialSet::hexen && linked.is_scripted()) {
    for (const Pose& pose : linked.poses)
        for (const auto& [sector, heights] : pose.moved)
            for (const Plane plane : {Plane::floor, Plane::ceiling})
                if (heights[plane] != map_.sectors[sector].heights[plane])
                    moving_.insert({sector, plane});
    for (const Linedef& line : map_.lines)
        if (linked.rules.draws_boom_effects &&
            effect_of_line(map_.special_set, line.special.number) == Effect::fake_planes)
            faked_tags_.insert(line.tag());
    count_outlines(bare);
}

std::optional<Exemption> Exemptions::of(const Exposure& at) {
    if (!linked_.reach.sees(at.face()) ||
        (at.pose != nullptr && play_ != nullptr && !play_->comes_to(*at.pose)))
        return Exemption::out_of_sight;
    if (const auto exemption = trick_at(at))
        return exemption;
    return sightlines_.reach(at) ? std::nullopt : std::optional(Exemption::out_of_sight);
}

bool Exemptions::outweigh_a_view(const Exposure& at) {
    const std::optional<Exemption> trick = trick_at(at);
    return trick == Exemption::fake_planes || trick == Exemption::scripted ||
           sightlines_.is_gone_before_it_is_seen(at);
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
    return {linked_.reach.areas().outline_of(at.face()), at.plane()};
}

void Exemptions::count_outlines(std::span<const Exposure> bare) {
    faces_.resize(2 * map_.lines.size());
    for (Face face = 0; face < std::ssize(faces_); ++face)
        ++faces_[linked_.reach.areas().outline_of(face)];
    for (const Exposure& at : bare)
        if (at.pose == nullptr && at.far_sector && is_meant_to_flood(at))
            ++flooded_faces_[rim_of(at)];
}

// Mappers also hide monsters in a pit that rises later, and let a sky spread over a ceiling's step.
bool Exemptions::is_meant_to_flood(const Exposure& at) const {
    const LumpName beyond = map_.sectors[*at.far_sector].flat(at.plane());
    return map_.sectors[at.near_sector].flat(at.plane()) == beyond || beyond == sky_flat ||
           moving_.contains({at.near_sector, at.plane()});
}

bool Exemptions::is_flat_trick(const Exposure& at) const {
    const auto flooded = flooded_faces_.find(rim_of(at));
    return flooded != flooded_faces_.end() && flooded->second == faces_[rim_of(at).first];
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
