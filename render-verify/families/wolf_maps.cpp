#include "families/wolf_maps.hpp"

#include "base/text.hpp"
#include "cli/mod_options.hpp"
#include "engine/wolf/rays.hpp"
#include "engine/wolf/view.hpp"
#include "game/game_palette.hpp"
#include "game/wolf/data_files.hpp"
#include "game/wolf/engine.hpp"
#include "options.hpp"
#include "shot_findings.hpp"
#include "shot_rules.hpp"
#include "wolf/gamepal.hpp"
#include "wolf/outline.hpp"
#include "wolf/reach.hpp"

namespace mw::shots {
namespace {

constexpr CameraColumn wolf_camera_columns[] = {{"x"}, {"y"}, {"angle", 0}};

const Rule absent_page_in_view{
    "absent-page-in-view", Severity::warning, "A view shows a wall or sprite that VSWAP lacks.",
    "The game quits with an error when it comes to draw it. The shot has a chequer for a wall, and "
    "leaves a sprite out."};
const Rule view_leaves_map{
    "view-leaves-map", Severity::warning, "No wall closes part of a view.",
    "The game follows the ray through other memory and draws what it finds. Close the border."};
const Rule sprites_dropped{
    "too-many-sprites-in-view", Severity::warning, "A view has more sprites than the engine draws.",
    "Enemies are the first to go, so the player is shot by guards that he cannot see. Thin out the "
    "objects, or break the line of sight."};

// What the maps of one set share. A plan needs neither art nor palette, so their absence is an
// error only once they are asked for.
struct WolfGame {
    WolfGame(const wolf::DataFiles& files, const cli::Arguments& arguments)
        : engine(wolf::engine_for(files.target(arguments.requested_target()),
                                  cli::mod_options(arguments))),
          maps(files), with_sprites(!arguments.has(no_sprites_option)) {
        if (files.vswap)
            art.emplace(wolf::Vswap(files.vswap->read()));
        if (arguments.has(cli::palette_option))
            palette = read_any_palette(read_file(arguments.path(cli::palette_option)));
    }

    WolfEngine engine;
    wolf::MapSet maps;
    bool with_sprites;
    std::optional<wolf::Art> art;
    std::optional<Palette> palette;
};

Viewpoint standing_in(wolf::Cell cell, int angle, std::string name = {}) {
    const Vec2 centre = wolf::centre_of(cell);
    return {std::move(name), {centre.x, centre.y, double(angle)}};
}

wolf::Camera wolf_camera(const Viewpoint& viewpoint) {
    return {{viewpoint.values[0], viewpoint.values[1]}, viewpoint.values[2]};
}

class WolfSubject final : public Subject {
public:
    WolfSubject(const WolfGame& game, wolf::MapSlot slot, Findings& findings)
        : game_(game), origin_(game.maps.origin(slot)), level_(game.maps.read(slot), game.engine),
          ceiling_(wolf_ceiling_colour(*game.engine.target, slot.index)) {
        if (level_.start() == nullptr)
            findings.push_back(without_start(origin_));
    }

    const Target& target() const override { return *game_.engine.target; }

    const Palette& palette() const override {
        if (!game_.palette)
            fail("{}", wolf::where_to_find_palette);
        return *game_.palette;
    }

    std::vector<Viewpoint> starts() const override {
        if (const wolf::PlacedObject* start = level_.start())
            return {standing_in(start->cell, *start->object.facing, "start")};
        return {};
    }

    std::vector<Prospect> prospects(int count) const override {
        const wolf::Reach reach(level_, wolf::Reach::Secrets::open);
        std::vector<wolf::Cell> floors;
        for (const wolf::Cell cell : level_.map().cells())
            if (level_.is(cell, wolf::Tile::Kind::floor) &&
                (reach.contains(cell) || level_.start() == nullptr))
                floors.push_back(cell);
        std::vector<Prospect> found;
        const std::size_t wanted = std::min<std::size_t>(count, floors.size());
        for (std::size_t i = 0; i < wanted; ++i)
            found.push_back(longest_view(floors[i * floors.size() / wanted]));
        return found;
    }

