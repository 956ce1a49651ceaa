#pragma once

#include "archive/archive.hpp"

// Which files of a mod's folder belong to the mod.
namespace mw {

// The lines of a list that are not blank or comments, with forward slashes and without quotes.
std::vector<std::string> read_name_list(const Path& path);

// The folder's files, less those that its .grpignore or `more_patterns` leave out.
std::vector<NamedFile> files_to_pack(const Archive& folder,
                                     std::span<const std::string> more_patterns = {});

} // namespace mw
