#pragma once

#include "game/doom/tables/pack_writer.hpp"

// What every command that writes a pack does last.
namespace mw::doom {

extern const RuleGroup output_rules;

// What its form cannot hold, and what it needs of a free IWAD that the original game lacks.
Findings check_written(const PackFile& pack, const Base& base);

struct SaveOptions {
    bool force = false;
    std::vector<Path> inputs; // A file below one of these folders may be a source.
};

// Writes it to the path that it was finished for. Throws rather than replace an input, another kind
// of file, a game, or a file with a map, or mostly with other lumps, that this one lacks.
void save_pack(const PackFile& pack, const SaveOptions& options, Findings& findings);

} // namespace mw::doom
