#include "base/name.hpp"
#include "buildeng/map_file.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/map_target.hpp"
#include "shots/buildeng/cameras.hpp"
#include "shots/buildeng/renderer.hpp"
#include "shots/load/families.hpp"

namespace mw::shots {
namespace {

// What the maps of one input and one target share.
struct BuildGame {
    BuildGame(const Archive& input, const ModOptions& options, const Target& target)
        : assets(build::with_folders_built(
                     {open_base(options).with(input), options.palette, options.jobs}, findings),
                 target, {options.palette, options.def}, findings),
          renderers(assets) {}

    Findings findings;
    build::Assets assets;
    BuildRenderers renderers;
};

// A map's format can select its target, so one input may need several games.
class BuildGames {
public:
    BuildGames(Archive input, ModOptions options)
        : input_(std::move(input)), options_(std::move(options)) {}

    BuildGame& game_for(const build::Map& map) {
        const Target& target = build::target_for(map, options_.target);
        const std::lock_guard lock(mutex_);
        return games_.try_emplace(target.port, input_, options_, target).first->second;
    }

    Findings findings() const {
        Findings all;
        for (const auto& [port, game] : games_) {
            // A mistake in a script can change the picture, but it is for conc to fail the build.
            for (Finding finding : game.findings) {
                if (finding.severity == Severity::note)
                    continue;
                if (finding.rule != &unreadable_file)
                    finding.severity = Severity::warning;
                all.push_back(std::move(finding));
            }
            append(all, game.assets.unreadable_voxels());
            if (auto finding = game.renderers.stand_ins({input_.path().string()}))
                all.push_back(std::move(*finding));
        }
        return all;
    }

private:
    Archive input_;
    ModOptions options_;
    std::mutex mutex_;
    std::map<Port, BuildGame> games_;
};

build::Map first_readable_map(std::span<const ArchivedFile> files) {
    for (const ArchivedFile& file : files)
        try {
            return build::read_map(file.read());
        } catch (const Error&) {
            continue; // The batch reports it.
        }
    return {};
}

} // namespace

std::optional<MapList> find_build_maps(const Archive& input, const ModOptions& options,
                                       bool with_sprites) {
    std::vector<ArchivedFile> files;
    for (const Entry& entry : input.entries()) {
        const bool is_map =
            has_extension(entry.name, ".map") || input.kind() == ArchiveKind::loose_file;
        // Of two entries with one name, the game loads only the last.
        if (is_map && input.find(entry.name) == &entry)
            files.push_back({input, &entry});
    }
    if (files.empty())
        return std::nullopt;

    const auto games = std::make_shared<BuildGames>(input, options);
    // Loaded now, so that a bad option stops the run and is not blamed on each map.
    const BuildGame& first = games->game_for(first_readable_map(files));
    MapList list{.input = input.path(),
                 .target = &first.assets.target(),
                 .camera_columns = build_camera_columns,
                 .default_size = build_frame_size,
                 .shared_findings = [games] { return games->findings(); }};
    for (const ArchivedFile& file : files)
        list.maps.push_back(
            {file.name().substr(0, file.name().rfind('.')), file.origin(), [=](Findings& findings) {
                 build::Map map = build::read_map(file.read());
                 BuildGame& game = games->game_for(map);
                 return game.renderers.renderer_of(
                     {std::move(map), game.assets, file.name(), findings}, file.origin(),
                     with_sprites);
             }});
    shorten_names(list.maps, 1);
    return list;
}

} // namespace mw::shots
