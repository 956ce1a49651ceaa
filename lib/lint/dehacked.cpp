#include "lint/dehacked.hpp"

#include "base/name.hpp"
#include "doom/lump_kind.hpp"
#include "script/dehacked/rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

// Nothing if no map of the mod can be read.
std::optional<std::set<int>> placed_things(const doom::Mod& mod) {
    std::optional<std::set<int>> placed;
    for (const doom::FoundMap& found : mod.maps()) {
        try {
            const doom::Map map = read_map(found);
            std::set<int>& numbers = placed ? *placed : placed.emplace();
            for (const doom::Thing& thing : map.things)
                if (const doom::ThingKind* kind = mod.things().find(thing.type);
                    kind != nullptr && thing.skills != 0)
                    numbers.insert(kind->number);
        } catch (const Error&) {
            // The check of the map says so.
        }
    }
    return placed;
}

int width_in_small_font(const doom::Mod& mod, std::string_view text) {
    constexpr int blank_width = 4; // Also of a character that the font lacks.
    constexpr std::size_t longest_line = 79;
    int width = 0;
    for (const char letter : to_upper(text.substr(0, longest_line))) {
        const doom::Lump* picture =
            letter >= '!' && letter <= '_'
                ? find_lump(mod.wads(), doom::LumpName(fmt::format("STCFN{:03}", int{letter})))
                : nullptr;
        width += picture != nullptr ? picture_header(*picture).width : blank_width;
    }
    return width;
}

} // namespace

script::dehacked::Surroundings surroundings_of(const doom::Mod& mod) {
    script::dehacked::Surroundings around;
    if (!mod.own().empty())
        around.mod = mod.own().back().origin();
    if (!mod.knows_every_sprite())
        return around;
    around.has_picture = [&mod](std::string_view name) { return mod.sprites().has_frame(name); };
    around.has_lump = [&mod](std::string_view name) {
        return find_lump(mod.wads(), name) != nullptr;
    };
    around.width_of_text = [&mod](std::string_view text) { return width_in_small_font(mod, text); };
    return around;
}

Findings check_dehacked(const doom::Mod& mod, bool with_maps) {
    const bool is_own_game = std::ranges::any_of(mod.own(), &doom::Wad::is_iwad);
    if (!mod.game().reads_dehacked || (!mod.has_own_patches() && !is_own_game))
        return {};
    script::dehacked::Surroundings around = surroundings_of(mod);
    around.placed = placed_things(mod);
    around.maps_report_pictures = with_maps && around.placed;
    Findings findings = check_patches(mod.patches(), around);
    drop_findings_of_base(findings, mod);
    return findings;
}

void drop_findings_of_base(Findings& findings, const doom::Mod& mod) {
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.severity != Severity::error &&
               std::ranges::any_of(mod.base(), [&](const doom::Wad& wad) {
                   return wad.origin().file == finding.origin.file;
               });
    });
}

std::vector<RuleGroup> dehacked_rule_groups() {
    return {script::source_rules, script::shared_rules, script::states::state_rules,
            script::dehacked::dehacked_rules};
}

} // namespace mw::lint
