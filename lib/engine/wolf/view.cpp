#include "engine/wolf/view.hpp"

#include "engine/raster/paint.hpp"
#include "engine/wolf/projection.hpp"
#include "engine/wolf/rays.hpp"
#include "wolf/outline.hpp"

#include <cstring>
#include <numeric>
#include <utility>

namespace mw::wolf {
namespace {

// A sprite is brought forward so that the wall which it stands against does not cut it.
constexpr double item_bulk = 0x2000 / 65536.0;
constexpr double actor_bulk = 0x4000 / 65536.0;

const raster::DrawStyle& unshaded() {
    static const Remap same = [] {
        Remap table;
        std::iota(table.begin(), table.end(), 0);
        return table;
    }();
    static const raster::DrawStyle style{&same};
    return style;
}

// An object as it stands on the screen.
struct VisibleSprite {
    const PlacedObject* placed;
    int height;
    int middle;
};

// What a column of the screen shows of a wall or door.
struct Post {
    Cell cell;
    Facing facing;
    int column;

    bool operator==(const Post&) const = default;
};

class View {
public:
    View(raster::Frame& frame, const Scene& scene, const Camera& camera)
        : frame_(frame), scene_(scene), level_(scene.level), width_(frame.width()),
          height_(frame.height()), projection_(width_), angle_(camera.angle),
          forward_(heading(camera.angle)), eye_(camera.position - forward_ * eye_behind_player),
          heights_(width_), seen_(level_.map().cell_count()) {
        columns_ = frame.columns(frame.whole());
    }

    ViewReport draw() {
        for (int x = 0; x < width_; ++x)
            draw_column(x);
        if (scene_.with_sprites)
            for (const VisibleSprite& vissprite : vissprites())
                draw_figure(vissprite);
        return std::move(sight_);
    }

private:
    // Paints the texels of a picture's column that begin at texel `top`.
    void paint_run(int x, Scaler scaler, int top, ByteView texels, raster::Owner owner) {
        const int start = height_ / 2 - scaler.half;
        const int y0 = std::max(start + scaler.first_pixel_of(top), 0);
        const int y1 =
            std::min(start + scaler.first_pixel_of(top + static_cast<int>(texels.size())), height_);
        if (y0 >= y1)
            return;
        if (frame_.has_owners())
            claim(x, y0, y1, owner);
        painter_.paint({columns_[x] + y0, y1 - y0}, texels,
                       {scaler.texel_at(y0 - start) - top, scaler.texels_per_pixel()}, unshaded());
    }

    void claim(int x, int y0, int y1, raster::Owner owner) {
        raster::Row* const top = frame_.scratch().allot(x, x + 1);
        raster::Row* const bottom = frame_.scratch().allot(x, x + 1);
        top[x] = static_cast<raster::Row>(y0);
        bottom[x] = static_cast<raster::Row>(y1);
        frame_.claim({x, x + 1, top, bottom}, owner);
    }

    int page_at(const Hit& hit) const {
        const Tile& tile = level_.tile(hit.cell);
        const int first_sprite = scene_.art.vswap().first_sprite();
        if (tile.kind == Tile::Kind::door)
            return level_.door_page(level_.doors()[tile.door].art, hit.facing, first_sprite);
        if (hit.shows_jamb)
            return level_.door_page(DoorArt::jamb, hit.facing, first_sprite);
        const int frame = tile.animation != nullptr ? tile.animation->frame_at(scene_.clock) : 0;
        return level_.wall_page(tile.wall, frame, hit.facing);
    }

    void draw_column(int x) {
        std::memset(columns_[x], scene_.ceiling, height_ / 2);
        std::memset(columns_[x] + height_ / 2, wolf_floor_colour, height_ - height_ / 2);
        const Vec2 ray = heading(angle_ + projection_.ray_angle(x));
        const Hit hit = cast_ray(level_, eye_, ray, &seen_);
        heights_[x] = projection_.height_at(hit.distance * dot(ray, forward_));
        if (!level_.map().contains(hit.cell)) {
            sight_.leak = hit.cell;
            return;
        }
        const int page = page_at(hit);
        ByteView texels = scene_.art.wall(page);
        if (texels.empty()) {
            sight_.absent_pages.emplace(page, hit.cell);
            texels = stand_in_wall();
        }
        const int column = std::clamp(raster::floor_to_int(hit.across * art_side), 0, art_side - 1);
        // The game repeats a post rather than measure it again; Wolf4SDL for four columns at most.
        const Post post{hit.cell, hit.facing, column};
        if (std::exchange(last_post_, post) == post && x % 4 != 0 && !level_.tile(hit.cell).is_jamb)
            heights_[x] = heights_[x - 1];
        paint_run(x, Scaler::of_height(heights_[x]), 0, texels.subspan(column * art_side, art_side),
                  {raster::Owner::middle, level_.map().index_of(hit.cell)});
    }

