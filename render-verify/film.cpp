#include "film.hpp"

#include "base/number_range.hpp"
#include "image/animated_png.hpp"

namespace mw::shots {
namespace {

constexpr int most_frames = 10'000;

std::uint16_t counts_per_second(Family family) {
    switch (family) {
    case Family::build:
        return 120;
    case Family::doom:
        return 35;
    default:
        return 70; // Wolfenstein counts rendered frames, and this is the most that it renders.
    }
}

// What stays in view would otherwise be reported for every frame.
void add_new(Findings& known, Findings found) {
    for (Finding& finding : found)
        if (std::ranges::none_of(known, [&](const Finding& other) {
                return other.rule == finding.rule && other.objects == finding.objects;
            }))
            known.push_back(std::move(finding));
}

} // namespace

std::optional<FrameRange> frame_range(const cli::Arguments& arguments, Family family) {
    if (!arguments.has(frames_option))
        return std::nullopt;
    const std::string text = arguments.text(frames_option);
    const std::optional<NumberRange> range = parse_range(text);
    if (!range || range->last - range->first >= most_frames)
        fail_usage(
            "--frames",
            "--frames takes a first and a last count, such as 0-191, at most {} in all; not {}",
            most_frames, text);
    return FrameRange{std::uint32_t(range->first), std::uint32_t(range->last),
                      counts_per_second(family)};
}

std::optional<Film> shoot_film(const Subject& subject, const Viewpoint& camera, FrameRange range,
                               raster::Frame& frame, Findings& findings) {
    AnimatedPng animation(subject.palette(), range.per_second);
    Film film;
    for (std::uint32_t clock = range.first; clock <= range.last; ++clock) {
        Findings found;
        const bool drawn = subject.draw(frame, camera, clock, found);
        add_new(findings, std::move(found));
        if (!drawn)
            return std::nullopt;
        if (clock == range.first)
            film.first = frame.image();
        animation.add(frame.image());
    }
    film.png = animation.finish();
    return film;
}

} // namespace mw::shots
