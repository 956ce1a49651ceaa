#pragma once

#include "base/finding.hpp"
#include "cli/arguments.hpp"
#include "cli/mod_options.hpp"

// The files that go into an add-on.
namespace mw::grptool {

inline constexpr cli::Option sources_argument{
    "SOURCE", "", "A folder, a file, or @LIST for a text file that names one on each line",
    cli::Role::setting, cli::Count::some};
// The files below `folder` under their relative names, less those that are ignored, and with
// ART files in place of their sources.
std::vector<NamedFile> folder_sources(const Path& folder, const cli::Arguments& arguments,
                                      Findings& findings);

// Gives `files` the names that they get in an archive of `kind`. A name that it cannot hold, or
// that two files would share, is an error finding. A .grpinfo is left out of a GRP.
void fit_names(std::vector<NamedFile>& files, ArchiveKind kind, Findings& findings);

// The files that SOURCE names, with their names fitted to an archive of `kind` at `output`.
std::vector<NamedFile> gather_sources(const cli::Arguments& arguments, const Path& output,
                                      ArchiveKind kind, Findings& findings);

} // namespace mw::grptool
