#pragma once

#include "game/buildeng/art_source/placement.hpp"
#include "game/mod_options.hpp"

// Builds ART files from a folder of PNGs and its tiles.toml.
namespace mw::build {

extern const Rule holds_base_art;
extern const Rule palette_needed;
extern const Rule tile_without_png;

struct ArtOptions {
    LoadOrder base;
    Path palette; // Empty unless the user chose one.
    int jobs = 1;
    const Archive* edited = nullptr; // The one that the ART is added to. It lies over the base.
};

// With the base as every tool sees it. A file of the base that cannot be read is a finding.
ArtOptions art_options(const ModOptions& options, Findings& findings);

struct BuiltArt {
    std::vector<NamedFile> files;
    std::vector<std::string> used; // The names in the source of all that went into them.
    std::size_t tiles = 0;
};

// The palette is the first there is of: the options', the one that tiles.toml names, `add_on`'s
// and the base's. What is wrong with a PNG becomes a finding.
BuiltArt build_art(const Archive& source, const Archive& add_on, const ArtOptions& options,
                   Findings& findings);

// The folder with ART files in place of each tiles.toml and its PNGs. They go to its top, where the
// games look for them.
Archive with_art_built(const Archive& folder, const ArtOptions& options, Findings& findings);

// The first palette that a tiles.toml in the folder names.
std::optional<Blob> declared_palette(const Archive& folder);

} // namespace mw::build
