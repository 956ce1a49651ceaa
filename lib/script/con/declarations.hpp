#pragma once

#include "script/con/reader.hpp"

// Statements that give something a name. Each function reads from just past the keyword.
namespace mw::script::con {

// Empty if the statement had to be abandoned.
std::string_view take_declared_name(Reader& reader);

void declare_define(Reader& reader);
void declare_action(Reader& reader);
void declare_move(Reader& reader);
void declare_ai(Reader& reader);
void declare_variable(Reader& reader);
void declare_array(Reader& reader);

// These three return the name, for messages about the block that they open.
std::string_view declare_state(Reader& reader);
std::string_view extend_state(Reader& reader);
std::string_view declare_event(Reader& reader);

// Reads the header. Null if its tile is unusable.
Actor* declare_actor(Reader& reader, bool is_user_actor);

// A call of a state, for which the opcode has been emitted.
void read_state_call(Reader& reader);

} // namespace mw::script::con
