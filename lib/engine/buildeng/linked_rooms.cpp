#include "engine/buildeng/linked_rooms.hpp"

#include "engine/buildeng/pass.hpp"

#include <algorithm>

namespace mw::build {

std::vector<blood::Link> links_in_view(const Level& level, const ViewReport& near) {
    constexpr std::ptrdiff_t most_links = 16; // As many as the game has room for.
    std::map<blood::Link, int> pixels;
    std::vector<blood::Link> links;
    for (const auto& [surface, link] : level.open_links()) {
        const auto open = near.unpainted.find(MapElement::surface(surface.first, surface.second));
        if (open == near.unpainted.end())
            continue;
        if (!pixels.contains(link))
            links.push_back(link);
        pixels[link] += open->second;
    }
    std::ranges::stable_sort(links, {}, [&](const blood::Link& link) { return pixels.at(link); });
    links.erase(links.begin(), links.end() - std::min(std::ssize(links), most_links));
    return links;
}

void draw_linked_rooms(raster::Frame& frame, const Scene& scene, const Camera& camera,
                       std::span<const blood::Link> links) {
    const Map& map = scene.level.map();
    for (const blood::Link& link : links) {
        ViewReport report{.entered = std::vector<bool>(map.sectors.size())};
        Eye eye(scene.lens, camera);
        eye.position = eye.position + Vec2{link.dx, link.dy};
        eye.z += link.dz;
        draw_pass({frame, scene, map, eye, report}, link.sector);
    }
}

} // namespace mw::build
