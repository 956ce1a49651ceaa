#include "shots/doom/renderer.hpp"

#include "game/plan.hpp"
#include "shots/camera_findings.hpp"
#include "shots/doom/cameras.hpp"
#include "shots/doom/contents.hpp"
#include "shots/doom/findings.hpp"
#include "shots/sweep/doom_sweep.hpp"
#include "shots/view_findings.hpp"

namespace mw::shots {
namespace {

const doom::Lens& doom_lens_for(const raster::Frame& frame) {
    thread_local std::optional<doom::Lens> lens;
    if (!lens || lens->width != frame.width() || lens->height != frame.height())
        lens.emplace(frame.width(), frame.height());
    return *lens;
}

} // namespace

class DoomRenderers::LevelRenderer final : public MapRenderer {
public:
    LevelRenderer(DoomRenderers& shared, const doom::FoundMap& map, bool with_things,
                  Findings& findings)
        : shared_(shared), level_(map, shared.art_of(map), with_things), found_(map),
          origin_(map.origin) {
        append(findings, findings_of(level_, origin_));
    }

    const Target& target() const override { return level_.art().mod().target(); }
    const Palette& palette() const override { return level_.art().palette(); }
    std::uint16_t clock_rate() const override { return 35; }
    std::vector<Camera> starts() const override { return player_starts(level_); }
    std::vector<CameraCandidate> candidates(int count) const override {
        return camera_candidates(places(), count);
    }

    MarkedPlan plan(std::span<const Camera> cameras) const override {
        MarkedPlan plan{plan_of(level_.map())};
        for (const Camera& camera : cameras) {
            const doom::Camera eye = doom_camera_of(camera);
            plan.marks.push_back(
                {eye.position, camera.name, Pen::camera, unit_vector(eye.degrees / 360)});
        }
        return plan;
    }

    bool draw(raster::Frame& frame, const Camera& camera, std::uint32_t clock,
              Findings& findings) const override {
        const doom::Camera eye = doom_camera_of(camera);
        if (!level_.tree().sector_at(level_.map(), eye.position)) {
            findings.push_back(in_the_void(origin_, camera));
            return false;
        }
        shared_.has_drawn_ = true;
        const auto draw = [&](const doom::Level& level) {
            return draw_view(frame, level, doom_lens_for(frame), eye, clock);
        };
        const auto report =
            camera.moved.empty() ? draw(level_for(camera)) : draw(level_with(camera.moved));
        append(findings, findings_of(report, level_, origin_, camera, frame));
        return true;
    }

    std::vector<Camera> standpoints() const override { return standpoints_of(places()); }
    Camera facing(Camera camera, Vec2 direction) const override {
        camera.values[3] = raster::wrap(raster::floor_to_int(turns_of(direction) * 360 + 0.5), 360);
        return camera;
    }
    void glance(raster::Frame& frame, const Camera& camera) const override {
        count_view(frame, level_for(camera), doom_lens_for(frame), doom_camera_of(camera));
    }
    FrameSize glance_size(FrameSize shot) const override { return narrowed(shot, doom::vga_width); }

    MapSweep sweep(int threads) const override {
        return sweep_doom_map(places(), origin_, threads);
    }
    MapContents contents() const override { return contents_of(level_, found_.lumps); }
    ArtChecksums art_checksums() const override { return shared_.checksums_of(level_.art()); }

private:
    const Places& places() const {
        return *places_.get([&] { return std::make_unique<Places>(level_, found_); });
    }
    const doom::Level& level_for(const Camera& camera) const {
        return camera.movers == Movers::stored ? level_ : places().level(camera.movers);
    }
    doom::Level level_with(std::span<const Viewpoint::MovedSector> moved) const {
        doom::Level level = level_;
        for (const auto& [sector, floor, ceiling] : moved)
            level.move(sector, {floor, ceiling});
        return level;
    }

    DoomRenderers& shared_;
    doom::Level level_;
    doom::FoundMap found_;
    Origin origin_;
    Lazy<std::unique_ptr<Places>> places_;
};

std::unique_ptr<MapRenderer> DoomRenderers::renderer_of(const doom::FoundMap& map, bool with_things,
                                                        Findings& findings) {
    return std::make_unique<LevelRenderer>(*this, map, with_things, findings);
}

std::optional<Finding> DoomRenderers::stand_ins(const Origin& input) const {
    bool has_palette = true;
    doom::NameSet names;
    for (const auto& [mod, art] : arts_) {
        has_palette = has_palette && art.has_palette();
        names.merge(art.stand_in_names());
    }
    return has_drawn_ ? stand_ins_drawn(input, has_palette, names.size(), "picture") : std::nullopt;
}

ArtChecksums DoomRenderers::checksums_of(const doom::Art& art) {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = checksums_.try_emplace(&art);
    if (is_new)
        place->second = shots::checksums_of(art);
    return place->second;
}

const doom::Art& DoomRenderers::art_of(const doom::FoundMap& map) {
    const std::lock_guard lock(mutex_);
    return arts_.try_emplace(map.mod.get(), map.mod, palette_).first->second;
}

} // namespace mw::shots
