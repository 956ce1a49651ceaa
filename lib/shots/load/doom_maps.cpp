#include "game/doom/open_mods.hpp"
#include "game/game_palette.hpp"
#include "shots/doom/cameras.hpp"
#include "shots/doom/renderer.hpp"
#include "shots/load/families.hpp"

#include <algorithm>
#include <set>

namespace mw::shots {

std::optional<MapList> find_doom_maps(const Archive& input, const ModOptions& options,
                                      bool with_sprites) {
    const LoadOrder base = open_base(options);
    Findings damage;
    std::vector<doom::FoundMap> maps;
    std::set<std::string> damaged;
    for (const auto& mod : doom::open_mods(input, base, options, damage)) {
        std::vector<doom::FoundMap> own = mod->maps();
        // A texture pack is shown in the maps that it is played with.
        std::ranges::move(own.empty() ? mod->base_maps() : own, back_inserter(maps));
        for (const Finding& finding : mod->texture_findings())
            if (damaged.insert(finding.origin.describe()).second)
                damage.push_back(finding);
    }
    if (maps.empty())
        return std::nullopt;

    std::optional<Palette> palette;
    if (!options.palette.empty())
        palette = read_any_palette(read_file(options.palette));
    const auto renderers = std::make_shared<DoomRenderers>(palette);
    MapList list{.input = input.path(),
                 .target = &maps.front().mod->target(),
                 .camera_columns = doom_camera_columns,
                 .default_size = doom_frame_size,
                 .shared_findings = [renderers, damage, origin = Origin{input.path().string()}] {
                     Findings all = damage;
                     if (auto finding = renderers->stand_ins(origin))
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
