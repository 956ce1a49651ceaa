#pragma once

#include "base/finding.hpp"
#include "base/lazy.hpp"
#include "game/wolf/data_files.hpp"
#include "game/wolf/engine.hpp"
#include "wolf/vswap.hpp"

#include <memory>

namespace mw::wolf {

extern const Rule companion_file;

// One set of data files, with the engine that plays them. Each part is read when it is first asked
// for, and throws then if it is damaged. Any number of threads may ask.
class Mod {
public:
    Mod(DataFiles files, const ModOptions& options);

    const DataFiles& files() const { return files_; }
    const WolfEngine& engine() const { return engine_; }
    const Target& target() const { return *engine_.target; }

    const MapSet& maps() const;
    // Null if the set has none.
    const Vswap* vswap() const;

private:
    DataFiles files_;
    WolfEngine engine_;
    Lazy<MapSet> maps_;
    Lazy<Vswap> vswap_;
};

// The sets that `input` holds a file of; see find_data_files().
std::vector<std::shared_ptr<const Mod>> open_mods(const Archive& input, const LoadOrder& base,
                                                  const ModOptions& options, Findings& findings);

} // namespace mw::wolf
