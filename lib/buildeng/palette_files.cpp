#include "buildeng/palette_files.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"

namespace mw::build {
namespace {

constexpr std::size_t beta_file_size = 41600;
constexpr int beta_shades = 32;

// The beta's blend is symmetric, so it stores only what lies above the diagonal.
void read_half_blend(ByteReader& in, std::vector<Remap>& blend) {
    for (int row = 0; row < 256; ++row) {
        blend[row][row] = row;
        for (int column = row + 1; column < 256; ++column)
            blend[row][column] = blend[column][row] = in.u8();
    }
}

} // namespace

PaletteFile read_palette_file(ByteReader in) {
    PaletteFile file;
    file.palette = read_vga_palette(in);
    const bool beta = in.size() == beta_file_size;
    const int shades = beta ? beta_shades : in.i16();
    if (shades < 2 || shades > 256)
        in.fail("not a PALETTE.DAT: it claims {} shades", shades);
    file.shades.resize(in.checked_count(shades, 256, "shades"));
    for (Remap& shade : file.shades)
        in.take_into(shade);

    file.blend.resize(256);
    if (beta)
        read_half_blend(in, file.blend);
    else
        for (Remap& row : file.blend)
            in.take_into(row);
    const ByteView trailer = read_trailer(in);
    file.trailer.assign(trailer.begin(), trailer.end());
    return file;
}

Bytes write_palette_file(const PaletteFile& file) {
    ByteWriter out;
    out.append(write_vga_palette(file.palette));
    out.i16(file.shades.size());
    for (const Remap& shade : file.shades)
        out.append(shade);
    for (const Remap& row : file.blend)
        out.append(row);
    out.append(file.trailer);
    return out.finish();
}

LookupFile read_lookup_file(ByteReader in) {
    LookupFile file;
    file.pals.resize(in.checked_count(in.u8(), 257, "pals"));
    for (LookupFile::Pal& pal : file.pals) {
        pal.number = in.u8();
        in.take_into(pal.remap);
    }
    while (in.remaining() >= palette_bytes)
        file.palettes.push_back(read_vga_palette(in));
    return file;
}

Bytes write_lookup_file(const LookupFile& file) {
    ByteWriter out;
    out.u8(file.pals.size());
    for (const LookupFile::Pal& pal : file.pals) {
        out.u8(pal.number);
        out.append(pal.remap);
    }
    for (const Palette& palette : file.palettes)
        out.append(write_vga_palette(palette));
    return out.finish();
}

} // namespace mw::build
