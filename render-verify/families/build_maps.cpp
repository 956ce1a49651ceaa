#include "families/build_maps.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "buildeng/map_file.hpp"
#include "families/build_cameras.hpp"
#include "families/build_findings.hpp"
#include "families/build_plan.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "lint/build_map.hpp"
#include "options.hpp"
#include "shot_findings.hpp"

#include <atomic>

namespace mw::shots {
namespace {

// What the maps of one input and one target share.
class BuildGame {
public:
    BuildGame(const Archive& input, const cli::Arguments& arguments, const Target& target)
        : input_{input.path().string()},
          assets_(build::with_folders_built({arguments.base().with(input),
                                             arguments.path(cli::palette_option), arguments.jobs()},
                                            findings_),
                  target, {arguments.path(cli::palette_option), arguments.path(def_option)},
                  findings_),
          shading_(assets_) {}

    const build::Assets& assets() const { return assets_; }
    const build::Shading& shading() const { return shading_; }

    const build::Lens& lens_for(const raster::Frame& frame) {
        const std::lock_guard lock(mutex_);
        return lenses_
            .try_emplace({frame.width(), frame.height()}, build_view(assets_.target()),
                         frame.width(), frame.height())
            .first->second;
    }

    void note_stand_ins(std::span<const int> tiles) {
        const std::lock_guard lock(mutex_);
        stand_ins_.insert(tiles.begin(), tiles.end());
    }

    void note_drawing() { has_drawn_ = true; }

    Findings findings() const {
        Findings all = findings_;
        // A mistake in a script can change the picture, but it is for conc to fail the build.
        std::erase_if(all,
                      [](const Finding& finding) { return finding.severity == Severity::note; });
        for (Finding& finding : all)
            if (finding.rule != &unreadable_file)
                finding.severity = Severity::warning;
        append(all, assets_.unreadable_voxels());
        if (auto finding =
                stand_ins_drawn(input_, assets_.has_palette(), stand_ins_.size(), "tile");
            finding && has_drawn_)
            all.push_back(std::move(*finding));
        return all;
    }

private:
    Origin input_;
    Findings findings_;
    build::Assets assets_;
    build::Shading shading_;
    std::mutex mutex_;
    std::map<std::pair<int, int>, build::Lens> lenses_;
    std::set<int> stand_ins_;
    std::atomic<bool> has_drawn_ = false;
};

// A map's format can select its target, so one input may need several games.
class BuildGames {
public:
    BuildGames(Archive input, const cli::Arguments& arguments)
        : input_(std::move(input)), arguments_(arguments) {}

    BuildGame& game_for(const build::Map& map) {
        const Target& target = lint::target_for(map, arguments_.requested_target());
        const std::lock_guard lock(mutex_);
        return games_.try_emplace(target.port, input_, arguments_, target).first->second;
    }

    Findings findings() const {
        Findings all;
        for (const auto& [port, game] : games_)
            append(all, game.findings());
        return all;
    }

private:
    Archive input_;
    const cli::Arguments& arguments_;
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

class BuildSubject final : public Subject {
public:
    BuildSubject(const ArchivedFile& file, build::Map map, BuildGames& games, bool with_sprites,
                 Findings& findings)
        : origin_(file.origin()), game_(games.game_for(map)),
          level_(std::move(map), game_.assets(), file.name(), findings) {
        game_.note_stand_ins(level_.stand_ins());
        if (!with_sprites)
            level_.remove_sprites();
    }

    const Target& target() const override { return game_.assets().target(); }
    const Palette& palette() const override { return game_.assets().colours().palette; }
    std::vector<Viewpoint> starts() const override { return player_starts(level_); }
    std::vector<Prospect> prospects(int count) const override {
        return build_prospects(level_, count);
    }
    MarkedPlan plan(std::span<const Viewpoint> cameras) const override {
        return build_plan(level_, cameras);
    }

    bool draw(raster::Frame& frame, const Viewpoint& viewpoint, std::uint32_t clock,
              Findings& findings) const override {
        build::Camera camera = camera_of(viewpoint);
        const std::optional<int> sector =
            level_.sector_at(camera.position, camera.z, camera.sector);
        if (!sector) {
            findings.push_back(in_the_void(origin_, viewpoint));
            return false;
        }
        camera.sector = *sector;
        game_.note_drawing();
        const build::ViewReport sight =
            draw_view(frame, {level_, game_.shading(), game_.lens_for(frame), clock}, camera);
        append(findings, findings_of(sight, level_, origin_, viewpoint, frame));
        return true;
    }

private:
    Origin origin_;
    BuildGame& game_;
    build::Level level_;
};

} // namespace

std::optional<Collection> find_build_maps(const Archive& input, const cli::Arguments& arguments) {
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

    const auto games = std::make_shared<BuildGames>(input, arguments);
    // Loaded now, so that a bad option stops the run and is not blamed on each map.
    const BuildGame& first = games->game_for(first_readable_map(files));
    const bool with_sprites = !arguments.has(no_sprites_option);
    Collection collection{.target = &first.assets().target(),
                          .camera_columns = build_camera_columns,
                          .default_size = {640, 480},
                          .shared_findings = [games] { return games->findings(); }};
    for (const ArchivedFile& file : files)
        collection.maps.push_back(
            {file.name().substr(0, file.name().rfind('.')), file.origin(), [=](Findings& findings) {
                 return std::make_unique<BuildSubject>(file, build::read_map(file.read()), *games,
                                                       with_sprites, findings);
             }});
    return collection;
}

} // namespace mw::shots
