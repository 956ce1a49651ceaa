#pragma once

#include "doom/map_textures.hpp"
#include "game/doom/tables/unique_names.hpp"
#include "game/doom/texture_set.hpp"

#include <map>

// An engine's tables as plain values that go by name, so that they can be merged and added to.
namespace mw::doom {

// From the least to the most telling. Where packs disagree, a more telling change wins outright.
enum class Change {
    none,
    unseen,   // Another definition or lump, but nothing that a player could see.
    restated, // One of many stock textures that differ only because the list is another IWAD's.
    deliberate,
};

struct TableEntry {
    Texture texture;
    Change change = Change::deliberate;

    LumpName name() const { return texture.name(); }
};

// An animation with its frames spelled out, since they are only implied by the order of a table.
struct AnimationFrames {
    Animation animation;
    Names frames;                         // None if it does not play.
    const AnimdefsEntry* entry = nullptr; // Null for a record of ANIMATED.
    bool is_ordered = true;               // Not if ANIMDEFS names each frame.
    Section section = Section::textures;  // Of frames that are lumps, and no flats.

    bool operator==(const AnimationFrames& other) const {
        return animation == other.animation && frames == other.frames &&
               (entry == nullptr) == (other.entry == nullptr);
    }
};

// Textures and flats in the order of their tables. No name repeats within one.
struct TextureTables {
    std::vector<TableEntry> walls;       // From TEXTURE1 and TEXTURE2.
    std::vector<TableEntry> zdoom_walls; // TX_ pictures, and the walls and overrides of TEXTURES.
    std::vector<TableEntry> flats;
    std::vector<AnimationFrames> animations;
    std::vector<Switch> switches;
};

// A record whose name leads to another can still be a frame. It then needs a name of its own, which
// no map can notice. One reader gives the same name wherever it meets that frame again.
class TableReader {
public:
    explicit TableReader(UniqueNames& names) : names_(names) {}

    // ZDoom's walls, the flats and ANIMDEFS are taken from `own` alone. The tables point into
    // `set`.
    TextureTables read(const TextureSet& set, std::span<const Wad> own);

private:
    Names spell_frames(const TextureSet& set, const Animation& animation);
    std::optional<LumpName> name_in_table(const TextureSet& set, Surface surface, int number) const;

    UniqueNames& names_;
    // By the frame's name, its animation's first frame and its place after that.
    std::map<std::tuple<LumpName, LumpName, int>, LumpName> aliases_;
    PerSurface<std::map<int, LumpName>> aliases_by_number_; // In the set being read.
};

// What packs and sources are laid over, read as its authors meant it.
struct Base {
    // Throws if a list or table is damaged.
    Base(std::vector<Wad> wads, const Target& target, TableReader& reader);

    // A texture of the lists, or null.
    const Texture* wall(LumpName name) const;
    bool holds(const Lump* lump) const { return any_holds(set.wads(), lump); }

    // Whether it is a free IWAD's own texture or patch, which the game that it stands in for lacks.
    bool is_extra_wall(LumpName name) const { return extra_walls.contains(name); }
    bool is_extra_patch(LumpName name) const { return extra_patches.contains(name); }
    // Whether these are the textures of a whole game's list, and not just a few to be added to it.
    bool is_whole_list(const Names& walls) const;
    // The same, for the game that a free IWAD stands in for.
    bool is_originals_list(const Names& walls) const;

    TextureSet set;
    TextureTables tables;
    NameMap<const Texture*> walls_by_name;
    NameSet extra_walls;
    NameSet extra_patches;
};

// Adds to `names` the other frames of their animations and the other halves of their switches,
// until there are no more.
void add_partners(const TextureTables& tables, UsedNames& names);

} // namespace mw::doom
