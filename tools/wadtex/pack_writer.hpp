#pragma once

#include "tables.hpp"

#include <deque>

namespace mw::wadtex {

// TEXTURE1 and TEXTURE2.
using TextureLists = std::array<std::optional<TextureList>, 2>;

// Gathers lumps in any order, and writes each section once, between markers that every engine
// takes.
class PackWriter {
public:
    // The bytes are borrowed.
    void add(Section section, LumpName name, ByteView bytes);
    void add(const Lump& lump) { add(lump.section, lump.name, lump.bytes()); }
    void add_owned(Section section, LumpName name, Bytes bytes);
    void add_text(LumpName name, std::string_view text);

    // Also adds PNAMES, which begins with `pnames`.
    void add_lists(const TextureLists& lists, Names pnames);
    void add_animated(std::span<const Cycle> cycles);

    std::size_t count(Section section) const;
    // A game's own WAD opens its sections; a pack's adds to them.
    Bytes write(bool is_game = false) const;

private:
    std::map<Section, std::vector<LumpView>> sections_;
    std::deque<Bytes> owned_;
};

// Each wall in the list that its kind names. TEXTURE2 is left out if it would be empty, unless one
// that is loaded before it has to be replaced.
TextureLists lists_of(std::span<const Wall> walls, ListLayout layout, bool replaces_texture2);

} // namespace mw::wadtex
