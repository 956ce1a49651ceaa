#pragma once

#include "game/doom/texture_set.hpp"

#include "support/archives.hpp"
#include "support/doom_wads.hpp"

// The files of PK3s and source trees, as text that a list of names and contents can hold.
namespace mw::test {

inline std::string file_of_bytes(const Bytes& bytes) {
    return std::string(text_of(bytes));
}

inline std::string png_file(int colour, int width = 8, int height = 8) {
    return file_of_bytes(write_png(IndexedImage(width, height, colour), distinct_palette()));
}

inline std::string patch_file(int colour) {
    return file_of_bytes(write_picture(plain_picture(colour)));
}

// Paletted, with 8 bits a pixel.
inline std::string bmp_file(const IndexedImage& image, const Palette& palette) {
    constexpr int pixels_position = 14 + 40 + 4 * 256;
    ByteWriter out;
    out.append("BM");
    for (const int field :
         {0, 0, pixels_position, 40, image.width, image.height, 8 << 16 | 1, 0, 0, 0, 0, 0, 0})
        out.i32(field);
    for (const Rgb colour : palette)
        out.append(Bytes{colour.b, colour.g, colour.r, 0});
    for (int y = image.height; y-- > 0;)
        for (int x = 0; x < (image.width + 3) / 4 * 4; ++x)
            out.u8(x < image.width ? image.at(x, y) : 0);
    return file_of_bytes(out.finish());
}

// A PK3 that stays in memory.
inline doom::Wad pk3_of(const Contents& files, const std::string& name = "test.pk3") {
    return doom::Wad(archive_of(files, ArchiveKind::zip, name), doom::iwad_of({}).filters());
}

// A UDMF map that is nothing but sidedefs with these textures, and sectors with these floors.
inline WadBuilder udmf_using(const std::vector<std::string>& walls,
                             const std::vector<std::string>& floors = {}) {
    std::string text = "namespace = \"zdoom\";";
    for (const std::string& name : walls)
        text += fmt::format("sidedef {{ texturemiddle = \"{}\"; }}", name);
    for (const std::string& name : floors)
        text += fmt::format("sector {{ texturefloor = \"{}\"; }}", name);
    return WadBuilder().lump("MAP01").text("TEXTMAP", text).lump("ENDMAP");
}

inline std::string definition(std::string_view name, std::string_view patch,
                              std::string_view kind = "Texture") {
    return fmt::format("{} \"{}\", 8, 8\n{{\n\tPatch \"{}\", 0, 0\n}}\n", kind, name, patch);
}

// The top left pixel of what a map gets by a name of any length, or -1 if nothing is drawn.
inline int shown(const doom::TextureSet& set, std::string_view name,
                 doom::Surface surface = doom::Surface::wall, int tic = 0) {
    const doom::Picture* picture = set.picture(surface, doom::LumpName::in_full(name), tic);
    return picture == nullptr ? -1 : picture->pixels[0];
}

inline doom::TextureSet load_for(Port port, std::vector<doom::Wad> wads) {
    return load_soundly(std::move(wads), doom_rules(target_of(port)));
}

} // namespace mw::test
