#include "lint/rules/doom/sightlines.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"
#include "play/doom/mod_rules.hpp"
#include "play/doom/play.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr Rule missing_texture{
    "missing-texture", Severity::warning, "A wall that shows has no texture.",
    "The player sees a smear of earlier frames, or the flat behind spreads over the gap. Mappers "
    "do that on purpose where no player can stand to see it, all round a pit or ledge that has the "
    "flat of its surroundings, and beside fake floors. Each of those cases gives one note for the "
    "whole map."};

constexpr Rule missing_texture_after_move{
    "missing-texture-after-move", Severity::warning,
    "A door, lift or other mover will expose a wall that has no texture.",
    "The editor shows nothing wrong, because the wall has no height until the sector moves. Give "
    "it a texture. It is a note where the sector on the other side has a mover of its own, and in "
    "the cases that missing-texture lists."};

enum class Exemption { out_of_sight, flat_trick, fake_planes, moves_too };

constexpr std::string_view exemption_texts[] = {
    "but no player can look there",
    "but it is so all round a pit or ledge, which the flat then hides",
    "but it is beside a fake floor or ceiling, which may hide it",
    "but the sector on the other side may move with it"};

std::vector<Exposure> find_bare_walls(const MapCheck& check) {
    std::vector<Exposure> bare;
    for_each_exposure(check, [&](const Exposure& at) {
        if (!at.is_masked() && check.textures.means_nothing(at.side_texture->texture))
            bare.push_back(at);
        return true; // No move changes a texture, so the first look settles it.
    });
    return bare;
}

// Empty unless the model of play knows all who come into the map.
AreaSet areas_played_in(MapCheck& check) {
    AreaSet entered;
    if (!doubt_of_play(check.map, check.found))
        check.ask_play([&](const Play& play) {
            AreaSet areas = play.entered();
            const auto is_among_them = [&](const Thing* start) {
                const std::optional<Face> area = play.play_map().area_at(start->position);
                return area && areas[*area];
            };
            if (!play.by_skills().empty() &&
                std::ranges::all_of(starts_of(check.map), is_among_them))
                entered = std::move(areas);
        });
    return entered;
}

// Tells the walls that are bare on purpose.
class Exemptions {
public:
    Exemptions(MapCheck& check, std::span<const Exposure> bare)
        : check_(check), map_(check.map), sightlines_(check, areas_played_in(check)) {
        for (const Pose& pose : check.poses)
            for (const auto& [sector, heights] : pose.moved)
                for (const Plane plane : {Plane::floor, Plane::ceiling})
                    if (heights[plane] != map_.sectors[sector].heights[plane])
                        moving_.insert({sector, plane});
        for (const Linedef& line : map_.lines)
            if (check.rules.draws_boom_effects &&
                effect_of_line(map_.special_set, line.special.number) == Effect::fake_planes)
                faked_tags_.insert(line.tag());
        count_outlines(bare);
    }

    std::optional<Exemption> of(const Exposure& at) {
        if (!check_.reach.sees(at.face()))
            return Exemption::out_of_sight;
        if (const auto exemption = trick_at(at))
            return exemption;
        return sightlines_.reach(at) ? std::nullopt : std::optional(Exemption::out_of_sight);
    }

    bool ran_out() const { return sightlines_.ran_out(); }

private:
    std::optional<Exemption> trick_at(const Exposure& at) const {
        if (!at.far_sector)
            return std::nullopt;
        if (is_faked(at.near_sector) || is_faked(*at.far_sector))
            return Exemption::fake_planes;
        if (at.pose == nullptr)
            return is_flat_trick(at) ? std::optional(Exemption::flat_trick) : std::nullopt;
        for (const int sector : {at.near_sector, *at.far_sector})
            if (!at.pose->moved.contains(sector) && moving_.contains({sector, at.plane()}))
                return Exemption::moves_too;
        return std::nullopt;
    }

