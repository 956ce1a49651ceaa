#include "game/doom/tables/unique_names.hpp"

#include "doom/scripts.hpp"
#include "doom/textures_lump.hpp"

#include <utility>

namespace mw::doom {

void UniqueNames::reserve_listed_names() {
    for (const Wad& wad : wads_) {
        if (const Lump* pnames = wad.find("PNAMES", {Section::global}))
            for (const LumpName name : read_pnames(pnames->blob()))
                reserve(name);
        for (const char* list : texture_list_names)
            if (const Lump* lump = wad.find(list, {Section::global}))
                for (const TextureDef& def : read_texture_list(lump->blob(), {}).textures)
                    reserve(def.name);
        for (const Lump& lump : wad.lumps())
            if (lump.section == Section::global && lump.name == "TEXTURES")
                for (const Lump* script : with_includes(wads_, lump))
                    for (const TexturesStatement& statement :
                         read_textures_lump(script->blob()).statements)
                        reserve(statement.def.name);
    }
}

LumpName UniqueNames::like(LumpName old) {
    if (!std::exchange(has_listed_names_, true))
        reserve_listed_names();
    // The end of a name numbers an animation's frames, so a long one gives way in the middle.
    const LumpName stem = old.is_long() ? LumpName(stem_of(old.text())) : old;
    const std::string_view text = stem.text();
    LumpName name(text.size() + 2 <= lump_name_length
                      ? fmt::format("{}_2", text)
                      : fmt::format("{}_{}", text.substr(0, 5), text.substr(text.size() - 2)));
    while (find_lump(wads_, name) != nullptr || !taken_.insert(name).second) {
        const std::string_view start = text.substr(0, 5);
        const std::string serial = fmt::format("_{}", ++last_serial_[start] + 2);
        name = std::string_view(
            fmt::format("{}{}", start.substr(0, lump_name_length - serial.size()), serial));
    }
    return name;
}

} // namespace mw::doom
