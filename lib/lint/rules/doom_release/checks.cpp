#include "lint/rules/doom_release/checks.hpp"

#include "base/text.hpp"
#include "doom/level_number.hpp"
#include "target/doom/levels.hpp"

#include <algorithm>

namespace mw::doom {

ReleaseCheck::ReleaseCheck(const Mod& checked)
    : mod(checked), target(mod.target()), rules(mod.rules()) {
    for (const FoundMap& found : mod.maps())
        own_maps.insert_or_assign(found.name, found);
    for (const Wad& wad : mod.wads()) {
        const std::vector<MapLumps> maps = readable_maps(wad);
        for (const MapLumps& map : maps)
            loaded_maps_.insert(map.name());
        knows_stock_maps_ = knows_stock_maps_ || (wad.is_iwad() && !maps.empty());
    }
}

Finding& ReleaseCheck::report_at(const Rule& rule, const Written& place, std::string message) {
    constexpr std::size_t longest_quoted_line = 400;
    const auto [known, is_new] = lines_.try_emplace(place.lump);
    std::vector<std::string_view>& lines = known->second;
    if (is_new)
        lines = split_lines(place.lump->text());
    Finding finding{&rule, place.lump->origin(), std::move(message)};
    const auto after = std::ranges::upper_bound(lines, place.text.data(), {},
                                                [](std::string_view line) { return line.data(); });
    finding.text_position = {1, 1};
    if (after != lines.begin()) {
        const std::string_view line = after[-1];
        finding.text_position = {static_cast<int>(after - lines.begin()),
                                 static_cast<int>(place.text.data() - line.data()) + 1,
                                 std::string(line.size() <= longest_quoted_line ? line : "")};
    }
    return findings.emplace_back(std::move(finding));
}

const Lump* global_lump(std::span<const Wad> wads, LumpName name) {
    return find_lump(
        wads, name,
        {Section::global, Section::patches, Section::graphics, Section::sounds, Section::music});
}

std::vector<const Lump*> ReleaseCheck::own_global_lumps() const {
    std::vector<const Lump*> lumps;
    for (const Wad& wad : mod.own())
        for (const Lump& lump : wad.lumps())
            if (global_lump(mod.wads(), lump.name) == &lump)
                lumps.push_back(&lump);
    return lumps;
}

bool ReleaseCheck::has_map(LumpName name) const {
    if (own_maps.contains(name) || loaded_maps_.contains(name))
        return true;
    const std::optional<LevelNumber> level = level_number(name);
    if (knows_stock_maps_ || !level)
        return false;
    const DoomGame& game = mod.has_game_data() || !own_maps.empty() ? mod.game()
                           : level->episode                         ? doom1_game
                                                                    : doom2_game;
    return is_stock_level(game, level->episode.value_or(0), level->map);
}

} // namespace mw::doom