    std::pair<Face, Plane> rim_of(const Exposure& at) const {
        return {check_.reach.areas().outline_of(at.face()), at.plane()};
    }

    void count_outlines(std::span<const Exposure> bare) {
        faces_.resize(2 * map_.lines.size());
        for (Face face = 0; face < std::ssize(faces_); ++face)
            ++faces_[check_.reach.areas().outline_of(face)];
        for (const Exposure& at : bare)
            if (at.pose == nullptr && at.far_sector &&
                map_.sectors[at.near_sector].flat(at.plane()) ==
                    map_.sectors[*at.far_sector].flat(at.plane()))
                ++flooded_faces_[rim_of(at)];
    }

    bool is_flat_trick(const Exposure& at) const {
        const auto flooded = flooded_faces_.find(rim_of(at));
        return flooded != flooded_faces_.end() && flooded->second == faces_[rim_of(at).first];
    }

    bool is_faked(int sector) const {
        return std::ranges::any_of(map_.sectors[sector].tags,
                                   [&](int tag) { return faked_tags_.contains(tag); });
    }

    const MapCheck& check_;
    const Map& map_;
    Sightlines sightlines_;
    std::set<std::pair<int, Plane>> moving_;
    std::set<int> faked_tags_;
    std::vector<int> faces_;                              // How many each outline has.
    std::map<std::pair<Face, Plane>, int> flooded_faces_; // Those that one flat spreads over.
};

void report_bare(MapCheck& check, std::span<const Exposure* const> walls,
                 std::optional<Exemption> exemption) {
    const Exposure& first = *walls[0];
    std::vector<int> lines;
    for (const Exposure* at : walls)
        if (lines.empty() || lines.back() != at->line)
            lines.push_back(at->line);
    Finding& finding = check.report(
        first.pose != nullptr ? missing_texture_after_move : missing_texture, MapObject::line,
        lines, "has no {} texture on its {} side, and shows {} of bare wall{}{} {}",
        name_of(first.part), first.side == 0 ? "front" : "back",
        counted(first.extent().size(), "unit"), first.occasion(), exemption ? ',' : ';',
        exemption ? exemption_texts[static_cast<int>(*exemption)] : "give it one");
    finding.objects.push_back(object("sidedef", check.map.lines[first.line].sides[first.side]));
    finding.objects.push_back(object("sector", first.near_sector));
    finding.objects.push_back(object("part", name_of(first.part)));
    if (exemption)
        finding.severity = Severity::note;
}

// One finding for each part that is bare in one sector or after one move, and one for each
// exemption.
void check_bare_walls(MapCheck& check) {
    const std::vector<Exposure> bare = find_bare_walls(check);
    if (bare.empty())
        return;
    Exemptions exemptions(check, bare);
    std::map<std::tuple<const Pose*, int, Part>, std::vector<const Exposure*>> faults;
    std::map<std::pair<Exemption, bool>, std::vector<const Exposure*>> notes;
    for (const Exposure& at : bare) {
        if (const auto exemption = exemptions.of(at))
            notes[{*exemption, at.pose != nullptr}].push_back(&at);
        else
            faults[{at.pose, at.pose != nullptr ? 0 : at.near_sector, at.part}].push_back(&at);
    }
    for (const auto& [key, walls] : faults)
        report_bare(check, walls, std::nullopt);
    for (const auto& [key, walls] : notes)
        report_bare(check, walls, key.first);
    if (exemptions.ran_out())
        check.findings.push_back(cut_short(check.found.origin, "sight-lines",
                                           "the map has too many lines of sight to follow, so the "
                                           "remaining bare walls count as seen"));
}

constexpr const Rule* bare_wall_rules[] = {&missing_texture, &missing_texture_after_move};

} // namespace

const Checks bare_wall_checks{{"Doom: missing textures", bare_wall_rules}, check_bare_walls};

} // namespace mw::doom
