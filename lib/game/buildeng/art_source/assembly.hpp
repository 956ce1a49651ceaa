#pragma once

#include "game/buildeng/art_source/placement.hpp"

// Builds ART files from a folder of PNGs and its tiles.toml.
namespace mw::build {

extern const Rule colours_approximated;
extern const Rule holds_base_art;
extern const Rule palette_needed;
extern const Rule tile_without_png;

struct ArtSetting {
    LoadOrder base;
    Path palette; // Empty unless the user chose one.
    int jobs = 1;
};

struct BuiltArt {
    std::vector<NamedFile> files;
    std::vector<std::string> used; // The names in the source of all that went into them.
    std::size_t tiles = 0;
};

// The palette is the first there is of: the setting's, the one that tiles.toml names, `add_on`'s
// and the base's. What is wrong with a PNG becomes a finding.
BuiltArt build_art(const Archive& source, const Archive& add_on, const ArtSetting& setting,
                   Findings& findings);

// Replaces the tiles.toml files among `files`, and their PNGs, with the ART files that they
// describe. Those go to the top of the add-on, where the games look for them.
void build_art_folders(const Path& folder, std::vector<NamedFile>& files, const ArtSetting& setting,
                       Findings& findings);

// The setting's base as it will be once its folders are packed: over each one lie the ART files
// that it describes. Only files that cannot be read give findings; the rest is for `grptool check`.
LoadOrder with_folders_built(const ArtSetting& setting, Findings& findings);

} // namespace mw::build
