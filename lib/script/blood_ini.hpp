#pragma once

#include "text/sources.hpp"

#include <map>

// The INI file in which Blood finds its episodes and their levels.
namespace mw::script {

struct IniSection {
    struct Value {
        std::string_view text;
        Place place; // Of its key.

        // As C reads a number, so 010 is 8. Text that is none gives 0.
        long number() const;
    };

    Place place;
    std::map<Name, Value> values;

    // Null if it has no such key.
    const Value* find(std::string_view key) const;
};

struct Ini {
    std::map<Name, IniSection> sections;
    // Those whose line goes on after the bracket, which hides them from the game.
    std::map<Name, Place> hidden_sections;

    const IniSection* find(std::string_view section) const;
};

// Of two sections or keys of one name, the first counts. The values are views of the file's text.
Ini read_ini(const Sources& sources, FileId file);

} // namespace mw::script
