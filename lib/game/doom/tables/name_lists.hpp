#pragma once

#include "base/finding.hpp"
#include "doom/lumps.hpp"

// One fault often strikes hundreds of textures. It is said once, with a few of their names in the
// message and all of them among the objects.
namespace mw::doom {

// "3 textures (A, B, C)", or "texture A".
std::string some(std::string_view noun, const Names& names, std::string_view plural = {});

Finding finding_about(const Rule& rule, Origin origin, std::string_view kind, const Names& names,
                      std::string message);

// The name of the file that holds a lump, without its folders.
std::string file_of(const Lump& lump);
std::string file_of(const Wad& wad);

} // namespace mw::doom
