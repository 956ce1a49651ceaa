#include "shots/comparison.hpp"

#include "base/input_log.hpp"
#include "base/text.hpp"
#include "image/colour_match.hpp"
#include "image/compare.hpp"
#include "shots/picture_files.hpp"
#include "shots/rules.hpp"
#include "shots/shot_folders.hpp"

#include <algorithm>

namespace mw::shots {

const Rule shot_differs{
    "shot-differs", Severity::error, "A view no longer looks as it was accepted.",
    "Look at the difference image. If the change is meant, run again with --update."};

const Rule shot_missing{"shot-missing", Severity::error, "A camera has no accepted shot.",
                        "Look at the new shot, and accept it with --update."};

const Rule shot_surplus{
    "shot-surplus", Severity::error, "An accepted shot was not taken again.",
    "Its map or its camera is gone, or the camera is now in the void. If that is meant, --update "
    "takes the shot out. It asks for --force if an option may merely have been forgotten. A "
    "picture that is no shot gets a warning, and is never moved."};

namespace {

const Rule* const comparison_rule_list[] = {&shot_differs, &shot_missing, &shot_surplus};

} // namespace

const RuleGroup comparison_rules{"Accepted shots", comparison_rule_list};

ShotComparison compare_shot(const Path& accepted, const IndexedImage& shot, const Palette& palette,
                            double tolerance) {
    PngImage before;
    try {
        const InputLog::Pause update_may_replace_it;
        before = read_png(read_file(accepted));
    } catch (const Error& error) {
        return {&unreadable_file,
                fmt::format("has an accepted shot that cannot be read ({})", error.what())};
    }
    if (before.width != shot.width || before.height != shot.height)
        return {&shot_differs, fmt::format("is {}x{}, and was accepted at --size {}x{}", shot.width,
                                           shot.height, before.width, before.height)};

    Comparison comparison = compare(before, shot, palette);
    const double percent = 100.0 * double(comparison.differing) / double(shot.pixels.size());
    if (percent <= tolerance)
        return {};

    Palette before_palette = palette;
    std::ranges::transform(before.palette, before_palette.begin(), &Rgba::rgb);
    ColourMatcher matcher(before_palette);
    return {&shot_differs,
            fmt::format("differs from the accepted shot in {} ({:.2f}%)",
                        counted(comparison.differing, "pixel"), percent),
            std::move(comparison.difference), match_to_palette(before, matcher).image,
            before_palette};
}

Object pixels_object(const IndexedImage& shot, const Palette& palette) {
    Bytes colours;
    for (const Rgb colour : palette)
        colours.insert(colours.end(), {colour.r, colour.g, colour.b});
    // With its letters in front, it never reads as a number, which a baseline lets shift.
    return object("pixels", fmt::format("crc{:08x}", crc32(shot.pixels, crc32(colours))));
}

bool gives_a_shot_in(const Path& folder, const MapRenderer& renderer,
                     std::span<const Camera> cameras, std::uint32_t clock) {
    return std::ranges::any_of(cameras, [&](const Camera& camera) {
        const Path saved = folder / shot_file_name(camera);
        const auto [width, height] = look_at(saved).size;
        if (std::min(width, height) < 1 || std::max(width, height) > raster::max_frame_side)
            return false;
        raster::Frame frame(width, height);
        Findings ignored;
        return renderer.draw(frame, camera, clock, ignored) &&
               compare_shot(saved, frame.image(), renderer.palette(), 0).rule == nullptr;
    });
}

} // namespace mw::shots
