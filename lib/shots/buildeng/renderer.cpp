#include "shots/buildeng/renderer.hpp"

#include "shots/buildeng/cameras.hpp"
#include "shots/buildeng/contents.hpp"
#include "shots/buildeng/findings.hpp"
#include "shots/buildeng/plan.hpp"
#include "shots/camera_findings.hpp"
#include "shots/sweep/smears.hpp"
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
        const std::optional<int> sector = level_.sector_at(eye.position, eye.z, eye.sector);
        if (!sector) {
            findings.push_back(in_the_void(origin_, camera));
            return false;
        }
        eye.sector = *sector;
        shared_.has_drawn_ = true;
        const auto report = draw_view(
            frame, {level_, shared_.shading_, shared_.lens_for(frame, level_.view()), clock}, eye);
        append(findings, findings_of(report, level_, origin_, camera, frame));
        return true;
    }

    std::vector<Camera> standpoints() const override { return standpoints_of(level_); }
    Camera facing(Camera camera, Vec2 direction) const override {
        camera.values[3] = raster::wrap(
            raster::floor_to_int(turns_of(direction) * build::full_turn + 0.5), build::full_turn);
        return camera;
    }

    MapSweep sweep(int threads) const override {
        return sweep_by_drawing(*this, origin_, build_frame_size, threads);
    }
    MapContents contents() const override { return contents_of(level_.stored_map()); }
    ArtChecksums art_checksums() const override { return checksums_of(level_); }

private:
    BuildRenderers& shared_;
    build::Level level_;
    Origin origin_;
};

std::unique_ptr<MapRenderer> BuildRenderers::renderer_of(build::Level level, Origin origin,
                                                         bool with_sprites) {
    if (!with_sprites)
        level.remove_sprites();
    const std::lock_guard lock(mutex_);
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
