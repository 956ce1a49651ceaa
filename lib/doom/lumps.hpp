#pragma once

#include "archive/load_order.hpp"
#include "doom/lump_name.hpp"

// A WAD or PK3 as the engines see it: lumps in order, some of them between markers such as F_START
// and F_END, or in folders such as flats/, that say what they are.
namespace mw::doom {

enum class Section {
    global,
    patches,
    flats,
    textures, // Between TX_ markers, each picture is a texture of its own.
    sprites,
    colormaps,
    hires,
    acs,
    voices,
    voxels,
    marker, // The markers themselves.
    // Only a PK3 has these. A WAD keeps the first three among its global lumps.
    graphics,
    sounds,
    music,
    unnamed, // In any other folder, where a file has a path but no lump name.
};

// How a section is set off in a WAD.
struct SectionMarks {
    Section section;
    std::string_view prefix;     // Of the markers in an IWAD: "F" for F_START and F_END.
    std::string_view pwad_start; // The markers that add to an IWAD's section in every engine.
    std::string_view pwad_end;
    std::string_view folder; // In a PK3.
};

// The sections before `marker`, but for `global`.
std::span<const SectionMarks> marked_sections();

class Wad;
class Pk3File;

struct Lump {
    LumpName name;
    Section section = Section::global;
    bool lacks_start_marker = false; // A flat that only an F_END follows.
    std::uint8_t lower_case = 0;     // A bit for each letter of its name that a WAD stores so.
    const Origin* holder = nullptr;  // The WAD or PK3.
    ByteView bytes_in_wad;
    const Pk3File* file = nullptr; // Null in a WAD.

    Origin origin() const;
    std::size_t size() const;
    // Its whole path in a PK3; empty in a WAD, or if the game passes it over.
    std::string_view path() const;

    // A PK3's file is unpacked when first asked for, and then kept. These throw if it is damaged.
    ByteView bytes() const;
    std::string_view text() const { return text_of(bytes()); }
    Blob blob() const { return {origin(), bytes(), nullptr}; }
    // The same without keeping it, for pictures, of which a pack can have gigabytes.
    Blob read() const;
    // Enough of its start to tell what it is.
    ByteView head() const;
};

// Whether it is a texture list, PNAMES, ANIMATED or SWITCHES.
bool is_table_lump(const Lump& lump);
bool same_bytes(const Lump& a, const Lump& b);

// Copies share the lumps, which stay where they are for as long as any copy lives.
class Wad {
public:
    explicit Wad(Blob file);
    // Any other kind of archive is read as a PK3, with those of its filter/ folders that are among
    // `filters`, the weakest first. The WADs at its top are not among its lumps.
    explicit Wad(const Archive& archive, std::span<const std::string> filters = {});

    const Origin& origin() const;
    bool is_iwad() const;
    bool is_pk3() const;
    std::span<const Lump> lumps() const;
    bool holds(const Lump* lump) const;

    // The last lump of that name in any of `sections`, or in any at all if none is named.
    const Lump* find(LumpName name, std::initializer_list<Section> sections = {}) const;
    // Ignores case and a leading slash.
    const Lump* find_path(std::string_view path) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

// As Wad's, in the last of `wads` that has such a lump.
const Lump* find_lump(std::span<const Wad> wads, LumpName name,
                      std::initializer_list<Section> sections = {});
const Lump* find_path(std::span<const Wad> wads, std::string_view path);

bool any_holds(std::span<const Wad> wads, const Lump* lump);
std::vector<Wad> stacked(std::span<const Wad> below, std::span<const Wad> above);

} // namespace mw::doom
