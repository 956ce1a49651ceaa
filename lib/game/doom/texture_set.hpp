#pragma once

#include "base/finding.hpp"
#include "doom/animdefs.hpp"
#include "doom/iwads.hpp"
#include "game/doom/painter.hpp"

#include <deque>
#include <map>
#include <mutex>

namespace mw::doom {

// The numbers of an animation's first and last frame. Either may be absent.
struct FrameRange {
    std::optional<int> first;
    std::optional<int> last;

    bool plays() const { return first && last && *first < *last; }
};

// A TEXTURES lump, or a file that one includes.
struct TexturesFile {
    const Lump* lump;
    std::shared_ptr<TexturesLump> contents;
    int file; // The place in the load order of the file whose TEXTURES leads to it.
};

struct AnimdefsFile {
    const Lump* lump;
    std::vector<AnimdefsEntry> entries;
};

// The textures and flats of a load order as one port would load them, faults and all. Loading reads
// only the lists; pixels are composed when first asked for. Any number of threads may use it.
class TextureSet {
public:
    // A damaged list or table adds a finding and is skipped.
    TextureSet(std::vector<Wad> wads, const DoomRules& rules, Findings& findings);

    std::span<const Wad> wads() const { return wads_; }
    const Iwad& iwad() const { return *iwad_; }
    const DoomRules& rules() const { return painter_.rules; }
    const Painter& painter() const { return painter_; }

    // The engine's two tables. A texture's or flat's number is its place here. ZDoom's overrides
    // stand among the walls.
    std::span<const Texture> table(Surface surface) const { return tables_[surface]; }
    std::span<const Texture> textures() const { return tables_.walls; }
    std::span<const Texture> flats() const { return tables_.flats; }
    // The sprites and graphics that TEXTURES defines.
    std::span<const Texture> other_definitions() const { return others_; }

    // What a name leads to within one table. Nothing, or null, if it is not there.
    std::optional<int> number(Surface surface, LumpName name) const;
    const Texture* in_table(Surface surface, LumpName name) const;
    const Texture* texture(LumpName name) const { return in_table(Surface::wall, name); }
    const Texture* flat(LumpName name) const { return in_table(Surface::flat, name); }
    // The texture that the name would lead to without TX_ pictures and TEXTURES.
    const Texture* listed_texture(LumpName name) const;
    // The lump that a name in PNAMES leads to in the ports other than ZDoom, or null.
    const Lump* patch(LumpName name) const;

    // What a map gets that uses the name on such a surface, or null. ZDoom falls back on the other
    // table, then on any picture of that name, then on a file of that path.
    const Texture* find(Surface surface, LumpName name) const;
    // Whether a sidedef means no texture at all by this name: "-", or texture 0.
    bool means_nothing(LumpName name) const;
    // Whether a map may use the name on such a surface.
    bool knows(Surface surface, LumpName name) const;
    // What a map that uses the name shows at a tic of the game, one pixel to a map unit, in columns
    // that live as long as this set. Null if the name is unknown, means nothing or has no pixels.
    const Picture* picture(Surface surface, LumpName name, int tic = 0) const;
    // The same for a sky, which can be texture 0.
    const Picture* sky_picture(LumpName name, int tic = 0) const;

    const std::vector<LumpName>& pnames() const { return pnames_; } // The last loaded.
    ListLayout layout() const { return layout_; }                   // Strife's, if any list has it.
    const std::vector<Animation>& animations() const { return animations_; }
    const std::vector<Switch>& switches() const { return switches_; }
    FrameRange frames(const Animation& animation) const;
    // Whether it runs from a flat of one WAD to a flat of another, over all that lie between.
    bool spans_files(const Animation& animation) const;

