#pragma once

#include "doom/lumps.hpp"

namespace mw::doom {

// Every word of every script that could name a texture. The grammars are many, and a script can do
// anything with a string, so no word is ruled out.
class ScriptWords {
public:
    // Reads the scripts of the maps, compiled ACS, every text lump, and any file that those name.
    // TEXTURES, ANIMDEFS and prose are left out.
    void add(std::span<const Wad> wads);
    void add_map_scripts(const Wad& wad);
    void add_files_named(std::span<const Wad> wads);
    void add_lump(const Lump& script);

    // A script that has this name as a word, or builds names that start like it. Null if none does.
    const Lump* naming(std::string_view name) const;
    // The same for a lump, which its path and its file's name lead to as well.
    const Lump* naming(const Lump& lump) const;

private:
    void add_word(std::string_view word, const Lump& script);

    std::unordered_map<std::string, const Lump*> words_; // In upper case.
    std::unordered_map<std::string, const Lump*> starts_;
    std::unordered_set<const Lump*> read_;
};

} // namespace mw::doom
