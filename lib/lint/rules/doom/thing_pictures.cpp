#include "lint/rules/doom/checks.hpp"

#include <algorithm>
#include <map>

namespace mw::doom {
namespace {

const Rule thing_picture_missing{
    "thing-picture-missing", Severity::error,
    "A thing, or what it fires or drops, can show a sprite's frame that no WAD has.",
    "The game quits when that frame comes into view. Add the art, or use a thing of this game. It "
    "is a warning for a thing that only several players meet, and where the port keeps running."};

void check_thing_pictures(MapCheck& check) {
    const Mod& mod = *check.found.mod;
    if (!mod.game().reads_dehacked || !mod.knows_every_sprite() || check.is_scripted())
        return;
    const auto& gaps = mod.missing_pictures();
    const bool is_forgiving = mod.rules().patches.is_forgiving;
    std::map<int, std::vector<int>> by_type;
    for (int index = 0; index < std::ssize(check.map.things) && !gaps.empty(); ++index) {
        const Thing& one = check.map.things[index];
        const ThingKind* kind = mod.things().find(one.type);
        if (kind != nullptr && one.skills != 0 && gaps.contains(kind->number) &&
            std::ranges::count(mod.game().absent_monsters, one.type) == 0 &&
            (!is_forgiving || gaps.at(kind->number).cause))
            by_type[one.type].push_back(index);
    }
    for (const auto& [type, things] : by_type) {
        const script::dehacked::MissingPictures& gap = gaps.at(mod.things().find(type)->number);
        const bool quits = gap.is_fatal && !is_forgiving;
        const bool is_met_alone = std::ranges::any_of(
            things, [&](int index) { return check.map.things[index].in_single_player; });
        Finding& finding = check.report(
            thing_picture_missing, MapObject::thing, things,
            "is of type {}, which leads to {} (frame {}{}); no WAD has that, so {}; add the art",
            type, gap.names(), gap.frame,
            gap.cause ? ", " + mod.patches().sources.describe(*gap.cause) : "",
            quits ? "the game quits on seeing it" : "it is drawn wrongly");
        finding.severity = error_if(quits && is_met_alone);
        finding.objects.push_back(object("type", type));
        finding.objects.push_back(object("picture", gap.sprite));
    }
}

constexpr const Rule* thing_picture_rules[] = {&thing_picture_missing};

} // namespace

const Checks thing_picture_checks{{"Doom maps: things' pictures", thing_picture_rules},
                                  check_thing_pictures};

} // namespace mw::doom