    MarkedPlan plan(std::span<const Viewpoint> cameras) const override {
        MarkedPlan plan{plan_of(level_)};
        for (const Viewpoint& viewpoint : cameras) {
            const wolf::Camera camera = wolf_camera(viewpoint);
            plan.marks.push_back(
                {camera.position, viewpoint.name, Pen::camera, wolf::heading(camera.angle)});
        }
        return plan;
    }

    bool draw(raster::Frame& frame, const Viewpoint& viewpoint, std::uint32_t clock,
              Findings& findings) const override {
        if (!game_.art)
            fail(origin_, "its art is in VSWAP, which is not beside it; pass the game's folder "
                          "with --base");
        const wolf::Camera camera = wolf_camera(viewpoint);
        const wolf::Cell cell{raster::floor_to_int(camera.position.x),
                              raster::floor_to_int(camera.position.y)};
        if (!level_.map().contains(cell) || level_.is(cell, wolf::Tile::Kind::wall)) {
            findings.push_back(in_the_void(origin_, viewpoint));
            return false;
        }
        describe(
            draw_view(frame, {level_, *game_.art, ceiling_, clock, game_.with_sprites}, camera),
            viewpoint, findings);
        return true;
    }

private:
    Prospect longest_view(wolf::Cell cell) const {
        constexpr int turn = 45;
        constexpr int half_spread = 15;
        constexpr double long_view = 8;
        Prospect best{{}, -1};
        for (int angle = 0; angle < 360; angle += turn) {
            double openness = 0;
            for (const int aside : {-half_spread, 0, half_spread}) {
                const wolf::Hit hit =
                    cast_ray(level_, wolf::centre_of(cell), wolf::heading(angle + aside));
                openness += std::min(hit.distance / long_view, 1.0) / 3;
            }
            if (openness > best.openness)
                best = {standing_in(cell, angle), openness};
        }
        return best;
    }

    void describe(const wolf::ViewReport& sight, const Viewpoint& camera,
                  Findings& findings) const {
        const auto report = [&](const Rule& rule, const std::string& what) -> Finding& {
            return findings.emplace_back(seen_from(camera, rule, origin_, what, {}));
        };
        for (const auto& [page, cell] : sight.absent_pages)
            report(absent_page_in_view,
                   fmt::format("cell {},{} shows a picture that VSWAP lacks, so the game quits",
                               cell.x, cell.y))
                .objects.push_back(object("page", page));
        if (sight.leak)
            report(view_leaves_map,
                   fmt::format("the view leaves the map at {},{}; close the border", sight.leak->x,
                               sight.leak->y));
        if (sight.dropped_sprites > 0)
            report(sprites_dropped,
                   fmt::format("the engine draws {} sprites and leaves out {} more; thin them out",
                               game_.engine.visible_sprites, sight.dropped_sprites));
    }

    const WolfGame& game_;
    Origin origin_;
    wolf::Level level_;
    std::uint8_t ceiling_;
};

} // namespace

std::vector<const Rule*> wolf_view_rules() {
    return {&absent_page_in_view, &view_leaves_map, &sprites_dropped};
}

std::optional<Collection> find_wolf_maps(const Archive& input, const cli::Arguments& arguments) {
    const std::vector<wolf::DataFiles> sets = wolf::find_data_files(input, arguments.base());
    if (sets.empty())
        return std::nullopt;
    Collection collection{.target = &sets[0].target(arguments.requested_target()),
                          .camera_columns = wolf_camera_columns,
                          .default_size = {640, 400},
                          .own_name_parts = 2};
    Findings damage;
    for (const wolf::DataFiles& files : sets) {
        try {
            const auto game = std::make_shared<const WolfGame>(files, arguments);
            for (const wolf::MapSlot slot : game->maps.slots())
                collection.maps.push_back(
                    {fmt::format("{}{}{}", files.label, files.label.empty() ? "" : "/",
                                 slot.index + 1),
                     game->maps.origin(slot), [game, slot](Findings& findings) {
                         return std::make_unique<WolfSubject>(*game, slot, findings);
                     }});
        } catch (const Error& error) {
            if (sets.size() == 1)
                throw;
            damage.push_back(unreadable(error));
        }
    }
    collection.shared_findings = [damage] { return damage; };
    return collection;
}

} // namespace mw::shots
