#include "game/doom/mod.hpp"

#include "base/name.hpp"
#include "doom/pk3.hpp"
#include "game/doom/detection.hpp"
#include "game/doom/patches.hpp"
#include "script/dehacked/play.hpp"
#include "target/doom/heretic_things.hpp"

#include <algorithm>

namespace mw::doom {

Map read_map(const FoundMap& found) {
    Map map = read_map(found.lumps);
    if (const SpecialSet specials = found.mod->game().specials;
        map.special_set == SpecialSet::doom && specials != SpecialSet::hexen)
        map.special_set = specials;
    return map;
}

Mod::Mod(Files files, const Target& target, const DoomGame* game)
    : target_(target), game_(game != nullptr ? *game : game_of(files)),
      rules_(doom_rules(target, game_)), wads_(stacked(files.base, files.own)),
      base_count_(files.base.size()), with_maps_(std::move(files.with_maps)),
      has_decohack_(files.has_decohack), is_unbuilt_(files.is_unbuilt),
      patch_files_(std::move(files.patches)) {}

bool Mod::has_game_data() const {
    return std::ranges::any_of(wads_, &Wad::is_iwad) || (!wads_.empty() && is_whole_game(wads_[0]));
}

std::vector<FoundMap> Mod::maps() const {
    std::vector<FoundMap> found;
    for (const PlacedWad& placed : with_maps_)
        add_maps(placed, found);
    return found;
}

std::vector<FoundMap> Mod::base_maps() const {
    std::vector<FoundMap> found;
    for (auto wad = base().rbegin(); wad != base().rend() && found.empty(); ++wad)
        add_maps({*wad}, found);
    return found;
}

void Mod::add_maps(const PlacedWad& placed, std::vector<FoundMap>& found) const {
    const std::vector<MapLumps> maps = readable_maps(placed.wad);
    NameMap<const MapLumps*> last_by_name;
    for (const MapLumps& map : maps)
        last_by_name[map.name()] = &map;
    // maps/NAME.wad is the map NAME, whatever the marker inside says.
    std::optional<LumpName> file_name = maps.size() == 1 ? map_named_by(placed.path) : std::nullopt;
    if (file_name && file_name->is_long())
        file_name.reset();
    // So it is with levels/E1M8.wad, once DeuTex has built it.
    const bool is_named_by_deutex = is_unbuilt_ && maps.size() == 1 &&
                                    (matches_wildcard("levels/e?m?.wad", placed.path) ||
                                     matches_wildcard("levels/map??.wad", placed.path));
    for (const MapLumps& map : maps) {
        if (last_by_name[map.name()] != &map)
            continue;
        const LumpName name =
            file_name.value_or(is_named_by_deutex ? LumpName(stem_of(placed.path)) : map.name());
        std::string path(name.text());
        const Lump& marker = map.lumps.front();
        if (name.is_long() || (!placed.path.empty() && !file_name))
            path = fmt::format(
                "{}/{}", without_extension(map.file != nullptr ? map.file->path() : placed.path),
                marker.name);
        const Origin& wad = *marker.holder;
        const Origin origin{
            wad.file, fmt::format("{}{}{}", wad.entry, wad.entry.empty() ? "" : ":", marker.name)};
        found.push_back({name, std::move(path), origin, map, shared_from_this()});
    }
}

const Mod::Textures& Mod::loaded_textures() const {
    std::call_once(textures_loaded_, [&] { textures_.emplace(wads_, rules()); });
    return *textures_;
}

const SpriteTable& Mod::sprites() const {
    return sprites_.get([&] { return SpriteTable(wads_); });
}

bool Mod::knows_every_sprite() const {
    return has_game_data() && (sprites().has_sprite("PLAY") || sprites().has_sprite("PISG"));
}

const script::dehacked::Patched& Mod::patches() const {
    return patches_.get([&] {
        return game_.reads_dehacked ? load_patches(wads_, patch_files_, target_, rules_)
                                    : load_patches({}, {}, target_, rules_);
    });
}

const ThingKinds& Mod::things() const {
    return things_.get([&] {
        if (game_.reads_dehacked)
            return thing_kinds(patches().info, rules_.patches);
        return game_.specials == SpecialSet::heretic ? heretic_things() : ThingKinds({});
    });
}

bool Mod::has_own_patches() const {
    return !patch_files_.empty() || std::ranges::any_of(own(), has_patch_lump);
}

const std::map<int, script::dehacked::MissingPictures>& Mod::missing_pictures() const {
    return missing_pictures_.get([&] {
        const SpriteTable& table = sprites();
        return things_missing_pictures(
            patches(), [&](std::string_view picture) { return table.has_frame(picture); });
    });
}

bool Mod::patches_change_play() const {
    return patches_change_play_.get([&] { return changes_play(patches()); });
}

const MapInfo& Mod::map_info() const {
    return map_info_.get([&] {
        if (!rules_.maps.reads_umapinfo)
            return MapInfo();
        const bool is_game_certain = has_game_data() || !with_maps_.empty();
        return read_map_infos(wads_, rules_.maps.reads_mapinfo,
                              {.takes_map_numbers = !game_.has_episodes || !is_game_certain,
                               .takes_episodes = game_.has_episodes || !is_game_certain,
                               .takes_any_name = rules_.maps.reads_mapinfo});
    });
}

std::string_view Mod::unread_things() const {
    const auto has = [&](LumpName name) {
        return find_lump(wads_, name, {Section::global}) != nullptr;
    };
    if (has_decohack_ || (has("DECOHACK") && find_lump(own(), "DEHACKED") == nullptr))
        return "DECOHack";
    return has("ZSCRIPT") ? "ZScript" : has("DECORATE") ? "DECORATE" : "";
}

std::shared_ptr<const Mod> Mod::in_port(const Target& other) const {
    return std::make_shared<const Mod>(Files{.base = stacked(base(), {}),
                                             .own = stacked(own(), {}),
                                             .with_maps = with_maps_,
                                             .has_decohack = has_decohack_,
                                             .is_unbuilt = is_unbuilt_,
                                             .patches = patch_files_},
                                       other, &game_);
}

const std::shared_ptr<const Mod>& Mod::in_vanilla() const {
    return in_vanilla_.get([&] { return in_port(target_of(Port::vanilla)); });
}

bool is_whole_game(const Wad& wad) {
    return wad.is_iwad() || (wad.find("PLAYPAL") != nullptr && wad.find("TEXTURE1") != nullptr &&
                             wad.find("F_START") != nullptr);
}

std::vector<MapLumps> readable_maps(const Wad& wad) {
    if (!wad.is_pk3())
        return find_maps(wad);
    std::vector<MapLumps> maps;
    for (const Lump& file : wad.lumps()) {
        try {
            if (const auto map = map_in_file(file))
                maps.push_back(*map);
        } catch (const Error&) {
            // It was reported when the mod was opened.
        }
    }
    return maps;
}

} // namespace mw::doom
