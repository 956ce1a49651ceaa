#pragma once

#include "archive/load_order.hpp"
#include "doom/lump_name.hpp"

// A WAD as the engines see it: lumps in order, some of them between markers such as F_START and
// F_END that say what they are.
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
};

// How a section is set off.
struct SectionMarks {
    Section section;
    std::string_view prefix;     // Of the markers in an IWAD: "F" for F_START and F_END.
    std::string_view pwad_start; // The markers that add to an IWAD's section in every engine.
    std::string_view pwad_end;
    std::string_view folder; // In a PK3 or a folder.
};

// Every section but `global` and `marker`.
std::span<const SectionMarks> marked_sections();

struct Lump {
    LumpName name;
    Section section = Section::global;
    ByteView bytes;
    const Blob* file = nullptr; // What holds the bytes: the WAD, or one file of a folder.

    Origin origin() const;
    // The bytes with their origin, for a parser.
    Blob blob() const { return {origin(), bytes, nullptr}; }
    std::string_view text() const { return text_of(bytes); }
};

// Whether it is a texture list, PNAMES, ANIMATED or SWITCHES.
bool is_table_lump(const Lump& lump);
bool same_bytes(const Lump& a, const Lump& b);

// Copies share the lumps, which stay where they are for as long as any copy lives.
class Wad {
public:
    explicit Wad(Blob file);
    // Any other kind of archive is read as a PK3: its folders give the sections.
    explicit Wad(const Archive& archive);

    const Origin& origin() const;
    bool is_iwad() const;
    std::span<const Lump> lumps() const;
    bool holds(const Lump* lump) const;

    // The last lump of that name in any of `sections`, or in any at all if none is named.
    const Lump* find(LumpName name, std::initializer_list<Section> sections = {}) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

// From the bottom of the load order to its top.
std::vector<Wad> wads_of(const LoadOrder& files);

// As Wad::find, in the last of `wads` that has such a lump.
const Lump* find_lump(std::span<const Wad> wads, LumpName name,
                      std::initializer_list<Section> sections = {});

} // namespace mw::doom
