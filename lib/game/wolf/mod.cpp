#include "game/wolf/mod.hpp"

namespace mw::wolf {

const Rule companion_file{
    "companion-file", Severity::note, "A file that was named holds no map itself.",
    "MAPHEAD and VSWAP are read together with the GAMEMAPS or MAPTEMP beside them."};
Mod::Mod(DataFiles files, const ModOptions& options)
    : files_(std::move(files)), engine_(engine_for(files_.target(options.target), options)) {}

const MapSet& Mod::maps() const {
    return maps_.get([&] { return MapSet(files_); });
}

const Vswap* Mod::vswap() const {
    return files_.vswap ? &vswap_.get([&] { return Vswap(files_.vswap->read()); }) : nullptr;
}

std::vector<std::shared_ptr<const Mod>> open_mods(const Archive& input, const LoadOrder& base,
                                                  const ModOptions& options, Findings& findings) {
    std::vector<std::shared_ptr<const Mod>> mods;
    for (DataFiles& files : find_data_files(input, base)) {
        const Path& holder = files.maps.archive.path();
        if (input.kind() == ArchiveKind::loose_file ? !same_file(input.path(), holder)
                                                    : input.path() != holder)
            findings.push_back(
                {&companion_file,
                 {input.path().string()},
                 fmt::format("it was read with the maps of {}", files.maps.origin().describe())});
        mods.push_back(std::make_shared<const Mod>(std::move(files), options));
    }
    return mods;
}

} // namespace mw::wolf
