#include "verdict.hpp"

#include "base/text.hpp"
#include "image/colour_match.hpp"
#include "image/compare.hpp"
#include "shot_rules.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

const Rule shot_differs{
    "shot-differs", Severity::error, "A view no longer looks as it was accepted.",
    "Look at the difference image. If the change is meant, run again with --update."};

} // namespace

std::vector<const Rule*> verdict_rules() {
    return {&shot_differs};
}

Verdict judge(const Path& accepted, const IndexedImage& shot, const Palette& palette,
              double tolerance) {
    PngImage before;
    try {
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

} // namespace mw::shots
