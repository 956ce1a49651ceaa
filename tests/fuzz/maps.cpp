// Targets that lint and draw maps, and those for the art that maps are drawn with.

#include "buildeng/map_file.hpp"
#include "doom/map_textures.hpp"
#include "engine/buildeng/lens.hpp"
#include "engine/buildeng/shading.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/doom/open_mods.hpp"
#include "game/wolf/data_files.hpp"
#include "lint/build_map.hpp"
#include "lint/build_repair.hpp"
#include "lint/doom_map.hpp"
#include "lint/whole_mod.hpp"
#include "lint/wolf_map.hpp"
#include "shots/buildeng/cameras.hpp"
#include "shots/buildeng/findings.hpp"
#include "shots/buildeng/plan.hpp"
#include "shots/load/families.hpp"
#include "targets.hpp"
#include "wolf/gamepal.hpp"

namespace mw::fuzz {
namespace {

// Not a multiple of the frame's blocks, so that the edges are tried too.
constexpr shots::FrameSize frame_size{70, 44};
constexpr int views_per_map = 2;

// The start, and a few places that --auto would consider.
std::vector<shots::Camera> few_views(std::vector<shots::Camera> starts,
                                     const std::vector<shots::CameraCandidate>& candidates) {
    starts.resize(std::min<std::size_t>(starts.size(), 1));
    for (const shots::CameraCandidate& candidate : candidates)
        if (std::ssize(starts) <= views_per_map)
            starts.push_back(candidate.camera);
    return starts;
}

// Does what render-verify does with the maps of `files`.
void shoot(shots::FindMaps* find_maps, const Archive& files, const Target& target,
           std::uint32_t clock) {
    const ModOptions options{.target = &target};
    const OpenInputs inputs = open_mods(files, options);
    attempt([&] { return lint::check_mods(inputs, {}, 1); });
    const shots::MapList list = find_maps(inputs.mods, options, {}, true);
    if (list.maps.empty())
        return;
    raster::Frame frame(frame_size.width, frame_size.height);
    Findings findings;
    for (const shots::MapSource& map : list.maps) {
        const auto renderer = map.load(findings);
        const auto views = few_views(renderer->starts(), renderer->candidates(views_per_map));
        for (const shots::Camera& view : views)
            renderer->draw(frame, view, clock, findings);
        draw_plan(renderer->plan(views), frame_size.width, frame_size.height);
    }
    list.shared_findings();
}

std::uint32_t pick_clock(const Blob& input) {
    return crc32(input.bytes()) / 2;
}

// The art and voxels of the renderer's test scenes, which would be slow to load for each input.
struct SceneArt {
    explicit SceneArt(const Target& target)
        : assets(*build::open_game({.base = {folder / "scenes.grp"},
                                    .target = &target,
                                    .def = (folder / "scenes.def").string()})),
          shading(assets), lens(build_view(target), frame_size.width, frame_size.height) {}

    static const SceneArt& of(const Target& target) {
        static std::map<Port, SceneArt> loaded;
        return loaded.try_emplace(target.port, target).first->second;
    }

    Path folder = MW_SOURCE_DIR "/tests/data/scenes";
    build::Assets assets;
    build::Shading shading;
    build::Lens lens;
};

} // namespace

void build_lint(const Blob& input) {
    build::Map map = build::read_map(input);
    const Target& picked = pick_target(Family::build, input);
    const Target& target = build::target_for(map, picked, &picked);
    const lint::MapContext game{&target, &SceneArt::of(target).assets.tiles()};
    check_build_map(map, input.origin(), game);
    if (!repair_build_map(map, game).empty() && can_write(map))
        write_map(map);
}

void build_draw(const Blob& input) {
    const SceneArt& art = SceneArt::of(pick_target(Family::build, input));
    Findings findings;
    const build::Level level(build::read_map(input), art.assets, "INPUT.MAP", findings);
    const auto views =
        few_views(shots::player_starts(level), shots::camera_candidates(level, views_per_map));
    raster::Frame frame(frame_size.width, frame_size.height);
    for (const shots::Camera& view : views) {
        build::Camera camera = build_camera_of(view);
        if (const auto sector = level.sector_at(camera.position, camera.z, camera.sector)) {
            camera.sector = *sector;
            const build::Scene stage{level, art.shading, art.lens, pick_clock(input)};
            findings_of(draw_view(frame, stage, camera), level, input.origin(), view, frame);
            // A pixel that the view forgot would show what the frame held before.
            const IndexedImage first = frame.image();
            fill(frame.finish(), frame.whole(), 0x5A);
            frame.columns(frame.whole());
            draw_view(frame, stage, camera);
            if (frame.image().pixels != first.pixels)
                std::abort();
        }
    }
    draw_plan(build_plan(level, views), frame_size.width, frame_size.height);
}

void build_add_on(const Blob& grp) {
    shoot(shots::find_build_maps, files_in(grp), pick_target(Family::build, grp), pick_clock(grp));
}

void doom_textures(const Blob& wad) {
    Findings findings;
    const doom::TextureSet set({doom::Wad(wad)}, doom_rules(pick_target(Family::doom, wad)),
                               findings);
    const int tic = static_cast<int>(pick_clock(wad));
    for (const doom::Texture& texture : set.textures()) {
        set.picture(doom::Surface::wall, texture.name(), tic);
        patches_per_column(texture);
    }
    for (const doom::Texture& flat : set.flats())
        set.picture(doom::Surface::flat, flat.name(), tic);
    for (const doom::Animation& animation : set.animations())
        set.spans_files(animation);
    for (const doom::Lump& lump : set.wads().front().lumps())
        attempt([&] { write_picture(set.painter().unpack(lump)); });
}

void doom_map(const Blob& wad) {
    const Archive files = Archive::gather("input", ArchiveKind::zip, {{"input.wad", wad}});
    const Target& target = pick_target(Family::doom, wad);
    Findings findings;
    for (const auto& mod : doom::open_mods(files, {}, {.target = &target}, findings))
        for (const doom::FoundMap& found : mod->maps()) {
            doom::UsedNames names;
            attempt([&] { collect_names(found.lumps, names); });
            lint::check_doom_map(read_map(found.lumps), found, true);
        }
    shoot(shots::find_doom_maps, files, target, pick_clock(wad));
}

void wolf_files(const Blob& grp) {
    const Archive files = files_in(grp);
    const Target& target = pick_target(Family::wolf, grp);
    if (const Entry* palette = files.find("GAMEPAL.OBJ"))
        attempt([&] { wolf::read_gamepal_object(files.read(*palette)); });
    for (const wolf::DataFiles& set : wolf::find_data_files(files, {})) {
        std::optional<wolf::Vswap> vswap;
        if (set.vswap)
            vswap.emplace(set.vswap->read()).with_walls({});
        const WolfEngine engine = stock_wolf_engine(target);
        const wolf::MapSet maps(set);
        for (const wolf::MapSlot slot : maps.slots()) {
            const wolf::Level level(maps.read(slot), engine);
            lint::check_wolf_map(level, slot.index, {}, vswap ? &*vswap : nullptr);
            lint::count_wolf_map(level, {});
        }
    }
    shoot(shots::find_wolf_maps, files, target, pick_clock(grp));
}

} // namespace mw::fuzz
