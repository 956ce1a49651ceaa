#pragma once

#include "base/finding.hpp"
#include "base/output_folder.hpp"
#include "game/mod_options.hpp"

// A VSWAP's walls as a folder of PNGs, and back. docs/wolfenstein.md has the folder's layout.
namespace mw::wolf {

extern const Rule wall_png_unusable;

// Whether `input` is, or holds, a VSWAP and no Build art.
bool holds_vswap(const Archive& input);

struct ExportedWalls {
    std::string vswap;
    std::size_t pages = 0;
};

// For an input that holds_vswap().
ExportedWalls export_walls(const Archive& input, const ModOptions& options,
                           const OutputFolder& output, Findings& findings);

// Whether `source` or the base has a VSWAP to lay PNGs over.
bool lies_over_vswap(const Archive& source, const ModOptions& options);

struct BuiltVswap {
    std::string name;
    std::size_t pngs = 0;
};

// For a source that lies_over_vswap(). Writes nothing if there is an error among the findings.
BuiltVswap write_built_vswap(const Archive& source, const ModOptions& options,
                             const OutputFolder& output, Findings& findings);

} // namespace mw::wolf
