#pragma once

#include "game/doom/tables/texture_tables.hpp"

#include <deque>
#include <variant>

namespace mw::doom {

// TEXTURE1 and TEXTURE2.
using TextureLists = std::array<std::optional<TextureList>, 2>;

enum class PackForm { wad, pk3 };

// A PK3 for X.pk3 or X.zip, and otherwise a WAD.
PackForm form_named_by(const Path& path);

// A pack that is ready to be saved, and that can be loaded before it is. It borrows the files that
// it was made from.
struct PackFile {
    std::variant<Blob, Archive> contents;
    Wad wad;
    std::vector<std::string> left_out; // Files that its form cannot hold.
};

// Gathers lumps in any order, and writes each section once: between markers that every engine
// takes, or in its folder.
class PackWriter {
public:
    // A lump is borrowed. A PK3's file keeps its path, unless it changes its name or section.
    void add(const Lump& lump) { add(lump, lump.section, lump.name); }
    void add(const Lump& lump, Section section, LumpName name);
    void add(Section section, LumpName name, Bytes bytes);
    void add_text(LumpName name, std::string_view text);
    // The lump with other contents.
    void add_edited(const Lump& lump, ByteView bytes);
    // A file that only a PK3 can hold.
    void add_file(std::string path, ByteView bytes);
    // With the lumps that `renames` changes rewritten.
    void add_map(const MapLumps& map, LumpName name, const Renames& renames = {});
    // All but its markers.
    void add_all(const Wad& wad);

    // Also adds PNAMES, which begins with `pnames`.
    void add_lists(const TextureLists& lists, Names pnames);
    // These lumps are frames, which must follow each other.
    void keep_together(Section section, Names frames);

    // The lumps from one to another, in the order in which they were added; none if either is
    // absent.
    Names names_between(Section section, LumpName first, LumpName last) const;
    std::size_t count(Section section) const;
    bool empty() const { return sections_.empty(); }
    // A game's own WAD opens its sections; a pack's adds to them.
    Bytes write_wad(bool is_game = false) const;
    // A PK3 is loaded with the filters of `iwad`.
    PackFile finish(const Path& path, PackForm form, const Iwad& iwad, bool is_game = false) const;

private:
    struct Item {
        Lump lump;
        std::string path;      // In a PK3, if it has one already.
        std::vector<Lump> map; // If it is a map, its lumps. `lump` is then its file, or its marker.
    };

    Lump owned(Section section, LumpName name, Bytes bytes);
    std::vector<const Item*> in_wad_order(Section section) const;
    std::vector<NamedFile> pk3_files(std::vector<std::string>& left_out) const;

    std::map<Section, std::vector<Item>> sections_;
    std::multimap<Section, Names> runs_;
    std::deque<Bytes> owned_;
};

// Each wall in the list that its kind names. TEXTURE2 is left out if it would be empty, unless one
// that is loaded before it has to be replaced.
TextureLists lists_of(std::span<const TableEntry> walls, ListLayout layout, bool replaces_texture2);

} // namespace mw::doom
