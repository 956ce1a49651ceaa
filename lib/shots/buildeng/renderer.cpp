#include "shots/buildeng/renderer.hpp"

#include "base/lazy.hpp"
#include "shots/buildeng/cameras.hpp"
#include "shots/buildeng/contents.hpp"
#include "shots/buildeng/findings.hpp"
#include "shots/buildeng/plan.hpp"
#include "shots/camera_findings.hpp"
#include "shots/sweep/build_sweep.hpp"
#include "shots/view_findings.hpp"

namespace mw::shots {

class BuildRenderers::LevelRenderer final : public MapRenderer {
public:
    LevelRenderer(BuildRenderers& shared, build::Level level, Origin origin)
        : shared_(shared), level_(std::move(level)), origin_(std::move(origin)) {}

    const Target& target() const override { return level_.assets().target(); }
    const Palette& palette() const override { return level_.assets().colours().palette; }
    std::uint16_t clock_rate() const override { return 120; }
    std::vector<Camera> starts() const override { return player_starts(level_); }
    std::vector<CameraCandidate> candidates(int count) const override {
        return camera_candidates(level_, count);
    }
    MarkedPlan plan(std::span<const Camera> cameras) const override {
        return build_plan(level_, cameras);
    }

    bool draw(raster::Frame& frame, const Camera& camera, std::uint32_t clock,
              Findings& findings) const override {
        build::Camera eye = build_camera_of(camera);
        const build::Level& level =
            camera.movers == Movers::stored ? level_ : moved(camera.movers).level;
        const std::optional<int> sector = level.sector_at(eye.position, eye.z, eye.sector);
        if (!sector) {
            findings.push_back(in_the_void(origin_, camera));
            return false;
        }
        eye.sector = *sector;
        shared_.has_drawn_ = true;
        const auto report = draw_view(
            frame, {level, shared_.shading_, shared_.lens_for(frame, level_.view()), clock}, eye);
        append(findings, findings_of(report, level_, origin_, camera, frame));
        return true;
    }

    std::vector<Camera> standpoints() const override {
        std::vector<Camera> all = standpoints_of(level_);
        for (const Movers position : {Movers::open, Movers::raised})
            std::ranges::move(standpoints_by_movers(moved(position)), back_inserter(all));
        return all;
    }
    Camera facing(Camera camera, Vec2 direction) const override {
        camera.values[3] = raster::wrap(
            raster::floor_to_int(turns_of(direction) * build::full_turn + 0.5), build::full_turn);
        return camera;
    }

    MapSweep sweep(int threads) const override {
        return sweep_build_map(*this, std::bind_front(&LevelRenderer::moved, this), origin_,
                               threads);
    }
    MapContents contents() const override { return contents_of(level_.stored_map()); }
    ArtChecksums art_checksums() const override { return checksums_of(level_); }

private:
    const MovedLevel& moved(Movers position) const {
        return (position == Movers::open ? open_ : raised_).get([&] {
            return moved_level(level_, position);
        });
    }

    BuildRenderers& shared_;
    build::Level level_;
    Origin origin_;
    Lazy<MovedLevel> open_;
    Lazy<MovedLevel> raised_;
};

std::unique_ptr<MapRenderer> BuildRenderers::renderer_of(build::Level level, Origin origin,
                                                         bool with_sprites) {
    if (!with_sprites)
        level.remove_sprites();
    const std::lock_guard lock(mutex_);
    if (!assets_.has_game_data()) // Otherwise each has a finding of its own.
        stand_ins_.insert(level.stand_ins().begin(), level.stand_ins().end());
    return std::make_unique<LevelRenderer>(*this, std::move(level), std::move(origin));
}

std::optional<Finding> BuildRenderers::stand_ins(const Origin& input) const {
    return has_drawn_ ? stand_ins_drawn(input, assets_.has_palette(), stand_ins_.size(), "tile")
                      : std::nullopt;
}

const build::Lens& BuildRenderers::lens_for(const raster::Frame& frame, const BuildView& view) {
    const std::lock_guard lock(mutex_);
    return lenses_
        .try_emplace({frame.width(), frame.height(), view.parallax}, view, frame.width(),
                     frame.height())
        .first->second;
}

} // namespace mw::shots
