#pragma once

#include "base/byte_writer.hpp"
#include "buildeng/palette_files.hpp"

namespace mw::test {

inline Bytes write_palette_file(const build::PaletteFile& file) {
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

inline Bytes write_lookup_file(const build::LookupFile& file) {
    ByteWriter out;
    out.u8(file.pals.size());
    for (const build::LookupFile::Pal& pal : file.pals) {
        out.u8(pal.number);
        out.append(pal.remap);
    }
    for (const Palette& palette : file.palettes)
        out.append(write_vga_palette(palette));
    return out.finish();
}

} // namespace mw::test
