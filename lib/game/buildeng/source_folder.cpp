#include "game/buildeng/source_folder.hpp"

#include "archive/ignore_list.hpp"
#include "game/buildeng/art_source/assembly.hpp"

namespace mw::build {

Archive as_packed(const Archive& folder, const LoadOrder& base, const ModOptions& options,
                  Findings& findings) {
    return with_art_built(without_ignored(folder, options.ignore),
                          {base, options.palette, options.jobs}, findings);
}

} // namespace mw::build
