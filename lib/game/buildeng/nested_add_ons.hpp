#pragma once

#include "game/buildeng/mod.hpp"

namespace mw::build {

// A folder or ZIP may hold many add-ons, each in a subfolder with its maps and its own art or
// scripts. Each is opened when a map first asks for it. Any number of threads may ask.
class NestedAddOns {
public:
    explicit NestedAddOns(std::shared_ptr<const Mod> whole);

    // The nearest such subfolder above the file, with its slash; or empty.
    std::string_view folder_of(std::string_view name) const;
    // That subfolder laid over the whole, or the whole itself if `folder` is empty.
    const Mod& mod_in(std::string_view folder) const;

private:
    std::shared_ptr<const Mod> whole_;
    std::map<std::string, Lazy<std::unique_ptr<const Mod>>, std::less<>> folders_;
};

} // namespace mw::build
