#include "game/buildeng/assets.hpp"

#include "base/name.hpp"
#include "game/buildeng/mod.hpp"
#include "game/buildeng/stand_ins.hpp"
#include "game/game_palette.hpp"
#include "target/buildeng/stock_files.hpp"
#include "target/buildeng/view.hpp"

#include <numeric>

namespace mw::build {
namespace {

Remap shifted_by(int shift) {
    Remap remap;
    std::iota(remap.begin(), remap.end(), static_cast<std::uint8_t>(shift));
    return remap;
}

void add_fog_pals(std::map<int, Pal>& pals) {
    constexpr Rgb fogs[] = {{60, 60, 60}, {60, 0, 0}, {0, 60, 0}, {0, 0, 60}};
    int number = 1;
    for (const auto& [taken, pal] : pals)
        if (taken < number + std::ssize(fogs))
            number = std::max(number, taken + 1);
    for (const Rgb fog : fogs)
        pals[number++] = {shifted_by(0), fog, false};
}

} // namespace

Assets::Assets(const Mod& mod)
    : files_(mod.files()), target_(mod.target()),
      tiles_(load_tiles(files_, target_, tile_findings_,
                        mod.has_game() ? 0 : most_stock_art_files(target_))) {
    load_colours(mod.options().palette);
    has_game_data_ = has_palette_ && files_.find(art_file_name(0));
    const std::vector<LookupFile::Pal> stored_pals = load_pals();

    const Definitions& definitions = mod.definitions();
    undrawn_tiles_ =
        lay_defined_tiles(tiles_, definitions, colours_.palette, stored_pals, tile_findings_);
    for (const BuiltInVoxel& voxel : build_view(target_).voxels)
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
        colours_ =
            has_extension(palette_option.string(), ".dat") && file.bytes().size() > palette_bytes
                ? read_palette_file(file)
                : derive_tables(read_any_palette(file));
        return;
    }
    try {
        if (const auto file = files_.read("PALETTE.DAT")) {
            colours_ = read_palette_file(*file);
            return;
        }
    } catch (const Error& error) {
        colour_findings_.push_back(unreadable(error));
    }
    has_palette_ = false;
    colours_ = derive_tables(stand_in_palette());
}

std::vector<LookupFile::Pal> Assets::load_pals() {
    std::vector<LookupFile::Pal> stored;
    try {
        if (const auto file = files_.read("LOOKUP.DAT"))
            stored = read_lookup_file(*file).pals;
    } catch (const Error& error) {
        colour_findings_.push_back(unreadable(error));
    }
    for (const LookupFile::Pal& pal : stored)
        pals_[pal.number] = {pal.remap};

    const BuildView& view = build_view(target_);
    if (view.shifted_pal)
        pals_[view.shifted_pal->number] = {shifted_by(view.shifted_pal->shift)};
    if (view.adds_fog_pals && !stored.empty())
        add_fog_pals(pals_);
    return stored;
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
    const auto found = pals_.find(number);
    return found == pals_.end() ? nullptr : &found->second;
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
