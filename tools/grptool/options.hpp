#pragma once

#include "base/number_range.hpp"
#include "base/output_folder.hpp"
#include "cli/mod_options.hpp"
#include "game/buildeng/pack.hpp"

// The options that several commands share.
namespace mw::grptool {

inline constexpr cli::Option archive_argument{"ARCHIVE", "",
                                              "A GRP, ZIP, PK3, WAD, SSI or RFF, or a folder",
                                              cli::Role::input, cli::Count::one};

constexpr cli::Option names_argument(cli::Count count) {
    return {"NAME", "", "Entries, in any letter case; * and ? are wildcards", cli::Role::setting,
            count};
}

inline constexpr cli::Option sources_argument{
    "SOURCE", "", "A folder, a file, or @LIST for a text file that names one on each line",
    cli::Role::setting, cli::Count::some};
// Never from the project file: a mod's repository must not reach for files outside it.
inline constexpr cli::Option follow_links_option{
    "--follow-links", "", "Also pack files that a link leads to outside the folder",
    cli::Role::writes};

inline constexpr cli::Option art_argument{"ART", "",
                                          "An ART file, or an archive or folder that holds some",
                                          cli::Role::input, cli::Count::one};
inline constexpr cli::Option tiles_option{"--tiles", "A-B",
                                          "Only this tile, or this range of tiles"};

build::PackSources pack_sources(const cli::Arguments& arguments);

// Every tile, unless --tiles is given.
NumberRange tile_range(const cli::Arguments& arguments);

// The folder that `option` names, with a progress bar.
OutputFolder output_folder(const cli::Arguments& arguments, const cli::Option& option);

} // namespace mw::grptool
