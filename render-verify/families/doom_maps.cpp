#include "families/doom_maps.hpp"

#include "base/text.hpp"
#include "cli/mod_options.hpp"
#include "families/doom_cameras.hpp"
#include "families/doom_findings.hpp"
#include "game/doom/open_mods.hpp"
#include "game/game_palette.hpp"
#include "options.hpp"
#include "shot_findings.hpp"

#include <atomic>

namespace mw::shots {
namespace {

const doom::Lens& doom_lens_for(const raster::Frame& frame) {
    thread_local std::optional<doom::Lens> lens;
    if (!lens || lens->width != frame.width() || lens->height != frame.height())
        lens.emplace(frame.width(), frame.height());
    return *lens;
}

// What the maps of one input share.
class DoomGame {
public:
    DoomGame(const Archive& input, const cli::Arguments& arguments, Findings findings)
        : input_{input.path().string()}, findings_(std::move(findings)) {
        if (arguments.has(cli::palette_option))
            palette_ = read_any_palette(read_file(arguments.path(cli::palette_option)));
    }

    const doom::Art& art_of(const doom::FoundMap& map) {
        const std::lock_guard lock(mutex_);
        return arts_.try_emplace(map.mod.get(), map.mod, palette_).first->second;
    }

    void note_drawing() { has_drawn_ = true; }

    Findings findings() const {
        bool has_palette = true;
        doom::NameSet names;
        for (const auto& [mod, art] : arts_) {
            has_palette = has_palette && art.has_palette();
            names.merge(art.stand_in_names());
        }
        Findings all = findings_;
        if (auto finding = stand_ins_drawn(input_, has_palette, names.size(), "picture");
            finding && has_drawn_)
            all.push_back(std::move(*finding));
        return all;
    }

private:
    Origin input_;
    Findings findings_;
    std::optional<Palette> palette_;
    std::mutex mutex_;
    std::map<const doom::Mod*, doom::Art> arts_;
    std::atomic<bool> has_drawn_ = false;
};

class DoomSubject final : public Subject {
public:
    DoomSubject(const doom::FoundMap& map, DoomGame& game, bool with_things, Findings& findings)
        : origin_(map.origin), game_(game), level_(map, game.art_of(map), with_things) {
        append(findings, findings_of(level_, origin_));
    }

    const Target& target() const override { return level_.art().mod().target(); }
    const Palette& palette() const override { return level_.art().palette(); }
    std::vector<Viewpoint> starts() const override { return player_starts(level_); }
    std::vector<Prospect> prospects(int count) const override {
        return doom_prospects(level_, count);
    }

    MarkedPlan plan(std::span<const Viewpoint> cameras) const override {
        MarkedPlan plan{plan_of(level_.map())};
        for (const Viewpoint& viewpoint : cameras) {
            const doom::Camera camera = doom_camera_of(viewpoint);
            plan.marks.push_back(
                {camera.position, viewpoint.name, Pen::camera, unit_vector(camera.degrees / 360)});
        }
        return plan;
    }

    bool draw(raster::Frame& frame, const Viewpoint& viewpoint, std::uint32_t clock,
              Findings& findings) const override {
        const doom::Camera camera = doom_camera_of(viewpoint);
        if (!level_.tree().sector_at(level_.map(), camera.position)) {
            findings.push_back(in_the_void(origin_, viewpoint));
            return false;
        }
        game_.note_drawing();
        const doom::ViewReport sight =
            draw_view(frame, level_, doom_lens_for(frame), camera, clock);
        append(findings, findings_of(sight, level_, origin_, viewpoint, frame));
        return true;
    }

private:
    Origin origin_;
    DoomGame& game_;
    doom::Level level_;
};

} // namespace

std::optional<Collection> find_doom_maps(const Archive& input, const cli::Arguments& arguments) {
    const LoadOrder base = arguments.base();
    Findings findings;
    std::vector<doom::FoundMap> maps;
    std::set<std::string> damaged;
    for (const auto& mod : doom::open_mods(input, base, cli::mod_options(arguments), findings)) {
        std::vector<doom::FoundMap> own = mod->maps();
        // A texture pack is shown in the maps that it is played with.
        std::ranges::move(own.empty() ? mod->base_maps() : own, back_inserter(maps));
        for (const Finding& finding : mod->texture_findings())
            if (damaged.insert(finding.origin.describe()).second)
                findings.push_back(finding);
    }
    if (maps.empty())
        return std::nullopt;

    const auto game = std::make_shared<DoomGame>(input, arguments, std::move(findings));
    const bool with_things = !arguments.has(no_sprites_option);
    Collection collection{.target = &maps.front().mod->target(),
                          .camera_columns = doom_camera_columns,
                          .default_size = {doom::vga_width, doom::vga_height},
                          .own_name_parts = 2,
                          .shared_findings = [game] { return game->findings(); }};
    for (const doom::FoundMap& map : maps)
        collection.maps.push_back({map.path, map.origin, [=](Findings& found) {
                                       return std::make_unique<DoomSubject>(map, *game, with_things,
                                                                            found);
                                   }});
    return collection;
}

} // namespace mw::shots
