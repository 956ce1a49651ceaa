#pragma once

#include "script/con/symbols.hpp"

#include <unordered_map>

// What EDuke32 knows before it reads a script.
namespace mw::script::con {

inline constexpr int event_count = 163;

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

std::span<const Structure> structures();

// Events, constants, variables, arrays and structures.
void add_eduke32_names(SymbolTable& names);

} // namespace mw::script::con
