#include "game/game_palette.hpp"
#include "game/wolf/data_files.hpp"
#include "game/wolf/engine.hpp"
#include "shots/load/families.hpp"
#include "shots/wolf/cameras.hpp"
#include "shots/wolf/renderer.hpp"

namespace mw::shots {
namespace {

struct WolfGame {
    WolfGame(const wolf::DataFiles& files, const ModOptions& options)
        : assets{wolf::engine_for(files.target(options.target), options)}, maps(files) {
        if (files.vswap)
            assets.art.emplace(wolf::Vswap(files.vswap->read()));
        if (!options.palette.empty())
            assets.palette = read_any_palette(read_file(options.palette));
    }

    WolfAssets assets;
    wolf::MapSet maps;
};

} // namespace

std::optional<MapList> find_wolf_maps(const Archive& input, const ModOptions& options,
                                      bool with_sprites) {
    const std::vector<wolf::DataFiles> sets = wolf::find_data_files(input, open_base(options));
    if (sets.empty())
        return std::nullopt;
    MapList list{.input = input.path(),
                 .target = &sets[0].target(options.target),
                 .camera_columns = wolf_camera_columns,
                 .default_size = wolf_frame_size};
    Findings damage;
    for (const wolf::DataFiles& files : sets) {
        try {
            const auto game = std::make_shared<const WolfGame>(files, options);
            for (const wolf::MapSlot slot : game->maps.slots())
                list.maps.push_back({fmt::format("{}{}{}", files.label,
                                                 files.label.empty() ? "" : "/", slot.index + 1),
                                     game->maps.origin(slot), [=](Findings& findings) {
                                         return wolf_renderer(game->assets, game->maps.read(slot),
                                                              slot.index, game->maps.origin(slot),
                                                              with_sprites, findings);
                                     }});
        } catch (const Error& error) {
            if (sets.size() == 1)
                throw;
            damage.push_back(unreadable(error));
        }
    }
    list.shared_findings = [damage] { return damage; };
    shorten_names(list.maps, 2);
    return list;
}

} // namespace mw::shots
