#pragma once

#include "target/target.hpp"
#include "text/sources.hpp"

namespace mw::script {

// Looks up the file that a Build port would play for a sound or music of that name, which may be a
// replacement in another format.
std::optional<FoundFile> refer_to_sound(Sources& sources, std::string_view name, Place place,
                                        FileUse use, const Target& target);

} // namespace mw::script