    // An actor may be stepping out of its cell, so the game looks at the eight around it too.
    bool is_in_view(const PlacedObject& placed) const {
        const int radius = placed.object.is_actor() ? 1 : 0;
        for (int dy = -radius; dy <= radius; ++dy)
            for (int dx = -radius; dx <= radius; ++dx)
                if (const Cell cell = placed.cell + Cell{dx, dy};
                    level_.map().contains(cell) && seen_[level_.map().index_of(cell)] != 0)
                    return true;
        return false;
    }

    // Those that the engine has room for, farthest first. Items get their places before actors.
    std::vector<VisibleSprite> vissprites() {
        std::vector<VisibleSprite> found;
        for (const PlacedObject& placed : level_.objects()) {
            if (!placed.object.is_drawn() || !is_in_view(placed))
                continue;
            const Vec2 offset = centre_of(placed.cell) - eye_;
            const double depth =
                dot(offset, forward_) - (placed.object.is_actor() ? actor_bulk : item_bulk);
            if (depth >= nearest_drawn)
                found.push_back({&placed, projection_.height_at(depth),
                                 projection_.column_of(cross(forward_, offset), depth)});
        }
        std::stable_partition(found.begin(), found.end(),
                              [](const VisibleSprite& f) { return !f.placed->object.is_actor(); });
        sight_.dropped_sprites =
            std::max(0, static_cast<int>(found.size()) - level_.engine().visible_sprites);
        found.resize(found.size() - sight_.dropped_sprites);
        std::ranges::stable_sort(found, std::less(), &VisibleSprite::height);
        return found;
    }

    // Which of an enemy's eight views faces the camera.
    int view_of(const VisibleSprite& vissprite) const {
        constexpr int degrees_across_screen = 40; // The game's rough guess.
        constexpr int views = 8;
        if (!vissprite.placed->object.facing)
            return 0;
        const int aside =
            (projection_.middle_column() - vissprite.middle) * degrees_across_screen / width_;
        const double turned = angle_ + aside - 180 - *vissprite.placed->object.facing;
        return raster::wrap(raster::floor_to_int(turned * views / 360 + 0.5), views);
    }

    void draw_figure(const VisibleSprite& vissprite) {
        const int page =
            scene_.art.vswap().sprite_page(vissprite.placed->object.sprite + view_of(vissprite));
        const Sprite* sprite = scene_.art.sprite(page);
        if (sprite == nullptr) {
            sight_.absent_pages.emplace(page, vissprite.placed->cell);
            return;
        }
        const Scaler scaler = Scaler::of_height(vissprite.height);
        const int left = vissprite.middle - scaler.half;
        for (int x = std::max(left, 0); x < std::min(left + 2 * scaler.half, width_); ++x) {
            if (heights_[x] > vissprite.height)
                continue;
            for (const SpriteRun& run : (*sprite)[static_cast<int>(scaler.texel_at(x - left))])
                paint_run(x, scaler, run.top, run.pixels,
                          {raster::Owner::thing, level_.map().index_of(vissprite.placed->cell)});
        }
    }

    raster::Frame& frame_;
    const Scene& scene_;
    const Level& level_;
    int width_;
    int height_;
    Projection projection_;
    double angle_;
    Vec2 forward_;
    Vec2 eye_;
    raster::Pixels columns_{};
    raster::ColumnPainter painter_;
    std::vector<int> heights_;
    std::optional<Post> last_post_;
    Bytes seen_;
    ViewReport sight_;
};

} // namespace

ViewReport draw_view(raster::Frame& frame, const Scene& scene, const Camera& camera) {
    frame.clear();
    return View(frame, scene, camera).draw();
}

} // namespace mw::wolf
