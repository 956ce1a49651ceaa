#pragma once

#include "script/con/symbols.hpp"

#include <unordered_map>

// What the compilers that have variables know before they read a script.
namespace mw::script::con {

// Something of the game's whose members a script can reach, as in sprite[i].x.
struct Structure {
    enum class Index {
        variable, // A get or set command takes no constant between the brackets.
        any,
        none,
    };

    std::string_view name;
    Index index;
    // By lower-case name: whether the member takes an operand of its own. Empty for actorvar and
    // playervar, whose members are the script's variables.
    std::unordered_map<std::string_view, bool> members;
    std::vector<std::string_view> member_names; // The same, in a fixed order.
};

std::span<const Structure> structures(const ConDialect& dialect);

// Events, constants, variables, arrays and structures.
void add_predefined_names(SymbolTable& names, const ConDialect& dialect);

} // namespace mw::script::con
