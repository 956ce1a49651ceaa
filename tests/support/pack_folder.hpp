#pragma once

#include "game/doom/texture_set.hpp"

#include "support/doom_wads.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

namespace mw::test {

using doom::LumpName;
using doom::Surface;
using doom::TextureDef;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Words = std::vector<std::string>;

// Stock patches have colours from 1 to 9, and stock flats from 11 to 19.
inline std::vector<TextureDef> stock_walls() {
    return {wall("AASHITTY", "P1"), wall("STONE", "P2"),    wall("SKY3", "P3"),
            wall("FIREBLU1", "P4"), wall("FIREBLU2", "P5"), wall("SW1WOOD", "P6"),
            wall("SW2WOOD", "P7")};
}

// The stock list as a pack repeats it, with `own` in the place of their namesakes or at its end.
inline std::vector<TextureDef> stock_with(const std::vector<TextureDef>& own) {
    std::vector<TextureDef> walls = stock_walls();
    for (const TextureDef& def : own) {
        const auto stock = std::ranges::find(walls, def.name, &TextureDef::name);
        (stock == walls.end() ? walls.emplace_back() : *stock) = def;
    }
    return walls;
}

inline WadBuilder tiny_game(const std::vector<TextureDef>& walls = stock_walls()) {
    return WadBuilder()
        .lump("PLAYPAL", write_rgb_palette(distinct_palette()))
        .textures(walls)
        .patches({{"P1", 1}, {"P2", 2}, {"P3", 3}, {"P4", 4}, {"P5", 5}, {"P6", 6}, {"P7", 7}},
                 "P_START", "P_END")
        .flats({{"FLOOR", 11}, {"NUKAGE1", 12}, {"NUKAGE2", 13}, {"NUKAGE3", 14}}, "F_START");
}

// A pack with one texture, whose patch is called PATCH.
inline WadBuilder pack_of(LumpName texture, int colour) {
    return WadBuilder().textures(stock_with({wall(texture, "PATCH")})).patches({{"PATCH", colour}});
}

// A folder that holds base.wad, in which wadtex is run.
struct PackFolder {
    PackFolder() { put("base.wad", tiny_game()); }

    void put(const std::string& file, const WadBuilder& wad) const {
        folder.write(file, wad.bytes());
    }
    Outcome bare(const Words& arguments) const { return run(folder, "wadtex", arguments); }
    Outcome wadtex(Words arguments) const {
        arguments.insert(arguments.end(), {"--base", base, "--format", "json"});
        return bare(arguments);
    }
    // Merges a.wad and b.wad into out.wad.
    Outcome merge(const WadBuilder& a, const WadBuilder& b, Words options = {}) const {
        put("a.wad", a);
        put("b.wad", b);
        options.insert(options.begin(), {"merge", "a.wad", "b.wad", "-o", "out.wad"});
        return wadtex(options);
    }

    doom::Wad wad(const std::string& file = "out.wad") const {
        return doom::Wad(read_file(folder / file));
    }
    // The file over the base, as an engine loads it.
    doom::TextureSet load(const std::string& file = "out.wad", Port port = Port::boom) const {
        Findings findings;
        return {{wad(base), wad(file)}, doom_rules(target_of(port)), findings};
    }

    Scratch folder;
    std::string base = "base.wad";
};

// The top left pixel, or -1 if nothing is drawn.
inline int colour_of(const doom::TextureSet& set, LumpName name, Surface surface = Surface::wall,
                     int tic = 0) {
    const doom::Picture* picture = set.picture(surface, name, tic);
    return picture == nullptr ? -1 : picture->pixels[0];
}

// The colours that a name shows, a frame at a time.
inline std::vector<int> frames_shown(const doom::TextureSet& set, LumpName name, int frames,
                                     Surface surface = Surface::wall) {
    std::vector<int> colours(frames);
    for (int frame = 0; frame < frames; ++frame)
        colours[frame] = colour_of(set, name, surface, frame * 8);
    return colours;
}

inline std::vector<LumpName> names_of(const doom::TextureSet& set) {
    std::vector<LumpName> names;
    for (const doom::Texture& texture : set.textures())
        names.push_back(texture.name());
    return names;
}

} // namespace mw::test

#define ASSERT_EXITS(outcome, expected)                                                            \
    do {                                                                                           \
        const mw::test::Outcome& ended = (outcome);                                                \
        ASSERT_EQ(ended.status, expected) << ended;                                                \
    } while (false)
