#include "game/buildeng/assets.hpp"

#include "base/name.hpp"
#include "game/buildeng/defined_visuals.hpp"
#include "game/buildeng/mod.hpp"
#include "game/buildeng/stand_ins.hpp"
#include "game/game_palette.hpp"
#include "target/buildeng/games.hpp"
#include "target/buildeng/stock_files.hpp"

namespace mw::build {

Assets::Assets(const Mod& mod)
    : files_(mod.files()), target_(mod.target()), view_(build_view(target_)),
      tiles_(load_tiles(files_, target_, tile_findings_,
                        mod.has_game() ? 0 : most_stock_art_files(target_))) {
    load_colours(mod.options().palette);
    const bool has_stored_pals = load_pals();
    if (&build_game(target_) == &blood_game)
        load_blood(mod);
    has_game_data_ = has_palette_ && files_.find(art_file_name(0));

    const Definitions& definitions = mod.definitions();
    lay_visuals(definitions.visuals, has_stored_pals);
    undrawn_tiles_ = lay_defined_tiles(tiles_, definitions, colours_, tile_findings_);
    for (const BuiltInVoxel& voxel : view_.voxels)
        if (const auto file = files_.find(voxel.file))
            voxels_[voxel.tile].binding = VoxelBinding{script::FoundFile(*file), 1};
    for (const auto& [tile, binding] : bind_voxels(definitions, tiles_))
        voxels_[tile].binding = binding;
    if (const GameScript* script = mod.con().game()) {
        actors_ = script->program.actors;
        if (!script->program.startup.empty())
            visibility_ = script->program.startup.front();
        // The scripts of version 1.3D have 26 values, and no gravity among them.
        if (script->program.startup.size() > 26)
            gravity_ = script->program.startup[7];
        sprite_flags_ = script->program.sprite_flags;
    }
}

void Assets::load_colours(const Path& palette_option) {
    has_palette_ = true;
    if (!palette_option.empty()) {
        // Only a PALETTE.DAT brings its own shades, and it is far larger than any bare palette.
        const Blob file = read_file(palette_option);
        colours_.base =
            has_extension(palette_option.string(), ".dat") && file.bytes().size() > palette_bytes
                ? read_palette_file(file)
                : derive_tables(read_any_palette(file));
        return;
    }
    try {
        if (const auto file = files_.read("PALETTE.DAT")) {
            colours_.base = read_palette_file(*file);
            return;
        }
    } catch (const Error& error) {
        colour_findings_.push_back(unreadable(error));
    }
    has_palette_ = false;
    colours_.base = derive_tables(stand_in_palette());
}

// Returns whether the game's files had any.
bool Assets::load_pals() {
    try {
        if (const auto file = files_.read("LOOKUP.DAT"))
            for (const LookupFile::Pal& pal : read_lookup_file(*file).pals)
                colours_.pals[pal.number] = {pal.remap};
    } catch (const Error& error) {
        colour_findings_.push_back(unreadable(error));
    }
    const bool has_stored = !colours_.pals.empty();
    if (view_.shifted_pal)
        colours_.pals[view_.shifted_pal->number] = {shifted_by(view_.shifted_pal->shift)};
    return has_stored;
}

void Assets::load_blood(const Mod& mod) {
    if (mod.options().palette.empty())
        has_palette_ |= blood::load_colours(colours_, mod, colour_findings_);
    blood_art_ = blood::load_art(mod);
    for (const auto& [tile, file] : blood::find_voxels(mod, tiles_))
        voxels_[tile].binding = VoxelBinding{script::FoundFile(file), 1};
}

void Assets::lay_visuals(const script::def::Visuals& visuals, bool has_stored_pals) {
    constexpr int without_fog_pals = 2;
    constexpr int keeps_holes = 4;
    colours_.add_stored_blends();
    lay_defined_tables(colours_, visuals.tables, colour_findings_);
    const int flags = visuals.game_flags.value_or(0);
    if (view_.adds_fog_pals && has_stored_pals && (flags & without_fog_pals) == 0)
        colours_.add_fog_pals();
    view_.blackens_holes = view_.blackens_holes && (flags & keeps_holes) == 0;
    if (view_.blackens_holes)
        colours_.blend_holes_as_black();

    skies_.assign(view_.special_skies.begin(), view_.special_skies.end());
    lay_defined_skies(view_.sky, skies_, visuals.skies);
    view_.special_skies = skies_;
    map_infos_ = visuals.maps;
    if (view_.renderer.upscales_tiles)
        hires_.define(visuals, colours_);
}

const script::con::Actor* Assets::actor(int tile) const {
    const auto found = actors_.find(tile);
    return found == actors_.end() ? nullptr : &found->second;
}

bool Assets::has_flag(int tile, script::con::SpriteFlag flag) const {
    const auto found = sprite_flags_.find(tile);
    return found != sprite_flags_.end() && (found->second & flag) != 0;
}

const Pal* Assets::pal(int number) const {
    const auto found = colours_.pals.find(number);
    return found == colours_.pals.end() ? nullptr : &found->second;
}

const VoxelModel* Assets::voxel(int tile) const {
    const auto found = voxels_.find(tile);
    if (found == voxels_.end())
        return nullptr;
    VoxelSlot& slot = found->second;
    std::call_once(slot.read, [&] {
        try {
            if (slot.binding)
                slot.model = {voxel::read_kvx(slot.binding->file.read()), slot.binding->scale};
        } catch (const Error& error) {
            slot.fault = unreadable(error);
        }
    });
    return slot.model ? &*slot.model : nullptr;
}

void Assets::bind_voxel(int tile, VoxelModel model) {
    voxels_.erase(tile);
    voxels_[tile].model = std::move(model);
}

Findings Assets::unreadable_voxels() const {
    Findings findings;
    for (const auto& [tile, slot] : voxels_)
        if (slot.fault)
            findings.push_back(*slot.fault);
    return findings;
}

} // namespace mw::build
