#include "shots/doom/renderer.hpp"

#include "game/plan.hpp"
#include "shots/camera_findings.hpp"
#include "shots/doom/cameras.hpp"
#include "shots/doom/findings.hpp"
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
        : shared_(shared), level_(map, shared.art_of(map), with_things), origin_(map.origin) {
        append(findings, findings_of(level_, origin_));
    }

    const Target& target() const override { return level_.art().mod().target(); }
    const Palette& palette() const override { return level_.art().palette(); }
    std::uint16_t clock_rate() const override { return 35; }
    std::vector<Camera> starts() const override { return player_starts(level_); }
    std::vector<CameraCandidate> candidates(int count) const override {
        return camera_candidates(level_, count);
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
        const auto report = draw_view(frame, level_, doom_lens_for(frame), eye, clock);
        append(findings, findings_of(report, level_, origin_, camera, frame));
        return true;
    }

private:
    DoomRenderers& shared_;
    doom::Level level_;
    Origin origin_;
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

const doom::Art& DoomRenderers::art_of(const doom::FoundMap& map) {
    const std::lock_guard lock(mutex_);
    return arts_.try_emplace(map.mod.get(), map.mod, palette_).first->second;
}

} // namespace mw::shots
