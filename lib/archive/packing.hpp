#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"

// What it takes for loose files to go into an archive.
namespace mw {

// A ZIP if `output` ends in .zip or .pk3, otherwise a GRP. Throws if it names another format.
ArchiveKind kind_to_pack(const Path& output);

// The lines of a list that are not blank or comments, with forward slashes and without quotes.
std::vector<std::string> read_name_list(const Blob& list);

// Gives `files` the names that they get in an archive of `kind`. A name that it cannot hold, or
// that two files would share, is an error finding. A .grpinfo is left out of a GRP.
void fit_names(std::vector<NamedFile>& files, ArchiveKind kind, Findings& findings);

// An error for each file that a link has brought in from outside its folder.
void refuse_external_files(std::span<const NamedFile> files, Findings& findings);

} // namespace mw
