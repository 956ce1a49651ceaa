#pragma once

#include "game/doom/tables/pack_writer.hpp"

namespace mw::doom {

// Decides the name of each patch in a merge, and adds it to the output. The last lump of a name
// serves every texture, so only one picture can keep it: the base's if a texture needs that, since
// it cannot be moved.
class PatchNamer {
public:
    PatchNamer(const Base& base, UniqueNames& new_names, PackWriter& out)
        : base_(base), new_names_(new_names), out_(out) {}

    // Keeps patches from a name that `lump` has in the result.
    void reserve(LumpName name, const Lump* lump) { reserved_.emplace(name, lump); }

    void place(const Lump& patch);
    // The same under a name that nothing else has, for a picture of any section.
    void place_apart(const Lump& picture);
    // A picture of a texture that serves as a patch, and that will not be there under its own name.
    void place_apart(const Texture& texture, const Painter& painter);

    // Nothing if it has not been placed.
    std::optional<LumpName> name_of(const void* lump_or_texture) const;

private:
    struct Variant {
        const Lump* picture;
        LumpName name;
        bool is_written;
    };

    LumpName find_place(const Lump& patch);

    const Base& base_;
    UniqueNames& new_names_;
    PackWriter& out_;
    std::unordered_multimap<LumpName, const Lump*> reserved_;
    NameMap<std::vector<Variant>> variants_;
    std::unordered_map<const void*, LumpName> names_;
};

} // namespace mw::doom
