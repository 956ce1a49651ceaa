#include "script/con/compiler.hpp"

namespace mw::script::con {
namespace {

// EDuke32 plays an Ogg or FLAC file of the same name in place of any sound or tune.
std::string playable_name(Sources& sources, const std::string& name, const ConDialect& dialect) {
    if (dialect.is_classic() || sources.search().find(name))
        return name;
    for (const char* extension : {".flac", ".ogg"})
        if (const auto other = sources.search().find(name.substr(0, name.rfind('.')) + extension))
            return other->name();
    return name;
}

} // namespace

void check_named_files(Sources& sources, const Program& program, const ConDialect& dialect) {
    const auto check_audio = [&](const AssetName& file) {
        sources.refer(playable_name(sources, file.name, dialect), file.place, Severity::warning);
    };
    for (const auto& [slot, level] : program.levels)
        sources.refer(level.map.name, level.map.place, Severity::warning);
    for (const auto& [slot, tune] : program.music)
        check_audio(tune);
    for (const auto& [number, sound] : program.sounds)
        check_audio(sound.file);
}

} // namespace mw::script::con
