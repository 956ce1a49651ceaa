#include "game/game_palette.hpp"
#include "shots/load/families.hpp"
#include "shots/wolf/cameras.hpp"
#include "shots/wolf/renderer.hpp"

namespace mw::shots {
namespace {

std::shared_ptr<const WolfAssets> assets_of(const wolf::Mod& mod, const ModOptions& options) {
    auto assets = std::make_shared<WolfAssets>(WolfAssets{mod.engine()});
    if (mod.vswap() != nullptr)
        assets->art.emplace(*mod.vswap());
    if (!options.palette.empty())
        assets->palette = read_any_palette(read_file(options.palette));
    return assets;
}

} // namespace

MapList find_wolf_maps(const Mods& mods, const ModOptions& options, const Origin& /*input*/,
                       bool with_sprites) {
    if (mods.wolf.empty())
        return {};
    MapList list{.target = &mods.wolf.front()->target(),
                 .camera_columns = wolf_camera_columns,
                 .default_size = wolf_frame_size};
    Findings damage;
    for (const auto& mod : mods.wolf) {
        try {
            const auto assets = assets_of(*mod, options);
            const std::string& label = mod->files().label;
            for (const wolf::MapSlot slot : mod->maps().slots())
                list.maps.push_back(
                    {fmt::format("{}{}{}", label, label.empty() ? "" : "/", slot.index + 1),
                     mod->maps().origin(slot), [=](Findings& findings) {
                         return wolf_renderer(*assets, mod->maps().read(slot), slot.index,
                                              mod->maps().origin(slot), with_sprites, findings);
                     }});
        } catch (const Error& error) {
            if (mods.wolf.size() == 1)
                throw;
            damage.push_back(unreadable(error));
        }
    }
    list.shared_findings = [damage] { return damage; };
    shorten_names(list.maps, 2);
    return list;
}

} // namespace mw::shots
