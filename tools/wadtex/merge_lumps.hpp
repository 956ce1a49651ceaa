#pragma once

#include "clash.hpp"

// The merge of everything but textures and flats: maps, sprites, palettes, music, text.
namespace mw::wadtex {

// A map, or the lumps of one name in one section of a pack.
struct Cargo {
    std::size_t pack = 0;
    Section section = Section::global;
    LumpName name;                  // Which the first lump takes, and any namesakes of it.
    std::vector<const Lump*> lumps; // None where a pack goes by the base's palette.
    std::optional<Origin> map_file; // If it comes from one of those, and not from the pack itself.
};

struct MergedLumps {
    std::vector<Cargo> cargo;
    std::vector<Clash> clashes;
};

// ZDoom reads every TEXTURES and ANIMDEFS, so those add up and are no part of this.
bool adds_up(const Lump& lump);

MergedLumps merge_lumps(const Base& base, std::span<const Pack> packs, OnClash policy,
                        NameMint& mint);

} // namespace mw::wadtex
