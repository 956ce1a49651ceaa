#include "game/mod_options.hpp"

namespace mw {

LoadOrder open_base(const ModOptions& options) {
    LoadOrder files;
    for (const Path& path : options.base)
        files.mount(Archive::open(path));
    return files;
}

} // namespace mw
