#pragma once

#include "script/con/reader.hpp"

// Numbers and labels, as arguments.
namespace mw::script::con {

struct Constant {
    std::int32_t value = 0;
    std::string_view text;
    const Label* label = nullptr; // Null for a number, and for a label of the wrong kind.
    bool valid = false;           // Otherwise it has been reported, and `value` is a stand-in.
};

// A number, or a label of one of the `kinds`.
Constant read_constant(Reader& reader, std::uint8_t kinds = define_label);
// The same where an action, a move or an ai belongs.
Constant read_address(Reader& reader, LabelKind kind);
// A constant that indexes the table which a letter of a shape stands for.
Constant read_index(Reader& reader, char table, Severity if_outside = Severity::error);
// Any number of constants, ORed.
std::int32_t read_flags(Reader& reader);

// The value of a number that has been taken, with a warning if the game reads only part of it.
std::int32_t evaluate_number(Reader& reader, std::string_view text);
// Deals with a comment marker that the game takes as part of `number`.
void check_swallowed_comment(Reader& reader, std::string_view number);
bool check_index(Reader& reader, const Constant& index, char table, Severity if_outside);
// "an action".
std::string_view noun_of(std::uint8_t kinds);

} // namespace mw::script::con
