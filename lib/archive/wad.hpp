#pragma once

#include "archive/entry.hpp"
#include "base/byte_reader.hpp"

#include <span>
#include <vector>

// WAD, Doom's archive: IWAD or PWAD, a lump count and the directory's offset. The directory has
// per lump an offset, a size and an 8-byte name. Names repeat, and order carries meaning.
namespace mw {

inline constexpr std::size_t lump_name_length = 8;

// A lump to be written. The bytes are borrowed.
struct LumpView {
    std::string name;
    ByteView bytes;
};

bool is_wad(ByteView start);
std::vector<Entry> read_wad_directory(ByteReader in);
Bytes write_pwad(std::span<const LumpView> lumps);

} // namespace mw