    // In the order of loading, each once.
    std::span<const TexturesFile> textures_files() const { return textures_files_; }
    std::span<const AnimdefsFile> animdefs_files() const { return animdefs_files_; }
    // The entries from one that find() gave to another, in the order of their table. None unless
    // both are of one type and one file.
    std::vector<const Texture*> between(const Texture& a, const Texture& b) const;
    // It, and up to `count` entries of its type that follow it.
    std::vector<const Texture*> from(const Texture& first, std::size_t count) const;

    bool has_palette() const { return has_palette_; }
    const Palette& palette() const { return painter_.palette; }
    // The maps of COLORMAP, from bright to dark; empty if there is none.
    const std::vector<Remap>& colormap() const { return colormap_; }

private:
    class ZdoomLoader;

    struct Composed {
        std::once_flag once;
        Picture picture;
    };
    struct Slot : Composed {
        const Animation* animation = nullptr;
    };
    // A lump, or one of the other definitions, that a map has asked for.
    struct StandIn : Composed {
        Texture texture;
    };
    // One of the pictures or definitions that have a name.
    struct Namesake {
        int file = -1; // Of none, if it is -1.
        TextureUse use = TextureUse::sprite;
        const Texture* texture = nullptr;
        const Lump* lump = nullptr; // If it has no entry in the tables.
    };

    void load_lists(Findings& findings);
    void add_list(int file, TextureKind kind, Findings& findings);
    void add_flats(int file);
    void add_vanilla_flats();
    void add(Surface surface, Texture texture);
    void load_tables(Findings& findings);
    void load_colours(Findings& findings);

    std::vector<Namesake> namesakes(LumpName name) const;
    Namesake find_in_zdoom(LumpName name, TextureUse use) const;
    StandIn& stand_in(const Namesake& found) const;
    std::optional<std::pair<Surface, int>> place_of(const Texture& texture) const;
    const Picture* picture_of(const Texture& texture, int tic) const;

    std::vector<Wad> wads_;
    const Iwad* iwad_;
    Painter painter_;
    PerSurface<std::vector<Texture>> tables_;
    PerSurface<NameMap<int>> numbers_;
    NameMap<int> listed_numbers_; // Of the records that a TX_ picture or TEXTURES hides.
    std::vector<LumpName> pnames_;
    ListLayout layout_ = ListLayout::doom;
    std::vector<Animation> animations_;
    std::vector<Switch> switches_;
    bool has_palette_ = false;
    std::vector<Remap> colormap_;
    mutable PerSurface<std::vector<Slot>> slots_;

    std::vector<Texture> others_;
    std::unordered_multimap<LumpName, int> other_numbers_;
    NameMap<int> override_numbers_; // Of the newest override among the walls, hidden or not.
    NameSet listed_patches_;        // The names of every PNAMES.
    std::vector<TexturesFile> textures_files_;
    std::vector<AnimdefsFile> animdefs_files_;
    std::deque<Animation> animdefs_ranges_;
    std::unique_ptr<std::mutex> stand_ins_mutex_ = std::make_unique<std::mutex>();
    mutable std::map<const void*, StandIn> stand_ins_; // By lump or definition.
    mutable std::map<const Texture*, StandIn*> stand_ins_by_texture_;
    mutable std::map<std::pair<Surface, std::uint64_t>, const Texture*> found_elsewhere_;
};

// The target's rules, but for those that make it misread what an author wrote: every list goes with
// its own PNAMES, markers count, and the ports' extensions are understood.
DoomRules as_intended(const Target& target);

// Throws the first of the findings that is an error, such as an unreadable file.
void require_readable(const Findings& findings);

// Throws if a list or table is damaged.
TextureSet load_soundly(std::vector<Wad> wads, const DoomRules& rules);

// The names from an animation's first frame to its last; none if it does not play.
Names frames_in(const TextureSet& set, const Animation& animation);

// What an entry of ANIMDEFS shows, or needs in place for its numbers to hold; its own texture
// first. None if that is unknown.
std::vector<const Texture*> frames_in(const TextureSet& set, const AnimdefsEntry& entry);

} // namespace mw::doom
