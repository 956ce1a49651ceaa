#include "buildeng/palette_files.hpp"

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

} // namespace mw::build
