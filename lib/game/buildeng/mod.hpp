#pragma once

#include "base/lazy.hpp"
#include "buildeng/map.hpp"
#include "game/buildeng/assets.hpp"
#include "game/buildeng/blood/episodes.hpp"
#include "game/buildeng/blood/resources.hpp"
#include "game/buildeng/con_scripts.hpp"
#include "game/buildeng/manifests/addon_json.hpp"
#include "game/mod_options.hpp"

#include <map>
#include <memory>
#include <unordered_set>

namespace mw::build {

// An add-on over its base, as one port would load them. Each part is loaded when it is first asked
// for, and keeps its own findings. Any number of threads may ask.
class Mod {
public:
    struct Files {
        Archive own = Archive::gather({}, ArchiveKind::loose_file, {});
        LoadOrder base;                   // In the order given.
        std::vector<Archive> inner;       // Those among `own` that the port mounts beneath it.
        std::optional<Archive> blood_rff; // One of those, if the game opens it in place of its own.
        std::vector<AddonJson> manifests;
        std::vector<ArchivedFile> maps;
        Findings findings; // What was met in opening them.
    };

    Mod(Files files, const Target& target, ModOptions options = {});

    const Target& target() const { return target_; }
    const ModOptions& options() const { return options_; }

    // A folder as `pack` would see it. Maps that were named alone have the kind loose_file.
    const Archive& own() const { return given_.own; }
    const LoadOrder& base() const { return given_.base; }
    std::span<const Archive> inner_archives() const { return given_.inner; }
    const std::optional<Archive>& own_blood_rff() const { return given_.blood_rff; }
    // All three, in the order that the port gives them.
    const LoadOrder& files() const { return mounted_; }
    const Findings& file_findings() const { return given_.findings; }
    std::span<const ArchivedFile> maps() const { return given_.maps; }
    std::span<const AddonJson> manifests() const { return given_.manifests; }
    // The add-ons that those depend on, and that the base lacks.
    std::span<const std::string> absent_dependencies() const { return absent_dependencies_; }

    // Whether the game's data is at hand, and that of any add-on that this one depends on: as a
    // base, or because the add-on is a whole game.
    bool has_game() const { return has_game_; }
    // Whether a file that was not found could still be one of the game's.
    bool may_be_in_game(std::string_view name) const;
    // Whether the add-on's author cannot change the file.
    bool is_in_base(const Origin& file) const;

    const ConScripts& con() const;
    const Definitions& definitions() const;
    const Assets& assets() const;
    // Both are empty unless the game is Blood.
    const blood::Episodes& episodes() const;
    const blood::Resources& resources() const;
    // Those of assets(), and a placeholder for each tile that the game has or may have but that
    // cannot be drawn here. Null if any tile at all may be there.
    const TileSet* known_tiles() const;

    // Of those parts' findings, the files that could not be read and may have given tiles.
    Findings damage() const;

    // The base alone.
    const Mod& base_game() const;
    // The same files under the port that the map's format asks for, which is most often this one.
    const Mod& for_map(const Map& map) const;

private:
    Files given_;
    const Target& target_;
    ModOptions options_;
    LoadOrder mounted_;
    std::vector<std::string> absent_dependencies_;
    bool has_game_;

    Lazy<std::unordered_set<std::string>> base_files_;
    Lazy<ConScripts> con_;
    Lazy<Definitions> definitions_;
    Lazy<blood::Episodes> episodes_;
    Lazy<blood::Resources> resources_;
    Lazy<std::unique_ptr<const Assets>> assets_;
    Lazy<std::optional<TileSet>> known_tiles_;
    Lazy<std::unique_ptr<const Mod>> base_game_;
    mutable std::mutex other_ports_mutex_;
    mutable std::map<Port, std::unique_ptr<const Mod>> other_ports_;
};

// A format that belongs to one game selects it; for any other it is `usual`. The games of versions
// 5 and 6 have no target of their own, so there the `requested` one counts.
const Target& target_for(const Map& map, const Target& usual, const Target* requested);

} // namespace mw::build
