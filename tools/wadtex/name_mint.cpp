#include "name_mint.hpp"

#include "doom/zdoom_scripts.hpp"

#include <utility>

namespace mw::wadtex {

using namespace doom;

void NameMint::reserve_listed_names() {
    for (const Wad& wad : wads_) {
        if (const Lump* pnames = wad.find("PNAMES"))
            for (const LumpName name : read_pnames(pnames->blob()))
                reserve(name);
        for (const char* list : texture_list_names)
            if (const Lump* lump = wad.find(list))
                for (const TextureDef& def : read_texture_list(lump->blob(), {}).textures)
                    reserve(def.name);
        for (const Lump& lump : wad.lumps())
            if (lump.name == "TEXTURES")
                for (const ScriptedTexture& scripted : read_textures_script(lump.blob()))
                    reserve(scripted.def.name);
    }
}

LumpName NameMint::like(LumpName old) {
    if (!std::exchange(has_listed_names_, true))
        reserve_listed_names();
    // The end of a name numbers an animation's frames, so a long one gives way in the middle.
    const std::string_view text = old.text();
    LumpName name(text.size() + 2 <= lump_name_length
                      ? fmt::format("{}_2", text)
                      : fmt::format("{}_{}", text.substr(0, 5), text.substr(text.size() - 2)));
    while (find_lump(wads_, name) != nullptr || !taken_.insert(name).second) {
        const std::string_view stem = text.substr(0, 5);
        const std::string serial = fmt::format("_{}", ++last_serial_[stem] + 2);
        name = std::string_view(
            fmt::format("{}{}", stem.substr(0, lump_name_length - serial.size()), serial));
    }
    return name;
}

} // namespace mw::wadtex
