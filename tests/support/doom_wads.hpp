#pragma once

#include "base/byte_writer.hpp"
#include "doom/animations.hpp"
#include "doom/lumps.hpp"
#include "doom/picture.hpp"
#include "doom/texture_list.hpp"

#include <ostream>

// Small WADs for tests, in which every picture is one colour unless a test says otherwise.
namespace mw::test {

inline const Path freedoom1 = "/usr/share/games/doom/freedoom1.wad";
inline const Path freedoom2 = "/usr/share/games/doom/freedoom2.wad";

inline doom::Picture plain_picture(int colour, int width = 8, int height = 8) {
    doom::Picture picture(width, height);
    picture.pixels.assign(picture.pixels.size(), colour);
    picture.opaque.assign(picture.opaque.size(), 1);
    return picture;
}

// A texture of one patch.
inline doom::TextureDef wall(doom::LumpName name, doom::LumpName patch, int width = 8,
                             int height = 8) {
    return {name, width, height, {{patch}}};
}

// 256 different colours.
inline Palette distinct_palette() {
    Palette palette;
    for (int i = 0; i < 256; ++i)
        palette[i] = {std::uint8_t(i % 8 * 36), std::uint8_t(i / 8 % 8 * 36),
                      std::uint8_t(i / 64 * 85)};
    return palette;
}

class WadBuilder {
public:
    using Names = std::vector<doom::LumpName>;
    using Colours = std::vector<std::pair<doom::LumpName, int>>;

    WadBuilder& lump(doom::LumpName name, Bytes bytes = {}) {
        lumps_.emplace_back(name, std::move(bytes));
        return *this;
    }
    WadBuilder& text(doom::LumpName name, std::string_view text) {
        return lump(name, Bytes(text.begin(), text.end()));
    }
    WadBuilder& patches(const Colours& colours, doom::LumpName start = "PP_START",
                        doom::LumpName end = "PP_END") {
        lump(start);
        for (const auto& [name, colour] : colours)
            lump(name, doom::write_picture(plain_picture(colour)));
        return lump(end);
    }
    WadBuilder& flats(const Colours& colours, doom::LumpName start = "FF_START",
                      doom::LumpName end = "F_END") {
        lump(start);
        for (const auto& [name, colour] : colours)
            lump(name, Bytes(doom::flat_bytes, colour));
        return lump(end);
    }
    // Adds a list, whose patches go into the next call of pnames().
    WadBuilder& list(doom::LumpName name, std::vector<doom::TextureDef> textures,
                     doom::ListLayout layout = doom::ListLayout::doom) {
        return lump(name, doom::write_texture_list({std::move(textures), layout}, pnames_));
    }
    WadBuilder& start_pnames(Names names) {
        pnames_ = doom::PatchNames(std::move(names));
        return *this;
    }
    WadBuilder& pnames() { return lump("PNAMES", pnames_.write()); }
    WadBuilder& textures(std::vector<doom::TextureDef> textures) {
        return list("TEXTURE1", std::move(textures)).pnames();
    }
    WadBuilder& animated(const std::vector<doom::Animation>& animations) {
        return lump("ANIMATED", doom::write_animated(animations));
    }
    WadBuilder& switches(const std::vector<doom::Switch>& pairs) {
        return lump("SWITCHES", doom::write_switches(pairs));
    }

    // A map that is nothing but sidedefs with these middle textures, and sectors with these flats.
    WadBuilder& map_using(doom::LumpName name, const Names& walls, const Names& flats = {}) {
        ByteWriter sides;
        for (const doom::LumpName middle : walls) {
            sides.i32(0);
            for (const doom::LumpName texture : Names{"-", "-", middle})
                sides.write(texture.bits());
            sides.i16(0);
        }
        ByteWriter sectors;
        for (const doom::LumpName flat : flats) {
            sectors.i32(0);
            sectors.write(flat.bits());
            sectors.write(flat.bits());
            sectors.append(Bytes(6));
        }
        lump(name).lump("THINGS").lump("LINEDEFS").lump("SIDEDEFS", sides.finish());
        return lump("VERTEXES").lump("SECTORS", sectors.finish());
    }

    Bytes bytes() const {
        std::vector<LumpView> views;
        for (const auto& [name, contents] : lumps_)
            views.push_back({std::string(name.text()), contents});
        return write_pwad(views);
    }
    doom::Wad wad(const std::string& file = "test.wad") const {
        return doom::Wad(Blob({file}, bytes()));
    }

private:
    std::vector<std::pair<doom::LumpName, Bytes>> lumps_;
    doom::PatchNames pnames_;
};

} // namespace mw::test

namespace mw::doom {

inline std::ostream& operator<<(std::ostream& stream, LumpName name) {
    return stream << name.text();
}

} // namespace mw::doom
