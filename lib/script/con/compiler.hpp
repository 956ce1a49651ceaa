#pragma once

#include "script/con/program.hpp"
#include "target/buildeng/con_dialect.hpp"

// CON, the script language of Duke Nukem 3D.
namespace mw::script::con {

// Compiles `files` one after another, as EDuke32 does a root script and its modules. Findings
// gather in `sources`. After an error the symbols are still worth having, but the words are not.
Program compile(Sources& sources, std::span<const FileId> files, const ConDialect& dialect);

// Looks up every level, piece of music and sound, which adds each to the references of `sources`
// and each missing one to its findings.
void check_named_files(Sources& sources, const Program& program, const ConDialect& dialect);

} // namespace mw::script::con
