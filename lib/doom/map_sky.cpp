#include "doom/map_sky.hpp"

#include "base/text.hpp"
#include "doom/tokens.hpp"

namespace mw::doom {
namespace {

// Every dialect opens an entry with `map NAME`, and has `sky1` or `skytexture` within it.
std::optional<LumpName> sky_in(std::string_view text, LumpName map) {
    std::optional<LumpName> sky;
    std::optional<LumpName> usual_sky;
    std::optional<LumpName>* entry = nullptr;
    Tokens tokens(text);
    while (const Token word = tokens.next()) {
        if (word.kind != Token::Kind::word)
            continue;
        if (word.is("map")) {
            const bool is_wanted = LumpName(tokens.next().text) == map;
            entry = is_wanted ? &sky : nullptr;
            if (is_wanted)
                sky = usual_sky;
        } else if (word.is("defaultmap") || word.is("adddefaultmap")) {
            entry = &usual_sky;
        } else if (entry != nullptr && (word.is("sky1") || word.is("skytexture"))) {
            tokens.accept('=');
            *entry = LumpName::in_full(tokens.next().text);
        }
    }
    return sky;
}

} // namespace

LumpName stock_sky(LumpName map, const DoomGame& game) {
    const std::string_view name = map.text();
    if (game.specials == SpecialSet::heretic)
        return name.starts_with("E2")                             ? "SKY2"
               : name.starts_with("E3") || name.starts_with("E5") ? "SKY3"
                                                                  : "SKY1";
    if (name.size() >= 4 && name[0] == 'E' && name[2] == 'M' && name[1] >= '1' && name[1] <= '4')
        return std::string_view(fmt::format("SKY{}", name[1]));
    const int number = name.starts_with("MAP") ? parse_number<int>(name.substr(3)).value_or(1) : 1;
    return number < 12 ? "SKY1" : number < 21 ? "SKY2" : "SKY3";
}

std::optional<LumpName> sky_in_map_info(std::span<const Wad> wads, LumpName map,
                                        const DoomMapRules& rules) {
    for (auto wad = wads.rbegin(); wad != wads.rend(); ++wad)
        for (const LumpName name : {"UMAPINFO", "ZMAPINFO", "MAPINFO"})
            if (const Lump* lump = wad->find(name, {Section::global});
                lump != nullptr &&
                (name == "UMAPINFO" ? rules.reads_umapinfo : rules.reads_mapinfo))
                if (const auto sky = sky_in(lump->text(), map))
                    return sky;
    return std::nullopt;
}

} // namespace mw::doom
