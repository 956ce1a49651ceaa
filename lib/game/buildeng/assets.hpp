#pragma once

#include "game/buildeng/blood/art.hpp"
#include "game/buildeng/definitions.hpp"
#include "game/buildeng/hires_tiles.hpp"
#include "script/con/program.hpp"
#include "target/buildeng/view.hpp"
#include "voxel/kvx.hpp"

#include <mutex>

namespace mw::build {

struct VoxelModel {
    voxel::Kvx kvx;
    double scale = 1;
};

// All that a Build target would load from its files before it loads a map. Safe to share between
// threads.
class Assets {
public:
    explicit Assets(const Mod& mod);

    // Files that are damaged, and were treated as missing.
    const Findings& tile_findings() const { return tile_findings_; }
    const Findings& colour_findings() const { return colour_findings_; }
    const LoadOrder& files() const { return files_; }
    const Target& target() const { return target_; }
    const PaletteFile& colours() const { return colours_.base; }
    const ColourTables& colour_tables() const { return colours_; }
    // The target's, with the skies of the DEF files. It borrows those from here.
    const BuildView& view() const { return view_; }
    std::span<const script::def::MapInfo> map_infos() const { return map_infos_; }
    // Empty unless the game is Blood.
    const blood::Art& blood_art() const { return blood_art_; }
    const TileSet& tiles() const { return tiles_; }
    TileSet& tiles() { return tiles_; }
    const HiresTiles& hires() const { return hires_; }
    // Those whose pictures are in a format that the ports read, and that is not drawn here.
    const std::map<int, Origin>& undrawn_tiles() const { return undrawn_tiles_; }
    // Null if the game does not define it.
    const Pal* pal(int number) const;

    // Null unless the game's scripts make an actor of `tile`.
    const script::con::Actor* actor(int tile) const;
    bool has_flag(int tile, script::con::SpriteFlag flag) const;
    // How far things fall in their first tic.
    int gravity() const { return gravity_; }
    // How fast things fade with distance.
    int visibility() const { return visibility_; }

    // Without its palette and first ART file, the game's data is taken to be absent, not wrong.
    bool has_palette() const { return has_palette_; }
    bool has_game_data() const { return has_game_data_; }

    // The model that is drawn in place of `tile`, read when it is first asked for; or null.
    const VoxelModel* voxel(int tile) const;
    void bind_voxel(int tile, VoxelModel model);
    // For each model that was asked for and could not be read.
    Findings unreadable_voxels() const;

private:
    struct VoxelSlot {
        std::optional<VoxelBinding> binding;
        std::once_flag read;
        std::optional<VoxelModel> model;
        std::optional<Finding> fault;
    };

    void load_colours(const Path& palette_option);
    bool load_pals();
    void load_blood(const Mod& mod);
    void lay_visuals(const script::def::Visuals& visuals, bool has_stored_pals);

    Findings tile_findings_;
    Findings colour_findings_;
    LoadOrder files_;
    const Target& target_;
    BuildView view_;
    std::vector<SpecialSky> skies_;
    std::vector<script::def::MapInfo> map_infos_;
    blood::Art blood_art_;
    ColourTables colours_;
    TileSet tiles_;
    HiresTiles hires_;
    std::map<int, Origin> undrawn_tiles_;
    std::map<int, script::con::Actor> actors_;
    std::map<int, int> sprite_flags_;
    int gravity_ = 176;
    int visibility_ = 512;
    bool has_palette_ = false;
    bool has_game_data_ = false;
    mutable std::map<int, VoxelSlot> voxels_;
};

} // namespace mw::build
