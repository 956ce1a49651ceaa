#include "shots/aiming.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

bool owns(raster::Owner owner, ElementKind kind, int index) {
    using raster::Owner;
    const bool is_plane = owner.kind == Owner::floor || owner.kind == Owner::ceiling;
    if (owner.index != index)
        return false;
    if (owner.kind == Owner::thing)
        return kind == ElementKind::thing;
    return is_plane ? kind == ElementKind::sector
                    : kind == ElementKind::wall || kind == ElementKind::cell;
}

} // namespace

std::vector<Camera> cameras_facing(const MapRenderer& renderer, std::span<const Camera> standpoints,
                                   Vec2 place, std::size_t count) {
    std::vector<std::pair<double, const Camera*>> nearest(standpoints.size());
    std::ranges::transform(standpoints, nearest.begin(), [&](const Camera& camera) {
        const Vec2 apart = position_of(camera) - place;
        return std::pair(dot(apart, apart), &camera);
    });
    std::vector<Camera> cameras(std::min(nearest.size(), count));
    std::partial_sort(nearest.begin(), nearest.begin() + std::ssize(cameras), nearest.end());
    std::ranges::transform(
        std::span(nearest).first(cameras.size()), cameras.begin(), [&](const auto& one) {
            return renderer.facing(*one.second, place - position_of(*one.second));
        });
    return cameras;
}

int pixels_of(std::span<const raster::Share> shown, ElementKind kind, const Element* element) {
    int pixels = 0;
    for (const raster::Share& share : shown)
        if (element != nullptr && owns(share.owner, kind, element->index))
            pixels += share.pixels;
    return pixels;
}

} // namespace mw::shots
