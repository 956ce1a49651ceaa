#include "commands.hpp"
#include "pack.hpp"
#include "pack_writer.hpp"
#include "scripts.hpp"

#include "base/text.hpp"
#include "doom/tokens.hpp"
#include "doom/zdoom_scripts.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

constexpr cli::Option pruned_output = cli::output_option("OUT.wad", "The pruned pack");
constexpr cli::Option maps_option{"--maps", "MAPS.wad",
                                  "A WAD with maps, or a folder of them. Repeatable",
                                  cli::Role::input, cli::Count::any};
constexpr cli::Option more_maps_argument{"MAPS", "", "More of the same", cli::Role::input,
                                         cli::Count::any};
constexpr cli::Option keep_option{"--keep", "NAME",
                                  "A texture or flat to keep though no map uses it. Repeatable",
                                  cli::Role::setting, cli::Count::any};

// Adds the names that the WAD's maps and scripts call for, and returns how many maps it has.
std::size_t collect_needs(const Wad& wad, UsedNames& names) {
    const std::vector<MapLumps> maps = find_maps(wad);
    for (const MapLumps& map : maps)
        collect_names(map, names);
    for (const Lump& lump : wad.lumps())
        collect_words(lump, names);
    return maps.size();
}

// Without a base, what the game needs can only be told by name, and by having no patch of the
// pack's.
void assume_stock(const Pack& pack, UsedNames& names) {
    for (const Switch& pair : stock_switches())
        names.walls.insert(pair.off);
    for (const Wall& wall : pack.tables.walls)
        if (std::ranges::count(wall.texture.pictures, nullptr) == std::ssize(wall.texture.pictures))
            names.walls.insert(wall.name());
}

// Adds what the engine needs though nothing names it, and what the names so far bring with them.
void complete_needs(const Base& base, const Pack& pack, std::span<const Wad> map_wads,
                    UsedNames& names) {
    names.walls.insert(std::begin(stock_skies), std::end(stock_skies));
    names.flats.insert("F_SKY1");
    if (base.tables.walls.empty())
        assume_stock(pack, names);
    // ZDoom lets a wall's name stand on a floor, and a flat's on a wall.
    const TextureSet set =
        load_soundly(stacked(stacked(base.set.wads(), {&pack.wad, 1}), map_wads), base.set.rules());
    for (const LumpName name : NameSet(names.walls))
        if (set.texture(name) == nullptr)
            names.flats.insert(name);
    for (const LumpName name : NameSet(names.flats))
        if (set.flat(name) == nullptr)
            names.walls.insert(name);

    // The maps may bring tables of their own for the pack's textures.
    Tables links{.cycles = pack.tables.cycles, .switches = pack.tables.switches};
    for (const Animation& animation : set.animations())
        links.cycles.push_back({animation, frames_in(set, animation)});
    links.switches.insert(links.switches.end(), set.switches().begin(), set.switches().end());
    for (std::size_t known = 0; known != names.walls.size() + names.flats.size();) {
        known = names.walls.size() + names.flats.size();
        add_partners(links, names);
        // TEXTURES can build on other textures and flats.
        for (const Wall& extra : pack.tables.extras)
            if (names.walls.contains(extra.name()))
                for (const Placement& part : extra.texture.def.patches)
                    for (const Surface surface : both_surfaces)
                        names[surface].insert(*part.patch);
    }
}

// The pack's walls that stay. A stock texture that no map uses goes back to the base's definition,
// since the game's own maps and switches still need it.
std::vector<Wall> kept_walls(const Base& base, const Pack& pack, const NameSet& needed) {
    std::vector<Wall> walls;
    for (const Wall& wall : pack.tables.walls) {
        const Texture* stock = base.wall(wall.name());
        const bool is_needed = needed.contains(wall.name());
        if (!is_needed && stock == nullptr && !wall.texture.is_dummy)
            continue;
        walls.push_back(wall);
        if (!is_needed && stock != nullptr && wall.change != Change::restated) {
            walls.back().texture.def = stock->def;
            walls.back().texture.pictures = stock->pictures;
        }
    }
    // Where lists accumulate, the pack's texture 0 comes after what is left of the base's list.
    std::stable_partition(walls.begin(), walls.end(),
                          [](const Wall& wall) { return wall.texture.is_dummy; });
    return walls;
}

// TEXTURES without the definitions that are not needed. Adds the patches of the others to `placed`.
std::string pruned_script(const Lump& script, const NameSet& needed, NameSet& placed) {
    std::vector<TextEdit> cuts;
    for (const ScriptedTexture& scripted : read_textures_script(script.blob())) {
        if (scripted.is_surface && !needed.contains(scripted.def.name))
            cuts.push_back({scripted.whole});
        else
            placed.insert(scripted.patch_names.begin(), scripted.patch_names.end());
    }
    return edited(script.text(), std::move(cuts));
}

void add_pruned_tables(const Base& base, const Pack& pack, std::span<const Wall> walls,
                       const UsedNames& needed, PackWriter& out) {
    if (pack.has_lists() || pack.wad.find("PNAMES") != nullptr) {
        const bool has_texture2 =
            find_lump(stacked(base.set.wads(), {&pack.wad, 1}), "TEXTURE2") != nullptr;
        TextureLists lists = lists_of(walls, pack.layout, has_texture2);
        Names pnames = base.set.pnames();
        // A list that is loaded before the pack, and that is not known here, needs its indexes.
        if (const Lump* own = pack.wad.find("PNAMES"); own != nullptr && base.tables.walls.empty())
            pnames = read_pnames(own->blob());
        if (lists[0]->textures.empty())
            lists[0].reset();
        out.add_lists(lists, std::move(pnames));
    }
    if (pack.wad.find("ANIMATED") != nullptr) {
        std::vector<Cycle> cycles = pack.tables.cycles;
        std::erase_if(cycles, [&](const Cycle& cycle) {
            const Animation& animation = cycle.animation;
            return !cycle.frames.empty() && !needed[animation.surface].contains(animation.first) &&
                   !(base.set.frames(animation).plays() ||
                     std::ranges::count(stock_animations(), animation) > 0);
        });
        out.add_animated(cycles);
    }
    if (pack.wad.find("SWITCHES") != nullptr) {
        std::vector<Switch> switches = pack.tables.switches;
        std::erase_if(switches, [&](const Switch& pair) {
            return !needed.walls.contains(pair.off) &&
                   std::ranges::count(base.tables.switches, pair) == 0;
        });
        out.add_owned(Section::global, "SWITCHES", write_switches(switches));
    }
}

