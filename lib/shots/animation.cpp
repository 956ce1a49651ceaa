#include "shots/animation.hpp"

#include "image/animated_png.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

// What stays in view would otherwise be reported for every frame.
void add_new(Findings& known, Findings found) {
    for (Finding& finding : found)
        if (std::ranges::none_of(known, [&](const Finding& other) {
                return other.rule == finding.rule && other.objects == finding.objects;
            }))
            known.push_back(std::move(finding));
}

} // namespace

std::optional<AnimatedShot> shoot_animation(const MapRenderer& renderer, const Camera& camera,
                                            NumberRange counts, raster::Frame& frame,
                                            Findings& findings) {
    AnimatedPng animation(renderer.palette(), renderer.clock_rate());
    AnimatedShot shot;
    for (std::int64_t clock = counts.first; clock <= counts.last; ++clock) {
        Findings found;
        const bool drawn = renderer.draw(frame, camera, static_cast<std::uint32_t>(clock), found);
        add_new(findings, std::move(found));
        if (!drawn)
            return std::nullopt;
        if (clock == counts.first)
            shot.first_frame = frame.image();
        animation.add(frame.image());
    }
    shot.png = animation.finish();
    return shot;
}

} // namespace mw::shots
