#pragma once

#include "base/finding.hpp"
#include "doom/animations.hpp"
#include "game/doom/texture.hpp"

#include <mutex>

namespace mw::doom {

// The numbers of an animation's first and last frame. Either may be absent.
struct FrameRange {
    std::optional<int> first;
    std::optional<int> last;

    bool plays() const { return first && last && *first < *last; }
};

// The textures and flats of a load order as one port would load them, faults and all. Loading reads
// only the lists; pixels are composed when first asked for. Any number of threads may use it.
class TextureSet {
public:
    // A damaged list or table adds a finding and is passed over.
    TextureSet(std::vector<Wad> wads, const DoomRules& rules, Findings& findings);

    std::span<const Wad> wads() const { return wads_; }
    const DoomRules& rules() const { return painter_.rules; }
    const Painter& painter() const { return painter_; }

    // The engine's two tables. A texture's or flat's number is its place here.
    std::span<const Texture> textures() const { return textures_; }
    std::span<const Lump* const> flats() const { return flats_; }
    int size(Surface surface) const { return static_cast<int>(slots_[surface].size()); }
    LumpName name(Surface surface, int number) const;

    // The number that a name has in one table.
    std::optional<int> number(Surface surface, LumpName name) const;
    // Null if the name is unknown.
    const Texture* texture(LumpName name) const;
    const Lump* flat(LumpName name) const;
    // The texture that the name would lead to without TX_ pictures and TEXTURES.
    const Texture* listed_texture(LumpName name) const;
    // The lump that a name in PNAMES leads to, or null.
    const Lump* patch(LumpName name) const;

    // Whether a sidedef means no texture at all by this name: "-", or texture 0.
    bool means_nothing(LumpName name) const;
    // Whether a map may use the name on such a surface.
    bool knows(Surface surface, LumpName name) const;
    // What a map that uses the name shows at a tic of the game, in columns that live as long as
    // this set. Null if the name is unknown, means nothing or has no pixels.
    const Picture* picture(Surface surface, LumpName name, int tic = 0) const;

    const std::vector<LumpName>& pnames() const { return pnames_; } // The last loaded.
    ListLayout layout() const { return layout_; }                   // Strife's, if any list has it.
    const std::vector<Animation>& animations() const { return animations_; }
    const std::vector<Switch>& switches() const { return switches_; }
    FrameRange frames(const Animation& animation) const;
    // Whether it runs from a flat of one WAD to a flat of another, over all that lie between.
    bool spans_files(const Animation& animation) const;

    bool has_palette() const { return has_palette_; }
    const Palette& palette() const { return painter_.palette; }
    // The maps of COLORMAP, from bright to dark; empty if there is none.
    const std::vector<Remap>& colormap() const { return colormap_; }

private:
    struct Slot {
        std::once_flag composed;
        Picture picture;
        const Animation* animation = nullptr;
    };

    void load_lists(Findings& findings);
    void add_list(std::size_t wad, TextureKind kind, Findings& findings);
    void add_zdoom_textures(std::size_t wad, Findings& findings);
    void add_texture(Texture texture, const Wad& wad);
    void load_flats();
    void load_tables(Findings& findings);
    void load_colours(Findings& findings);
    std::optional<std::pair<Surface, int>> look_up(Surface surface, LumpName name) const;

    std::vector<Wad> wads_;
    Painter painter_;
    std::vector<Texture> textures_;
    std::vector<const Lump*> flats_;
    PerSurface<NameMap<int>> numbers_;
    NameMap<int> listed_numbers_; // Of the records that a TX_ picture or TEXTURES hides.
    std::vector<LumpName> pnames_;
    ListLayout layout_ = ListLayout::doom;
    std::vector<Animation> animations_ = stock_animations();
    std::vector<Switch> switches_ = stock_switches();
    bool has_palette_ = false;
    std::vector<Remap> colormap_;
    mutable PerSurface<std::vector<Slot>> slots_;
};

// The target's rules, but for those that make it misread what an author wrote: every list goes with
// its own PNAMES, markers count, and the ports' extensions are understood.
DoomRules as_intended(const Target& target);

// Throws the first of the findings that is of an unreadable file.
void require_readable(const Findings& findings);

// Throws if a list or table is damaged.
TextureSet load_soundly(std::vector<Wad> wads, const DoomRules& rules);

} // namespace mw::doom
