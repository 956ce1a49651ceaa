#pragma once

#include "base/finding.hpp"
#include "cli/arguments.hpp"

// Builds ART files from a folder of PNGs and its tiles.toml.
namespace mw::grptool {

struct BuiltArt {
    std::vector<NamedFile> files;
    std::vector<std::string> used; // The names in the source of all that went into them.
    std::size_t tiles = 0;
};

// The palette is the first there is of: --palette, the one that tiles.toml names, `add_on`'s and
// the base's. What is wrong with a PNG becomes a finding.
BuiltArt build_art(const Archive& source, const Archive& add_on, const cli::Arguments& arguments,
                   Findings& findings);

// Replaces the tiles.toml files among `files`, and their PNGs, with the ART files that they
// describe. Those go to the top of the add-on, where the games look for them.
void build_art_folders(const Path& folder, std::vector<NamedFile>& files,
                       const cli::Arguments& arguments, Findings& findings);

} // namespace mw::grptool
