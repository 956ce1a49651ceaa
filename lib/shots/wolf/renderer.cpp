#include "shots/wolf/renderer.hpp"

#include "engine/wolf/rays.hpp"
#include "game/plan.hpp"
#include "shots/camera_findings.hpp"
#include "shots/wolf/cameras.hpp"
#include "shots/wolf/contents.hpp"
#include "shots/wolf/findings.hpp"
#include "wolf/gamepal.hpp"

namespace mw::shots {
namespace {

class WolfRenderer final : public MapRenderer {
public:
    WolfRenderer(const WolfAssets& assets, wolf::Map map, int slot, Origin origin,
                 bool with_sprites)
        : assets_(assets), level_(std::move(map), assets.engine), origin_(std::move(origin)),
          ceiling_(wolf_ceiling_colour(*assets.engine.target, slot)), with_sprites_(with_sprites) {}

    const wolf::Level& level() const { return level_; }
    const Target& target() const override { return *assets_.engine.target; }
    // The game counts rendered frames, and this is the most that it renders.
    std::uint16_t clock_rate() const override { return 70; }
    std::vector<Camera> starts() const override { return player_starts(level_); }
    std::vector<CameraCandidate> candidates(int count) const override {
        return camera_candidates(level_, count);
    }

    const Palette& palette() const override {
        if (!assets_.palette)
            fail("{}", wolf::where_to_find_palette);
        return *assets_.palette;
    }

    MarkedPlan plan(std::span<const Camera> cameras) const override {
        MarkedPlan plan{plan_of(level_)};
        for (const Camera& camera : cameras) {
            const wolf::Camera eye = wolf_camera_of(camera);
            plan.marks.push_back(
                {eye.position, camera.name, Pen::camera, wolf::heading(eye.angle)});
        }
        return plan;
    }

    bool draw(raster::Frame& frame, const Camera& camera, std::uint32_t clock,
              Findings& findings) const override {
        if (!assets_.art)
            fail(origin_, "its art is in VSWAP, which is not beside it; pass the game's folder "
                          "with --base");
        const wolf::Camera eye = wolf_camera_of(camera);
        const wolf::Cell cell{raster::floor_to_int(eye.position.x),
                              raster::floor_to_int(eye.position.y)};
        if (!level_.map().contains(cell) || level_.is(cell, wolf::Tile::Kind::wall)) {
            findings.push_back(in_the_void(origin_, camera));
            return false;
        }
        const auto report =
            draw_view(frame, {level_, *assets_.art, ceiling_, clock, with_sprites_}, eye);
        append(findings, findings_of(report, assets_.engine, origin_, camera));
        return true;
    }

    std::vector<Camera> standpoints() const override {
        return assets_.art ? standpoints_of(level_) : std::vector<Camera>();
    }
    Camera facing(Camera camera, Vec2 direction) const override {
        camera.values[2] = raster::wrap(raster::floor_to_int(0.5 - turns_of(direction) * 360), 360);
        return camera;
    }

    // The game paints every pixel, whatever the map.
    MapSweep sweep(int /*threads*/) const override { return {}; }
    MapContents contents() const override {
        return contents_of(level_, assets_.art ? &assets_.art->vswap() : nullptr);
    }
    ArtChecksums art_checksums() const override {
        return assets_.art ? checksums_of(assets_.art->vswap()) : ArtChecksums();
    }

private:
    const WolfAssets& assets_;
    wolf::Level level_;
    Origin origin_;
    std::uint8_t ceiling_;
    bool with_sprites_;
};

} // namespace

std::unique_ptr<MapRenderer> wolf_renderer(const WolfAssets& assets, wolf::Map map, int slot,
                                           const Origin& origin, bool with_sprites,
                                           Findings& findings) {
    auto renderer =
        std::make_unique<WolfRenderer>(assets, std::move(map), slot, origin, with_sprites);
    if (renderer->starts().empty() && (slot == 0 || !renderer->level().is_filler()))
        findings.push_back(without_start(origin));
    return renderer;
}

} // namespace mw::shots
