#include "scripts.hpp"

#include "base/text.hpp"
#include "doom/tokens.hpp"

namespace mw::wadtex {

using namespace doom;

bool is_map_info(const Lump& lump) {
    static const NameSet names{"MAPINFO",  "ZMAPINFO", "UMAPINFO", "EMAPINFO",
                               "RMAPINFO", "DMAPINFO", "SKYDEFS"};
    return names.contains(lump.name);
}

std::string script_with_new_names(std::string_view text, const Renames& renames) {
    std::vector<TextEdit> edits;
    Tokens tokens(text);
    Surface surface = Surface::wall;
    while (const Token word = tokens.next()) {
        if (word.is("flat") || word.is("texture") || word.is("switch"))
            surface = word.is("flat") ? Surface::flat : Surface::wall;
        const auto name = LumpName::exactly(word.text);
        if (!name || word.starts_line)
            continue;
        if (const auto found = renames[surface].find(*name); found != renames[surface].end())
            edits.push_back({word.text, std::string(found->second.text())});
    }
    return edited(text, std::move(edits));
}

void collect_words(const Lump& lump, UsedNames& names) {
    static const NameSet other_scripts{"ANIMDEFS", "DEHACKED", "BEHAVIOR", "SCRIPTS", "GLDEFS"};
    if (!is_map_info(lump) && !other_scripts.contains(lump.name) && lump.section != Section::acs)
        return;
    using namespace std::string_view_literals;
    // Compiled scripts end their strings with NUL.
    for (const std::string_view word : split_words(lump.text(), " \t\r\n\"'=,;:(){}\0"sv))
        if (const auto name = LumpName::exactly(word))
            for (const Surface surface : both_surfaces)
                names[surface].insert(*name);
}

} // namespace mw::wadtex
