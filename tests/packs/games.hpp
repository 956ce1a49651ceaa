#pragma once

#include "support/doom_files.hpp"
#include "support/pack_folder.hpp"

// Bases for the tests of packs.
namespace mw::test {

inline const doom::Wad& small_game() {
    static const doom::Wad game = tiny_game().wad("game.wad");
    return game;
}

inline doom::Wad as_iwad(const WadBuilder& wad) {
    Bytes bytes = wad.bytes();
    bytes[0] = 'I';
    return doom::Wad(Blob({"game.wad"}, std::move(bytes)));
}

// As many textures as Doom II has, each with a patch of its own.
inline std::vector<TextureDef> original_walls() {
    std::vector<TextureDef> walls;
    constexpr int count = 428;
    walls.reserve(count);
    for (int i = 0; i < count; ++i)
        walls.push_back(wall(LumpName(fmt::format("T{}", i)), LumpName(fmt::format("P{}", i))));
    return walls;
}

inline doom::Names original_patches() {
    doom::Names names;
    for (int i = 0; i < 469; ++i)
        names.emplace_back(fmt::format("P{}", i));
    return names;
}

// Doom II, or a Freedoom that has the textures FREE1 to FREE3 as well.
inline doom::Wad second_game(bool is_free) {
    std::vector<TextureDef> walls = original_walls();
    WadBuilder::Colours patches;
    for (const LumpName name : original_patches())
        patches.emplace_back(name, 1);
    WadBuilder wad =
        WadBuilder().lump("PLAYPAL", write_rgb_palette(distinct_palette())).map_using("MAP01", {});
    if (is_free) {
        walls.insert(walls.end(),
                     {wall("FREE1", "PFREE"), wall("FREE2", "PFREE"), wall("FREE3", "PFREE")});
        patches.emplace_back("PFREE", 2);
        wad.lump("FREEDOOM");
    }
    return as_iwad(
        wad.start_pnames(original_patches()).textures(walls).patches(patches).flats({}, "F_START"));
}

inline doom::Wad pack_for_original(LumpName texture, int colour) {
    std::vector<TextureDef> walls = original_walls();
    walls.push_back(wall(texture, "Q"));
    return WadBuilder()
        .start_pnames(original_patches())
        .textures(walls)
        .patches({{"Q", colour}})
        .wad();
}

inline bool lacks_no_patch(const doom::TextureSet& set) {
    return std::ranges::none_of(set.textures(), &doom::Texture::lacks_patches);
}

} // namespace mw::test
