#include "shot_findings.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace mw::shots {
namespace {

const Rule game_data_missing{
    "game-data-missing", Severity::note, "Stand-ins were drawn for the game's own data.",
    "Shots made so still show geometry and compare with each other. Pass the game's archive with "
    "--base to see its art."};

} // namespace

Finding seen_from(const Viewpoint& viewpoint, const Rule& rule, const Origin& map,
                  std::string_view what, std::vector<std::string> objects) {
    objects.push_back(object("camera", viewpoint.name));
    return {&rule, map, fmt::format("from camera {}, {}", viewpoint.name, what),
            std::move(objects)};
}

std::optional<Finding> hall_of_mirrors(const Origin& map, const Viewpoint& viewpoint,
                                       const raster::Frame& frame,
                                       std::vector<std::pair<std::string, int>> unpainted) {
    std::ranges::stable_sort(unpainted, std::greater(), &std::pair<std::string, int>::second);
    std::vector<std::string> culprits;
    int pixels = 0;
    for (const auto& [culprit, count] : unpainted) {
        pixels += count;
        if (std::ranges::count(culprits, culprit) == 0)
            culprits.push_back(culprit);
    }
    return hall_of_mirrors(map, viewpoint, frame, pixels, std::move(culprits));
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
