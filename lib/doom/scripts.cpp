#include "doom/scripts.hpp"

#include "doom/lump_kind.hpp"
#include "doom/tokens.hpp"

namespace mw::doom {

bool is_map_info(const Lump& lump) {
    static const NameSet names{"MAPINFO",  "ZMAPINFO", "UMAPINFO", "EMAPINFO",
                               "RMAPINFO", "DMAPINFO", "SKYDEFS"};
    return lump.section == Section::global && names.contains(lump.name);
}

bool is_prose(const Lump& lump) {
    static const NameSet names{"README",  "READTHIS", "CREDITS",  "WADINFO", "LICENSE",
                               "LICENCE", "COPYING",  "CHANGELO", "TODO"};
    return lump.section == Section::global && names.contains(lump.name) && is_text(lump);
}

Stacking stacking_of(const Lump& lump) {
    static const NameSet joining{"TEXTURES", "HIRESTEX", "ANIMDEFS", "GLDEFS",   "DOOMDEFS",
                                 "HTICDEFS", "HEXNDEFS", "STRFDEFS", "SNDINFO",  "SNDSEQ",
                                 "REVERBS",  "MUSINFO",  "DECORATE", "UMAPINFO", "TERRAIN",
                                 "DECALDEF", "LOCKDEFS", "LOADACS",  "CVARINFO", "MODELDEF",
                                 "VOXELDEF", "TRNSLATE", "XHAIRS"};
    // These have a heading that must come first, or settings that last to the end of the lump.
    static const NameSet separate{"ZSCRIPT",  "MAPINFO",  "ZMAPINFO", "EMAPINFO",
                                  "LANGUAGE", "DEHACKED", "KEYCONF",  "MENUDEF",
                                  "FONTDEFS", "TEXTCOLO", "TEAMINFO", "ALTHUDCF",
                                  "SBARINFO", "SPROFS",   "PALVERS",  "DEFBINDS"};
    if (lump.section != Section::global)
        return Stacking::last_wins;
    if (joining.contains(lump.name))
        return Stacking::joins;
    return separate.contains(lump.name) ? Stacking::side_by_side : Stacking::last_wins;
}

std::vector<std::string_view> included_names(std::string_view text) {
    std::vector<std::string_view> names;
    Tokens tokens(text);
    while (const Token word = tokens.next())
        if ((word.is("#include") || (word.is("include") && word.starts_line)) && tokens.peek())
            names.push_back(tokens.next().text);
    return names;
}

const Lump* find_included(std::span<const Wad> wads, const Lump& includer, std::string_view name) {
    if (name.starts_with("./") || name.starts_with("../"))
        return find_path(
            wads, (Path(without_leaf(includer.path())) / name).lexically_normal().generic_string());
    if (const Lump* file = find_path(wads, name))
        return file;
    const auto lump = LumpName::exactly(name);
    return lump && name.find_first_of("./") == name.npos ? find_lump(wads, *lump, {Section::global})
                                                         : nullptr;
}

std::vector<const Lump*> with_includes(std::span<const Wad> wads, const Lump& lump) {
    std::vector<const Lump*> lumps{&lump};
    std::unordered_set<const Lump*> seen{&lump};
    for (std::size_t i = 0; i < lumps.size(); ++i)
        for (const std::string_view name : included_names(lumps[i]->text()))
            if (const Lump* found = find_included(wads, *lumps[i], name);
                found != nullptr && seen.insert(found).second)
                lumps.push_back(found);
    return lumps;
}

std::string script_with_new_names(std::string_view text, const Renames& renames, bool has_lists) {
    if (renames.walls.empty() && renames.flats.empty())
        return std::string(text);
    std::vector<TextEdit> edits;
    Tokens tokens(text);
    Surface surface = Surface::wall;
    while (const Token word = tokens.next()) {
        if (word.is("flat") || word.is("flats") || word.is("floor"))
            surface = Surface::flat;
        else if (word.is("texture") || word.is("switch") || word.is("walls") || word.is("map"))
            surface = Surface::wall;
        if (!has_lists && word.starts_line && word.kind != Token::Kind::string)
            continue;
        const auto found = renames[surface].find(LumpName::in_full(word.text));
        if (found != renames[surface].end())
            edits.push_back({word.text, std::string(found->second.text())});
    }
    return edited(text, std::move(edits));
}

} // namespace mw::doom
