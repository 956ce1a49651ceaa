#include "families/doom_findings.hpp"

#include "base/text.hpp"
#include "families/doom_cameras.hpp"
#include "shot_findings.hpp"
#include "shot_rules.hpp"

namespace mw::shots {
namespace {

const Rule not_drawn{"not-drawn", Severity::note, "A map uses something that shots leave out.",
                     "The shots show the map without it, and still compare with each other. Look "
                     "at those places in the game."};

const Rule texture_missing_in_view{
    "texture-missing-in-view", Severity::warning, "A view needs a texture or flat that is unknown.",
    "Vanilla refuses the map. Ports draw nothing on such a wall, and a placeholder on such a "
    "floor. Load the pack that has it, or merge the packs if one hides the other."};

const Rule frame_limit_in_view{
    "frame-limit-in-view", Severity::warning, "A view overflows a table of vanilla's renderer.",
    "Too many visplanes end the game, too many drawsegs leave a smear, and too many sprites "
    "flicker. The shot shows the view whole. Take out some detail, or block the view."};

Object doom_object(doom::MapElement culprit) {
    return object(culprit.kind == doom::MapElement::line ? "line" : "sector", culprit.index);
}

} // namespace

std::vector<const Rule*> doom_view_rules() {
    return {&not_drawn, &texture_missing_in_view, &frame_limit_in_view};
}

Findings findings_of(const doom::Level& level, const Origin& origin) {
    Findings findings;
    for (const doom::Effect effect : level.undrawn_effects())
        findings.push_back({&not_drawn,
                            origin,
                            fmt::format("the map has {}, which shots do not show", name_of(effect)),
                            {object("effect", name_of(effect))}});
    std::vector<std::string> types;
    for (const int type : level.unknown_thing_types())
        types.push_back(std::to_string(type));
    if (!types.empty())
        findings.push_back({&not_drawn,
                            origin,
                            fmt::format("the map has things that are not Doom's own, which shots "
                                        "do not show: type {}",
                                        listed(types, 8)),
                            {object("effect", "new things")}});
    if (player_starts(level).empty())
        findings.push_back(without_start(origin));
    return findings;
}

Findings findings_of(const doom::ViewReport& sight, const doom::Level& level, const Origin& origin,
                     const Viewpoint& viewpoint, const raster::Frame& frame) {
    Findings findings;
    std::vector<std::pair<Object, int>> unpainted;
    unpainted.reserve(sight.unpainted.size());
    for (const auto& [culprit, pixels] : sight.unpainted)
        unpainted.emplace_back(doom_object(culprit), pixels);
    if (auto finding = hall_of_mirrors(origin, viewpoint, frame, std::move(unpainted)))
        findings.push_back(std::move(*finding));

    for (const auto& [key, user] : sight.unknown_names) {
        const auto& [surface, name] = key;
        findings.push_back(
            seen_from(viewpoint, texture_missing_in_view, origin,
                      fmt::format("{} needs {} {}, which is unknown; load the pack that has it",
                                  in_words(doom_object(user)), name_of(surface), name),
                      {doom_object(user), object(name_of(surface), name)}));
    }

    if (frame.width() != doom::vga_width || frame.height() != doom::vga_height)
        return findings;
    const auto check_limit = [&](std::string_view what, int DoomFrameLimits::*table) {
        if (const int limit = level.rules().frame.*table; sight.used.*table > limit)
            findings.push_back(seen_from(
                viewpoint, frame_limit_in_view, origin,
                fmt::format("the view takes {} {} and {} has room for {}; take out some detail, "
                            "or block the view",
                            sight.used.*table, what, level.art().mod().target().title, limit),
                {object("limit", what)}));
    };
    check_limit("visplanes", &DoomFrameLimits::visplanes);
    check_limit("drawsegs", &DoomFrameLimits::drawsegs);
    check_limit("sprites", &DoomFrameLimits::sprites);
    return findings;
}

} // namespace mw::shots
