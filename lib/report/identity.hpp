#pragma once

#include "base/finding.hpp"

// What tells a finding from others, and stays the same when a map is renumbered, a script's lines
// move or a message is reworded.
namespace mw {

// Whether an editor may give it another number when it saves the map.
bool is_renumbered(const Object& object);

// Its position on a map or the text of its line, if it has either.
std::string place_of(const Finding& finding);

// Its objects, less the numbers that can change.
std::string lasting_objects(const Finding& finding);

// The name or number by which objects are compared. Games ignore letter case.
std::string comparable(std::string_view text);

} // namespace mw
