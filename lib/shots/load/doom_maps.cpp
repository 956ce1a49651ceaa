#include "game/game_palette.hpp"
#include "shots/doom/cameras.hpp"
#include "shots/doom/renderer.hpp"
#include "shots/load/families.hpp"

#include <algorithm>

namespace mw::shots {

MapList find_doom_maps(const Mods& mods, const ModOptions& options, const Origin& input,
                       bool with_sprites) {
    Findings damage;
    std::vector<doom::FoundMap> maps;
    for (const auto& mod : mods.doom) {
        std::vector<doom::FoundMap> own = mod->maps();
        // A texture pack is shown in the maps that it is played with.
        std::ranges::move(own.empty() ? mod->base_maps() : own, back_inserter(maps));
        append(damage, mod->texture_findings());
    }
    if (maps.empty())
        return {};

    std::optional<Palette> palette;
    if (!options.palette.empty())
        palette = read_any_palette(read_file(options.palette));
    const auto renderers = std::make_shared<DoomRenderers>(palette);
    MapList list{.target = &maps.front().mod->target(),
                 .camera_columns = doom_camera_columns,
                 .default_size = doom_frame_size,
                 .shared_findings = [renderers, damage, input] {
                     Findings all = damage;
                     if (auto finding = renderers->stand_ins(input))
                         all.push_back(std::move(*finding));
                     return all;
                 }};
    for (const doom::FoundMap& map : maps)
        list.maps.push_back({map.path, map.origin, [=](Findings& findings) {
                                 return renderers->renderer_of(map, with_sprites, findings);
                             }});
    shorten_names(list.maps, 2);
    return list;
}

} // namespace mw::shots
