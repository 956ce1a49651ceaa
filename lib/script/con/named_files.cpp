#include "script/con/compiler.hpp"
#include "script/sound_files.hpp"

namespace mw::script::con {

void check_named_files(Sources& sources, const Program& program, const ConDialect& dialect) {
    const Target& target = target_of(dialect.port);
    for (const auto& [slot, level] : program.levels)
        sources.refer(level.map.name, level.map.place, Severity::warning);
    for (const auto& [slot, track] : program.music)
        refer_to_sound(sources, track.name, track.place, FileUse::music, target);
    for (const auto& [number, sound] : program.sounds)
        refer_to_sound(sources, sound.file.name, sound.file.place, FileUse::sound, target);
}

} // namespace mw::script::con
