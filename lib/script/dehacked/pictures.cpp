#include "script/dehacked/pictures.hpp"

#include "base/text.hpp"
#include "script/states/weapon.hpp"

#include <algorithm>

namespace mw::script::dehacked {
namespace {

std::optional<Place> edit_of_picture(const Patched& patched, const Visit& visit) {
    const doom::FrameInfo& frame = *visit.frame;
    const auto original = patched.stock().frames.find(visit.number);
    const bool keeps_letter =
        original != patched.stock().frames.end() && original->second.letter() == frame.letter();
    for (const auto place :
         {keeps_letter ? std::nullopt : patched.place_of(frame.subnumber),
          patched.place_of(frame.sprite), patched.place_of(patched.info.sprites.at(frame.sprite))})
        if (place)
            return place;
    return visit.cause;
}

bool has_later_picture(std::string picture, const HasPicture& has_picture) {
    while (!picture.empty() && ++picture.back() <= '^')
        if (has_picture(picture))
            return true;
    return false;
}

} // namespace

std::string MissingPictures::names() const {
    return listed(std::vector(pictures.begin(), pictures.end()), 6);
}

std::vector<MissingPictures> missing_pictures(const Patched& patched, const Walk& walk,
                                              const HasPicture& has_picture) {
    const bool is_port = patched.dialect().reads_bex;
    std::vector<MissingPictures> gaps;
    std::map<int, std::size_t> by_sprite;
    for (const Visit& visit : walk.visits) {
        if (!walk.is_drawn || !visit.is_shown || visit.frame == nullptr ||
            !patched.info.sprites.contains(visit.frame->sprite))
            continue;
        const std::string picture = patched.info.picture_of(*visit.frame);
        if (!picture.empty() &&
            (has_picture(picture) || (is_port && doom::comes_with_ports(picture))))
            continue;
        const std::string& sprite = patched.info.sprites.at(visit.frame->sprite);
        const auto [known, is_new] = by_sprite.try_emplace(visit.frame->sprite, gaps.size());
        if (is_new)
            gaps.push_back({sprite, {}, visit.number, {}, false});
        MissingPictures& gap = gaps[known->second];
        gap.pictures.insert(states::picture_name(sprite, visit.frame->letter()));
        gap.is_fatal = gap.is_fatal || !is_port || !has_later_picture(picture, has_picture);
        if (!gap.cause) {
            gap.cause = edit_of_picture(patched, visit);
            gap.frame = gap.cause ? visit.number : gap.frame;
        }
    }
    return gaps;
}

std::map<int, MissingPictures> things_missing_pictures(const Patched& patched,
                                                       const HasPicture& has_picture) {
    std::map<int, MissingPictures> found;
    std::map<int, std::set<int>> makers;
    std::size_t steps = 0;
    for (const auto& [number, thing] : patched.info.things) {
        const Walk walk = walk_thing(patched, {number});
        for (const Lead& spawn : walk.spawns)
            makers[spawn.number].insert(number);
        const std::vector<MissingPictures> gaps = missing_pictures(patched, walk, has_picture);
        if (!gaps.empty())
            found.emplace(number, *std::ranges::max_element(gaps, {}, &MissingPictures::is_fatal));
        if ((steps += walk.visits.size()) > max_walk_steps) // The check of the patches says so.
            break;
    }
    std::vector<int> pending;
    pending.reserve(found.size());
    for (const auto& [number, gap] : found)
        pending.push_back(number);
    while (!pending.empty()) {
        const int made = pending.back();
        pending.pop_back();
        for (const int maker : makers[made])
            if (!found.contains(maker) || found.at(maker).is_fatal < found.at(made).is_fatal) {
                found.insert_or_assign(maker, found.at(made));
                pending.push_back(maker);
            }
    }
    return found;
}

} // namespace mw::script::dehacked
