#pragma once

#include "script/con/flow.hpp"

namespace mw::script::con {

// Reads a statement that is code, from just past its keyword, and emits it.
void read_code(Reader& reader, Flow& flow, const Keyword& keyword);

// The keyword that `word` was most likely meant to be, after reporting that it is none. Null if
// it is rather an argument that belongs to nothing, and then the statement has been abandoned.
const Keyword* guess_keyword(Reader& reader, const Flow& flow, std::string_view word,
                             std::string_view previous);

} // namespace mw::script::con
