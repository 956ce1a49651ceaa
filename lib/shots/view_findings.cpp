#include "shots/view_findings.hpp"

#include "base/text.hpp"
#include "shots/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mw::shots {

const Rule too_many_sprites_in_view{
    "too-many-sprites-in-view", Severity::warning,
    "A view holds more sprites than the target draws.",
    "Those that it finds last are left out. In Build, sprites then flicker as the player turns; in "
    "Wolfenstein 3D, the player is shot by guards that are not drawn. Remove some, or block the "
    "view."};

const Rule not_drawn{"not-drawn", Severity::note, "A map uses something that shots leave out.",
                     "The shots show the map without it, and still compare with each other. Look "
                     "at those places in the game."};

const Rule unpainted_pixels{
    "hall-of-mirrors", Severity::warning, "Nothing paints part of a view.",
    "The game never clears its frame, so there the player sees a smear of earlier frames. The "
    "shot shows those pixels as palette index 255."};

namespace {

const Rule game_data_missing{
    "game-data-missing", Severity::note, "Stand-ins were drawn for the game's own data.",
    "Shots made so still show geometry and compare with each other. Pass the game's archive with "
    "--base to see its art."};

const Rule* const view_rule_list[] = {&unpainted_pixels, &too_many_sprites_in_view, &not_drawn,
                                      &game_data_missing};

} // namespace

const RuleGroup view_rules{"Views", view_rule_list};

std::string in_words(const Object& object) {
    return object.kind + ' ' + object.name();
}

Finding seen_from(const Camera& camera, const Rule& rule, const Origin& map, std::string_view what,
                  std::vector<Object> objects) {
    objects.push_back(object("camera", camera.name));
    return {&rule, map, fmt::format("from camera {}, {}", camera.name, what), std::move(objects)};
}

std::optional<Finding> hall_of_mirrors(const Origin& map, const Camera& camera,
                                       const raster::Frame& frame,
                                       std::vector<std::pair<Object, int>> unpainted) {
    std::ranges::stable_sort(unpainted, std::greater(), &std::pair<Object, int>::second);
    std::vector<Object> culprits;
    int pixels = 0;
    for (const auto& [culprit, count] : unpainted) {
        pixels += count;
        if (std::ranges::count(culprits, culprit) == 0)
            culprits.push_back(culprit);
    }
    // A crack of a few pixels is rounding, which differs with every step that the player takes.
    constexpr double smallest_percent = 0.01;
    const double percent = 100.0 * pixels / frame.width() / frame.height();
    if (percent < smallest_percent)
        return std::nullopt;
    std::vector<std::string> names(culprits.size());
    std::ranges::transform(culprits, names.begin(), in_words);
    Finding finding =
        seen_from(camera, unpainted_pixels, map,
                  fmt::format("nothing paints {:.2f}% of the view at {}, so the player sees a "
                              "smear; look there for a broken link or a missing picture",
                              percent, listed(names, 6)),
                  culprits);
    finding.amount = percent;
    return finding;
}

std::optional<Finding> stand_ins_drawn(const Origin& input, bool has_palette, std::size_t pictures,
                                       std::string_view noun) {
    std::vector<std::string> missing;
    if (!has_palette)
        missing.emplace_back("the palette");
    if (pictures > 0)
        missing.push_back(counted(pictures, noun));
    if (missing.empty())
        return std::nullopt;
    return Finding{
        &game_data_missing, input,
        fmt::format("stand-ins were drawn for {}; pass the game's data with --base to see its art",
                    fmt::join(missing, " and "))};
}

} // namespace mw::shots
