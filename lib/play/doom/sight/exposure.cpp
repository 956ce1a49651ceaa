#include "play/doom/sight/exposure.hpp"

#include "play/doom/sight/slopes.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

class ExposureScan {
public:
    ExposureScan(const LinkedMap& linked, const std::function<bool(const Exposure&)>& is_faulty)
        : map_(linked.map), is_faulty_(is_faulty), settled_(2 * map_.lines.size()),
          slopes_(sloped_planes(linked)) {}

    void visit_line(int index, const Pose* pose) {
        const Linedef& line = map_.lines[index];
        for (const int side : {0, 1}) {
            const std::optional<int> near = map_.sector_beside(line, side);
            const std::optional<int> far = map_.sector_beside(line, 1 - side);
            if (!near || (!far && line.sides[1 - side] != no_side))
                continue;
            Exposure at{index,
                        side,
                        {},
                        nullptr,
                        pose,
                        *near,
                        far,
                        heights_of(*near, pose),
                        heights_of(far.value_or(*near), pose)};
            at.is_between_skies = far && map_.sectors[*near].ceiling_flat == sky_flat &&
                                  map_.sectors[*far].ceiling_flat == sky_flat;
            for (const Part part : all_parts) {
                at.part = part;
                at.side_texture = &map_.sides[line.sides[side]][part];
                bool& is_settled = settled_[at.face()][static_cast<int>(part)];
                is_settled = is_settled || (shows(at) && is_faulty_(at));
            }
        }
    }

private:
    Heights heights_of(int sector, const Pose* pose) const {
        if (pose != nullptr)
            if (const auto moved = pose->moved.find(sector); moved != pose->moved.end())
                return moved->second;
        return map_.sectors[sector].heights;
    }

    bool shows(const Exposure& at) const {
        if (!at.extent().is_open())
            return false;
        if (at.part == Part::middle)
            return true;
        const auto is_sky = [&](int sector) {
            return map_.sectors[sector].flat(at.plane()) == sky_flat;
        };
        // Where a plane slopes, its stored height says nothing of the wall.
        const auto slopes = [&](int sector) { return slopes_.contains({sector, at.plane()}); };
        return !(is_sky(at.near_sector) && is_sky(*at.far_sector)) && !slopes(at.near_sector) &&
               !slopes(*at.far_sector);
    }

    const Map& map_;
    const std::function<bool(const Exposure&)>& is_faulty_;
    std::vector<std::array<bool, 3>> settled_; // By face, then part.
    std::set<std::pair<int, Plane>> slopes_;
};

} // namespace

Heights Exposure::extent() const {
    if (!far_sector)
        return part == Part::middle ? near : Heights();
    if (part == Part::upper)
        return {std::max(far.ceiling, near.floor), near.ceiling};
    if (part == Part::lower)
        return {near.floor,
                std::min({far.floor, near.ceiling, is_between_skies ? far.ceiling : far.floor})};
    return near.shared_with(far);
}

Heights Exposure::smearing_eyes(const Map& map) const {
    if (!far_sector || far.ceiling <= near.floor || far.floor >= near.ceiling)
        return any_height;
    if (part == Part::lower)
        return {any_height.floor, far.floor};
    // A sky is drawn from above too.
    const bool is_sky = map.sectors[*far_sector].ceiling_flat == sky_flat;
    return {is_sky ? any_height.ceiling : far.ceiling, any_height.ceiling};
}

std::string Exposure::occasion() const {
    constexpr std::string_view movers[] = {"sector",  "door",      "lift", "floor",
                                           "ceiling", "staircase", "donut"};
    if (pose == nullptr)
        return "";
    const std::string_view mover = movers[static_cast<int>(pose->kind)];
    return pose->line ? fmt::format(" once line {} moves its {}", *pose->line, mover)
                      : fmt::format(" once a timer or a boss's death moves the {}", mover);
}

void for_each_exposure(const LinkedMap& linked,
                       const std::function<bool(const Exposure&)>& is_faulty) {
    ExposureScan scan(linked, is_faulty);
    for (int line = 0; line < std::ssize(linked.map.lines); ++line)
        if (linked.map.is_sound(linked.map.lines[line]))
            scan.visit_line(line, nullptr);
    for (const Pose& pose : linked.poses)
        for (const auto& [sector, heights] : pose.moved)
            for (const int line : linked.links.lines_of(sector))
                scan.visit_line(line, &pose);
}

std::vector<Exposure> find_bare_walls(const LinkedMap& linked) {
    std::vector<Exposure> bare;
    for_each_exposure(linked, [&](const Exposure& at) {
        if (!at.is_masked() && linked.textures.means_nothing(at.side_texture->texture))
            bare.push_back(at);
        return true; // No move changes a texture, so the first look settles it.
    });
    return bare;
}

} // namespace mw::doom
