#include "lint/rules/doom_release/checks.hpp"

#include "game/doom/detection.hpp"

#include <algorithm>
#include <utility>

namespace mw::doom {
namespace {

constexpr Rule too_many_lumps{"too-many-lumps", Severity::error,
                              "A PWAD has more lumps than vanilla's 4,046.",
                              "Vanilla quits at start-up. Split the WAD in two, or aim at a port."};

constexpr Rule pwad_with_shareware{
    "pwad-with-shareware", Severity::error, "The base is the shareware game.",
    "Vanilla, ZDoom and Woof load no mod with it. Pass the registered game or Freedoom as --base."};

constexpr Rule colour_table_too_short{
    "colour-table-too-short", Severity::error, "PLAYPAL or COLORMAP lacks some of its tables.",
    "The game reads past the lump when it tints the screen, for which PLAYPAL needs 14 palettes, "
    "or when the player is invulnerable, for which COLORMAP needs 33 maps. Generate the rest."};

constexpr Rule complvl_ignored{
    "complvl-ignored", Severity::warning, "The ports ignore the COMPLVL lump.",
    "Its whole content must be vanilla, boom, mbf or mbf21, with no line break after the word. "
    "Otherwise the mod is played at complevel 21."};

void check_lump_count(ReleaseCheck& check) {
    const int most = check.rules.limits.lumps_in_pwad;
    for (const Wad& wad : check.mod.own())
        if (!wad.is_iwad() && !wad.is_pk3() && std::ssize(wad.lumps()) > most &&
            !is_whole_game(wad))
            check.findings.push_back(
                {.rule = &too_many_lumps,
                 .origin = wad.origin(),
                 .message = fmt::format("it has {} lumps, and {} quits with more than {}; split it",
                                        wad.lumps().size(), check.target.title, most),
                 .amount = wad.lumps().size()});
}

void check_shareware(ReleaseCheck& check) {
    if (check.mod.base().empty() || check.mod.own().empty())
        return;
    const Wad& game = check.mod.base().front();
    const Quits quits = check.rules.quits_on.pwad_with_shareware;
    if (game.is_iwad() && check.mod.game().reads_dehacked && game.find("E1M9") != nullptr &&
        game.find("E2M1") == nullptr)
        check.findings.push_back(
            {.rule = &pwad_with_shareware,
             .origin = game.origin(),
             .message = fmt::format("it is the shareware game, with which {} loads no mod",
                                    who_quits(quits, check.target)),
             .severity = severity_of(quits)});
}

void check_colour_tables(ReleaseCheck& check) {
    struct Table {
        LumpName name;
        std::size_t record_bytes;
        std::size_t needed;
        std::string_view records;
        std::string_view occasion;
    };
    constexpr Table tables[] = {{"PLAYPAL", 768, 14, "palettes", "it tints the screen"},
                                {"COLORMAP", 256, 33, "maps", "the player is invulnerable"}};
    for (const Table& table : tables)
        if (const Lump* lump = global_lump(check.mod.own(), table.name);
            lump != nullptr && lump->size() < table.needed * table.record_bytes)
            check.report(colour_table_too_short, *lump,
                         "it has {} of the {} {}, so {} reads out of bounds when {}; add the rest",
                         lump->size() / table.record_bytes, table.needed, table.records,
                         check.target.title, table.occasion);
}

void check_start_up(ReleaseCheck& check) {
    check_lump_count(check);
    check_shareware(check);
    if (!check.rules.release.takes_lumps_as_doom_does)
        return;
    check_colour_tables(check);
    if (const Lump* lump = global_lump(check.mod.own(), "COMPLVL");
        lump != nullptr && target_in_complvl(*lump) == nullptr)
        check.report(complvl_ignored, *lump,
                     "the ports ignore a COMPLVL that is more than one of the words vanilla, boom, "
                     "mbf and mbf21; look for a line break after it");
}

constexpr const Rule* start_up_rules[] = {&too_many_lumps, &pwad_with_shareware,
                                          &colour_table_too_short, &complvl_ignored};

} // namespace

const ReleaseChecks start_up_checks{{"Doom releases: start-up", start_up_rules}, check_start_up};

} // namespace mw::doom
