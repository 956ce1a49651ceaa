#pragma once

#include "doom/map_textures.hpp"
#include "inputs.hpp"
#include "name_lists.hpp"
#include "name_mint.hpp"

#include <map>

// An engine's tables as plain values that go by name, so that they can be merged and cut.
namespace mw::wadtex {

inline constexpr LumpName stock_skies[] = {"SKY1", "SKY2", "SKY3", "SKY4"};

// From the least to the most telling. Where packs disagree, a more telling change wins outright.
enum class Change {
    none,
    unseen,   // Another definition or lump, but nothing that a player could see.
    restated, // One of many stock textures that differ only because the list is another IWAD's.
    deliberate,
};

struct Wall {
    Texture texture;
    Change change = Change::deliberate;

    LumpName name() const { return texture.name(); }
};

struct Flat {
    LumpName name;
    const Lump* lump = nullptr;
    Change change = Change::deliberate;
};

// An animation with its frames spelt out, since they are only implied by the order of a table.
struct Cycle {
    Animation animation;
    Names frames;               // None if it does not play.
    bool from_animdefs = false; // Otherwise it is a record of ANIMATED.

    bool operator==(const Cycle&) const = default;
};

// Textures and flats in the order of their tables. No name repeats within one.
struct Tables {
    std::vector<Wall> walls;  // From TEXTURE1 and TEXTURE2.
    std::vector<Wall> extras; // TX_ pictures and the definitions of TEXTURES.
    std::vector<Flat> flats;
    std::vector<Cycle> cycles;
    std::vector<Switch> switches;
};

// A record whose name leads to another can still be a frame. It then needs a name of its own, which
// no map can notice. One reader gives the same name wherever it meets that frame again.
class TableReader {
public:
    explicit TableReader(NameMint& mint) : mint_(mint) {}

    // Extras and flats are taken from `own` alone.
    Tables read(const TextureSet& set, std::span<const Wad> own);

private:
    Names spell_frames(const TextureSet& set, const Animation& animation);
    std::optional<LumpName> name_in_table(const TextureSet& set, Surface surface, int number) const;

    NameMint& mint_;
    // By the frame's name, its animation's first frame and its place after that.
    std::map<std::tuple<LumpName, LumpName, int>, LumpName> aliases_;
    PerSurface<std::map<int, LumpName>> aliases_by_number_; // In the set being read.
};

// The names from an animation's first frame to its last; none if it does not play.
Names frames_in(const TextureSet& set, const Animation& animation);

// Adds to `names` the other frames of their animations and the other halves of their switches,
// until there are no more.
void add_partners(const Tables& tables, UsedNames& names);

} // namespace mw::wadtex
