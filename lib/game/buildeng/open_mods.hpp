#pragma once

#include "game/buildeng/mod.hpp"

// The one place that decides which files make up a Build mod, and for which port it is.
namespace mw::build {

// Opens any number of add-ons over one base, which it opens once.
class ModOpener {
public:
    explicit ModOpener(ModOptions options) : options_(std::move(options)) {}

    // Any archive, folder or loose file, whatever it holds. If another family has a share in it, a
    // text file is no map, whatever its extension.
    std::shared_ptr<const Mod> open(const Archive& input, bool is_shared = false) const;

    // Maps that were named alone: each is played with the base and its own ART files.
    std::shared_ptr<const Mod> open_maps(std::span<const Archive> maps) const;

    // The base alone.
    std::shared_ptr<const Mod> open_base() const;

private:
    const Mod::Files& base() const;
    std::shared_ptr<const Mod> mod_of(Mod::Files files) const;

    ModOptions options_;
    Lazy<Mod::Files> base_;
};

// Whether it has files that only a Build game loads. Unless `is_shared` with another family, those
// count too that a Build game may load, such as sounds.
bool holds_build_files(const Archive& input, bool is_shared);

// For commands that take one input and no other family.
inline std::shared_ptr<const Mod> open_mod(const Archive& input, const ModOptions& options) {
    return ModOpener(options).open(input);
}
inline std::shared_ptr<const Mod> open_game(const ModOptions& options) {
    return ModOpener(options).open_base();
}

} // namespace mw::build
