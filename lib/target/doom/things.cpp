#include "target/doom/things.hpp"

#include <algorithm>

namespace mw::doom {

ThingKinds::ThingKinds(std::vector<ThingKind> kinds) : kinds_(std::move(kinds)) {
    std::ranges::sort(kinds_, {}, &ThingKind::type);
}

const ThingKind* ThingKinds::find(int type) const {
    const auto found = std::ranges::lower_bound(kinds_, type, {}, &ThingKind::type);
    return found != kinds_.end() && found->type == type ? &*found : nullptr;
}

bool is_marker(int type) {
    // More player starts, Boom's pushers, ZDoom's spots and triggers, music, an editor's camera.
    constexpr std::pair<int, int> ranges[] = {{4001, 4004},   {5001, 5002},  {9001, 9001},
                                              {9024, 9048},   {9070, 9076},  {9982, 9999},
                                              {14001, 14165}, {32000, 32000}};
    return std::ranges::any_of(ranges, [type](std::pair<int, int> range) {
        return type >= range.first && type <= range.second;
    });
}

} // namespace mw::doom
