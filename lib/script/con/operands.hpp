#pragma once

#include "script/con/constants.hpp"

// EDuke32's variables, arrays and structures, as arguments.
namespace mw::script::con {

// A number, define, variable, array element or structure member. Valid only if it is a constant.
Constant read_operand(Reader& reader);
// Whether the next operand is a number or a define.
bool operand_is_constant(Reader& reader);
// A plain variable that can be written.
void read_destination(Reader& reader);

enum class ArrayUse { read, write, resize };

// Null if there is none, which has been reported.
const Array* read_array(Reader& reader, ArrayUse use);
// An array and an index in brackets.
void read_element(Reader& reader, ArrayUse use);

// The arguments of getactor, setplayer and their like.
void read_member_access(Reader& reader, const Keyword& keyword);

} // namespace mw::script::con
