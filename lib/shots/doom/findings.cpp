#include "shots/doom/findings.hpp"

#include "base/text.hpp"
#include "shots/camera_findings.hpp"
#include "shots/doom/cameras.hpp"
#include "shots/doom/tables.hpp"
#include "shots/rules.hpp"
#include "shots/view_findings.hpp"

namespace mw::shots {
namespace {

const Rule texture_missing_in_view{
    "texture-missing-in-view", Severity::warning, "A view needs a texture or flat that is unknown.",
    "Vanilla refuses the map. Ports draw nothing on such a wall, and a placeholder on such a "
    "floor. Load the pack that has it, or merge the packs if one hides the other."};

const Rule frame_limit_in_view{
    "frame-limit-in-view", Severity::warning, "A view overflows a table of vanilla's renderer.",
    "Too many visplanes, openings or solidsegs end the game, too many drawsegs leave a smear, and "
    "too many sprites "
    "flicker. The shot shows the view whole. Take out some detail, or block the view."};

const Rule* const doom_view_rule_list[] = {&texture_missing_in_view, &frame_limit_in_view};

} // namespace

const RuleGroup doom_view_rules{"Views of Doom maps", doom_view_rule_list};

Object doom_object(doom::MapElement culprit) {
    return object(culprit.kind == doom::MapElement::line ? "line" : "sector", culprit.index);
}

Findings findings_of(const doom::Level& level, const Origin& origin) {
    Findings findings;
    for (const doom::Effect effect : level.undrawn_effects())
        findings.push_back({&not_drawn,
                            origin,
                            fmt::format("the map has {}, which shots do not show", name_of(effect)),
                            {object("effect", name_of(effect))}});
    std::vector<std::string> types;
    std::vector<Object> objects;
    for (const int type : level.unknown_thing_types()) {
        types.push_back(std::to_string(type));
        objects.push_back(object("type", type));
    }
    if (!types.empty()) {
        objects.push_back(object("effect", "new things"));
        findings.push_back({&not_drawn, origin,
                            fmt::format("the map has things that are not Doom's own, which shots "
                                        "do not show: type {}",
                                        listed(types, 8)),
                            std::move(objects)});
        findings.back().lists_faults = true;
    }
    if (player_starts(level).empty())
        findings.push_back(without_start(origin));
    return findings;
}

Findings findings_of(const doom::ViewReport& report, const doom::Level& level, const Origin& origin,
                     const Camera& camera, const raster::Frame& frame) {
    Findings findings;
    std::vector<std::pair<Object, int>> unpainted;
    unpainted.reserve(report.unpainted.size());
    for (const auto& [culprit, pixels] : report.unpainted)
        unpainted.emplace_back(doom_object(culprit), pixels);
    if (auto finding = hall_of_mirrors(origin, camera, frame, std::move(unpainted)))
        findings.push_back(std::move(*finding));

    for (const auto& [key, user] : report.unknown_names) {
        const auto& [surface, name] = key;
        findings.push_back(
            seen_from(camera, texture_missing_in_view, origin,
                      fmt::format("{} needs {} {}, which is unknown; load the pack that has it",
                                  in_words(doom_object(user)), name_of(surface), name),
                      {doom_object(user), object(name_of(surface), name)}));
    }

    if (frame.width() != doom::vga_width || frame.height() != doom::vga_height)
        return findings;
    for (const FrameTable& table : frame_tables) {
        const int used = report.used.*table.size;
        const int limit = level.rules().frame.*table.size;
        if (used <= limit)
            continue;
        const bool is_spared =
            table.size == &DoomFrameLimits::visplanes && report.visplanes_made <= limit;
        findings.push_back(seen_from(
            camera, frame_limit_in_view, origin,
            fmt::format("the view takes {} {} and {} has room for {}{}; take out some "
                        "detail, or block the view",
                        used, table.name, level.art().mod().target().title, limit,
                        is_spared ? ", though it runs out of drawsegs first and goes on" : ""),
            {object("limit", table.name)}));
        findings.back().amount = used;
    }
    return findings;
}

} // namespace mw::shots
