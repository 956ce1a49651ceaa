#pragma once

#include "target/buildeng/con_dialect.hpp"

#include <cstdint>
#include <vector>

namespace mw::script::con {

// How a statement is read. Those up to `top_setting` are wholly described by their shape.
enum class Form : std::uint8_t {
    command,
    drawing, // A command that an actor may not hold.
    test,
    loop,
    setting,     // Takes effect as it is compiled, and leaves no code.
    top_setting, // The same, but only outside blocks.

    get_member, // The shape is the structure's name.
    set_member,
    for_loop,
    else_branch,
    open_brace,
    close_brace,
    switch_start,
    case_label,
    switch_end,
    break_out,
    return_out,
    loop_jump,
    terminate,
    swap_arrays,
    requote,
    sprite_flags, // A command inside a block, a setting outside.
    state,        // These four act inside a block, and declare outside.
    action,
    move,
    ai,
    block_end,

    // From here on they declare, wherever they stand.
    line_comment,
    block_comment,
    include,
    include_optional,
    include_default,
    define,
    variable,
    array,
    new_state,
    extend_state,
    actor,
    load_actor,
    event,
    level,
    volume_name,
    skill_name,
    quote,
    sound,
    music,
    startup,
    def_name,
    voxel,
};

// A shape has a letter for each argument; a number after a letter repeats it.
//
// Constants   n any        z not zero   o optional, else 0   f any flags, ORed   F at least one
//   indexes   t tile       s sound      q quote    w weapon    i inventory item  c chance in 256
//             b volume     L level      K skill    g game function    C cheat    G game type
//   labels    A action     M move       I ai
// Operands    v any        V a variable to write   ? optional   * up to 32   + up to 32 to write
//             x as v, but a constant is read as n      y the same, as z      S sound    T tile
//             H a channel of the map, which it sends on
// Arrays      a any        r resizable    e an element    E an element to write
// Text        k one word   l the rest of the line
struct Keyword {
    std::string_view name;
    Form form;
    std::string_view shape;
    std::uint8_t vocabularies; // A bit for each that has it.
    int opcode = -1;           // In classic bytecode.

    bool is_comment() const { return form == Form::line_comment || form == Form::block_comment; }
};

// Every keyword of every dialect. Where EDuke32 reads a classic one differently, its row is later.
std::span<const Keyword> all_keywords();

constexpr std::uint8_t bit_of(ConVocabulary vocabulary) {
    return 1U << static_cast<int>(vocabulary);
}

inline bool is_known_to(const ConDialect& dialect, const Keyword& keyword) {
    return (keyword.vocabularies & bit_of(dialect.vocabulary)) != 0;
}

// The ways in which `for` can count, and whether each takes an operand.
struct Iteration {
    std::string_view name;
    bool takes_operand;
};

std::span<const Iteration> iterations();

} // namespace mw::script::con
