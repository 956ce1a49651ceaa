#pragma once

#include "base/system.hpp"

#include <optional>

// Where a finding's file is, whichever folder the tool ran in.
namespace mw {

// The nearest folder that holds `name`, from `start` up to its repository's top.
std::optional<Path> nearest_folder_with(std::string_view name,
                                        const Path& start = std::filesystem::current_path());

// That of the working folder's repository; failing that GitHub's workspace, or the folder itself.
Path repository_top();

// With forward slashes; absolute if the file does not lie below `top`.
std::string path_from(const Path& top, const std::string& file);

} // namespace mw
