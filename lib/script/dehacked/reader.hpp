#pragma once

#include "script/dehacked/patched.hpp"

// A patch is lines. A block is a heading, such as `Thing 12` or `[CODEPTR]`, and then `key = value`
// lines up to an empty one. # starts a comment. `Text A B` is followed by A characters of an old
// string and B of the new.
namespace mw::script::dehacked {

// Applies it as the engine would, and reports each line that the engine would refuse, skip or take
// otherwise than it was meant. Only a file on disk can include another.
void apply_patch(Patched& patched, const Blob& patch);

} // namespace mw::script::dehacked
