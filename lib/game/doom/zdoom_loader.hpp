#pragma once

#include "game/doom/texture_set.hpp"

namespace mw::doom {

// Adds what only ZDoom reads to a set that is being loaded: TX_ pictures, TEXTURES, hires pictures,
// and the textures that ANIMDEFS and GLDEFS make.
class TextureSet::ZdoomLoader {
public:
    ZdoomLoader(TextureSet& set, Findings& findings) : set_(set), findings_(findings) {}

    // After that file's lists and flats.
    void add_file(int file);
    // After all files, since a patch may come from a later one.
    void finish();

private:
    struct Resolved {
        bool is_done = false;
        std::size_t patches = 0;             // At any depth.
        std::shared_ptr<const Texture> copy; // For the textures that use it as a patch.
    };

    std::shared_ptr<TexturesLump> read_script(const Lump& lump, int file);
    void gather_statements(const Lump& lump, int file, int depth, std::vector<Texture>& found);
    void add_definitions(std::span<Texture> found, TextureUse use);
    void add_hires(int file, std::span<const Texture> found);
    void replace_with_hires(LumpName name, const Lump& picture, TextureUse use);
    void add_generated(LumpName name, int width, int height, const Lump& source);
    void add_generated_by(const Lump& lump);
    void add_generated_textures();
    const Lump* whole_picture(std::string_view name) const;
    Namesake find_patch(const Texture& texture, std::size_t patch) const;
    Resolved& resolve(Texture& texture, int depth);

    TextureSet& set_;
    Findings& findings_;
    std::unordered_map<const Lump*, std::shared_ptr<TexturesLump>> scripts_;
    std::unordered_set<const Lump*> including_;
    std::size_t statements_ = 0;
    std::unordered_map<const Texture*, Resolved> resolved_;
};

} // namespace mw::doom
