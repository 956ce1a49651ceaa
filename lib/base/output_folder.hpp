#pragma once

#include "base/files.hpp"

namespace mw {

// An untrusted name with folders in it, as a relative path that cannot climb.
std::string safe_relative_path(std::string_view name);

// Gives every path a name of its own, even on a disk that ignores case. The last of a name keeps
// it, as that is the one which the games load; the others become NAME~1.EXT, NAME~2.EXT and so on.
void make_distinct(std::vector<std::string>& paths);

// Throws unless all of `paths` can be written below `folder` without following a link out of it,
// without touching `input` and, unless `replace` is set, without replacing anything.
void check_room(const Path& folder, std::span<const std::string> paths, const Path& input,
                bool replace);

} // namespace mw