// The lumps that must stay as patches. A missing one is fatal even in a texture that no map uses,
// so that goes for all of any list that the maps bring.
std::unordered_set<const Lump*> needed_pictures(const Base& base, const Pack& pack,
                                                std::span<const Wall> walls,
                                                std::span<const Wad> map_wads) {
    std::unordered_set<const Lump*> pictures;
    for (const Wall& wall : walls)
        pictures.insert(wall.texture.pictures.begin(), wall.texture.pictures.end());
    for (const Wad& wad : map_wads) {
        if (std::ranges::none_of(wad.lumps(), is_table_lump) && wad.find("TEXTURES") == nullptr)
            continue;
        const TextureSet set =
            load_soundly(stacked(base.set.wads(), std::array{pack.wad, wad}), base.set.rules());
        for (const Texture& texture : set.textures())
            if (wad.holds(texture.source))
                pictures.insert(texture.pictures.begin(), texture.pictures.end());
    }
    return pictures;
}

void add_pruned_lumps(const Pack& pack, const std::unordered_set<const Lump*>& pictures,
                      const UsedNames& needed, PackWriter& out) {
    NameSet scripted_patches;
    for (const Lump& lump : pack.wad.lumps())
        if (lump.section == Section::global && lump.name == "TEXTURES")
            out.add_text(lump.name, pruned_script(lump, needed.walls, scripted_patches));

    // With no list of its own, which textures a pack's patches serve is not known.
    const std::unordered_set<const Lump*> patches =
        pack.tables.walls.empty() && pack.tables.extras.empty() ? std::unordered_set<const Lump*>()
                                                                : patches_of(pack);
    const auto stays = [&](const Lump& lump) {
        if (pictures.contains(&lump) || scripted_patches.contains(lump.name))
            return true;
        if (lump.section == Section::textures)
            return needed.walls.contains(lump.name);
        return !patches.contains(&lump) && lump.section != Section::marker &&
               !is_table_lump(lump) && lump.name != "TEXTURES";
    };
    for (const Lump& lump : pack.wad.lumps())
        if (lump.section != Section::flats && stays(lump))
            out.add(lump);
    for (const Flat& flat : pack.tables.flats)
        if (needed.flats.contains(flat.name) || scripted_patches.contains(flat.name))
            out.add(Section::flats, flat.name, flat.lump->bytes());
}

Report run_prune(const cli::Arguments& arguments) {
    const Target& target = arguments.target(Family::doom);
    const Path path = arguments.path(pack_argument);
    const Wad wad = open_wad(path);
    const Packs all = read_packs(base_wads(arguments, path), {&wad, 1}, target);
    const Pack& pack = all.packs.front();
    require_patch_names(pack);

    UsedNames needed;
    std::size_t maps = collect_needs(wad, needed);
    std::vector<Wad> map_wads;
    for (const cli::Option& option : {maps_option, more_maps_argument})
        for (const Path& place : arguments.paths(option))
            for (const Wad& map_wad : wads_in(place, arguments.path(pruned_output)))
                if (!same_file(map_wad.origin().file, path))
                    maps += collect_needs(map_wads.emplace_back(map_wad), needed);
    if (maps == 0)
        fail("no map was found, so nothing would be left; name the maps with --maps");
    for (const std::string& name : arguments.texts(keep_option))
        for (const Surface surface : both_surfaces)
            needed[surface].insert(std::string_view(name));
    complete_needs(all.base, pack, map_wads, needed);

    const std::vector<Wall> walls = kept_walls(all.base, pack, needed.walls);
    PackWriter out;
    add_pruned_lumps(pack, needed_pictures(all.base, pack, walls, map_wads), needed, out);
    add_pruned_tables(all.base, pack, walls, needed, out);
    const Bytes bytes = out.write();
    write_file(arguments.path(pruned_output), bytes);
    return {.data = {{"maps", maps},
                     {"textures", walls.size()},
                     {"patches", out.count(Section::patches)},
                     {"flats", out.count(Section::flats)}},
            .summary = fmt::format(
                "wrote {} for {}: {} of {}, {} of {} and {} of {}", arguments.text(pruned_output),
                counted(maps, "map"), walls.size(), counted(pack.tables.walls.size(), "texture"),
                out.count(Section::patches),
                counted(std::ranges::count(wad.lumps(), Section::patches, &Lump::section), "patch",
                        "patches"),
                out.count(Section::flats), counted(pack.tables.flats.size(), "flat")),
            .target = std::string(target.name)};
}

} // namespace

cli::Command prune_command() {
    return {"prune",
            "Cut a pack down to what some maps use",
            "wadtex prune GOTHIC.WAD --maps CASTLE.WAD --base DOOM2.WAD -o CASTLETX.WAD",
            {pack_argument, more_maps_argument, maps_option, pruned_output, keep_option,
             cli::base_option, cli::target_option},
            run_prune};
}

} // namespace mw::wadtex
