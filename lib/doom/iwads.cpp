#include "doom/iwads.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

const StockNames& doom_names() {
    static const StockNames names{stock_animations(),
                                  stock_switches(),
                                  {"SKY1", "SKY2", "SKY3", "SKY4"},
                                  {"F_SKY1", "FLOOR7_2", "GRNROCK", "FLOOR4_8", "SFLR6_1",
                                   "MFLR8_4", "MFLR8_3", "SLIME16", "RROCK14", "RROCK07", "RROCK17",
                                   "RROCK13", "RROCK19"}};
    return names;
}

const StockNames& heretic_names() {
    using enum Surface;
    static const StockNames names{{{flat, "FLTWAWA1", "FLTWAWA3"},
                                   {flat, "FLTSLUD1", "FLTSLUD3"},
                                   {flat, "FLTTELE1", "FLTTELE4", 6},
                                   {flat, "FLTFLWW1", "FLTFLWW3", 9},
                                   {flat, "FLTLAVA1", "FLTLAVA4"},
                                   {flat, "FLATHUH1", "FLATHUH4"},
                                   {wall, "LAVAFL1", "LAVAFL3", 6},
                                   {wall, "WATRWAL1", "WATRWAL3", 4}},
                                  {{"SW1OFF", "SW1ON"}, {"SW2OFF", "SW2ON"}},
                                  {"SKY1", "SKY2", "SKY3"},
                                  {"F_SKY1", "FLOOR04", "FLAT513", "FLOOR25", "FLATHUH1",
                                   "FLTWAWA2", "FLOOR28", "FLOOR08", "FLOOR16", "FLOOR30"}};
    return names;
}

// Its animations and skies are in its IWAD's ANIMDEFS and MAPINFO.
const StockNames& hexen_names() {
    static const StockNames names{{},
                                  {{"SW_1_UP", "SW_1_DN"},
                                   {"SW_2_UP", "SW_2_DN"},
                                   {"VALVE1", "VALVE2"},
                                   {"SW51_OFF", "SW51_ON"},
                                   {"SW52_OFF", "SW52_ON"},
                                   {"SW53_UP", "SW53_DN"},
                                   {"PUZZLE5", "PUZZLE9"},
                                   {"PUZZLE6", "PUZZLE10"},
                                   {"PUZZLE7", "PUZZLE11"},
                                   {"PUZZLE8", "PUZZLE12"}},
                                  {"SKY1", "SKY2", "SKY3", "SKY4"},
                                  {"F_SKY", "F_022"}};
    return names;
}

const StockNames& strife_names() {
    static const StockNames names{{}, {}, {"SKYMNT01", "SKYMNT02"}, {"F_SKY001", "F_PAVE01"}};
    return names;
}

// The first row that fits counts.
std::span<const Iwad> known_iwads() {
    constexpr OriginalGame doom1{"Doom", 125, 351};
    constexpr OriginalGame doom2{"Doom II", 428, 469};
    const StockNames& doom = doom_names();
    static const Iwad iwads[] = {
        {"FreeDM", {"FREEDM"}, "doom", "doom.freedoom.freedm", doom, doom2},
        {"Freedoom", {"FREEDOOM", "MAP01"}, "doom", "doom.freedoom.phase2", doom, doom2},
        {"Freedoom", {"FREEDOOM", "E1M1"}, "doom", "doom.freedoom.phase1", doom, doom1},
        {"Blasphemer", {"BLASPHEM"}, "heretic", "blasphemer", heretic_names()},
        {"Heretic", {"MUS_E1M1", "EXTENDED"}, "heretic", "heretic.shadow", heretic_names()},
        {"Heretic", {"MUS_E1M1"}, "heretic", "heretic.heretic", heretic_names()},
        {"Hexen", {"WINNOWR"}, "hexen", "hexen.hexen", hexen_names()},
        {"Strife", {"ENDSTRF"}, "strife", "strife.strife", strife_names()},
        {"Chex Quest", {"W94_1", "POSSH0M0"}, "chex", "chex.chex1", doom},
        {"TNT", {"MAP01", "REDTNT2"}, "doom", "doom.id.doom2.tnt", doom},
        {"Plutonia", {"MAP01", "CAMO1"}, "doom", "doom.id.doom2.plutonia", doom},
        {"Doom", {"E4M1"}, "doom", "doom.id.doom1.ultimate", doom},
        {"Doom", {"E1M1"}, "doom", "doom.id.doom1.registered", doom},
        {"Doom II", {}, "doom", "doom.id.doom2.commercial", doom},
    };
    return iwads;
}

} // namespace

std::vector<std::string> Iwad::filters() const {
    std::vector<std::string> names;
    if (game == "heretic" || game == "hexen")
        names.emplace_back("game-raven");
    else
        names.emplace_back("game-doomstrifechex");
    if (game == "doom" || game == "chex")
        names.emplace_back("game-doomchex");
    names.push_back(fmt::format("game-{}", game));

    constexpr std::string_view by_id = "doom.id.";
    for (std::size_t end = 1; end <= full_name.size(); ++end) {
        if (end < full_name.size() && full_name[end] != '.')
            continue;
        const std::string_view prefix = full_name.substr(0, end);
        if (prefix.starts_with(by_id)) // The spelling from before there were free games.
            names.push_back(fmt::format("doom.{}", prefix.substr(by_id.size())));
        names.emplace_back(prefix);
    }
    return names;
}

const Iwad& iwad_of(std::span<const Wad> wads) {
    auto game = std::ranges::find_if(wads, &Wad::is_iwad);
    game = game != wads.end() ? game : wads.begin();
    return *std::ranges::find_if(known_iwads(), [&](const Iwad& iwad) {
        return std::ranges::all_of(iwad.telling_lumps, [&](LumpName name) {
            return game != wads.end() && game->find(name) != nullptr;
        });
    });
}

} // namespace mw::doom
