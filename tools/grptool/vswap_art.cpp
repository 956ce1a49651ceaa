#include "vswap_art.hpp"

#include "rules.hpp"

#include "base/name.hpp"
#include "base/output_folder.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "game/buildeng/art_source/tile_png.hpp"
#include "game/game_palette.hpp"
#include "game/wolf/data_files.hpp"
#include "game/wolf/engine.hpp"
#include "wolf/gamepal.hpp"
#include "wolf/vswap.hpp"

#include <algorithm>

namespace mw::grptool {

const Rule wall_png_unusable{
    "wall-png-unusable", Severity::error, "A PNG cannot become a page of VSWAP",
    "A wall is 64 by 64, and is named for its code: wall-29.png for all its faces, or "
    "wall-29-ns.png and wall-29-ew.png. No two files may give the same face."};

namespace {

constexpr std::string_view wall_palette_name = "palette.act";
constexpr std::string_view face_suffixes[] = {"-ns", "-ew"};
constexpr std::string_view door_prefix = "door";

const Rule walls_in_greys{"palette-unknown", Severity::note,
                          "Walls are shown in greys, for want of a palette",
                          "The indices are kept. For the true colours, pass --palette."};

// The one VSWAP of an archive, if it has any.
std::optional<ArchivedFile> vswap_in(const Archive& archive) {
    std::vector<std::string> names;
    for (const Entry& entry : archive.entries())
        if (wolf::is_vswap(entry.name))
            names.push_back(entry.name);
    if (names.size() > 1)
        fail(Origin{archive.path().string()}, "it holds {}; keep or name only one", listed(names));
    return names.empty() ? std::nullopt
                         : std::optional(ArchivedFile{archive, archive.find(names[0])});
}

std::optional<ArchivedFile> vswap_under(const Archive& source, const LoadOrder& base) {
    std::optional<ArchivedFile> file = vswap_in(source);
    for (auto archive = base.archives().rbegin(); !file && archive != base.archives().rend();
         ++archive)
        file = vswap_in(*archive);
    return file;
}

// The pages before a VSWAP's sprites.
struct WallPages {
    WallPages(const wolf::Vswap& vswap, const cli::Arguments& arguments)
        : engine(wolf::engine_for(target_of(Port::wolf3d), cli::mod_options(arguments))) {
        for (int page = 0; page < vswap.first_sprite(); ++page)
            (page < vswap.first_sprite() - engine.door_pages ? walls : doors)
                .push_back(vswap.page(page));
    }

    WolfEngine engine;
    std::vector<ByteView> walls;
    std::vector<ByteView> doors;
};

std::string door_file_name(std::size_t page) {
    constexpr std::string_view kinds[] = {"plain", "jamb", "elevator", "locked"};
    if (page / 2 >= std::size(kinds))
        return fmt::format("{}-{}.png", door_prefix, page);
    return fmt::format("{}-{}-{}{}.png", door_prefix, page, kinds[page / 2],
                       face_suffixes[page % 2]);
}

// Lays PNGs over the pages of a VSWAP.
class WallAssembly {
public:
    WallAssembly(WallPages pages, const std::optional<Palette>& palette)
        : pages_(std::move(pages)), painter_(palette) {}

    // Throws if the file's name, size or colours will not do.
    void add(const Blob& png, std::string_view name, Findings& findings) {
        const std::string stem = to_lower(stem_of(name));
        const bool is_door = stem.starts_with(door_prefix);
        const std::vector<int> places = is_door ? door_places(png, stem) : wall_places(png, stem);
        build::PaintedTile tile = paint(png);
        if (tile.width != wolf::art_side || tile.height != wolf::art_side)
            fail(png.origin(), "it is {} by {}, and a wall is 64 by 64", tile.width, tile.height);
        if (tile.inexact_pixels > 0)
            findings.push_back({&build::colours_approximated, png.origin(),
                                fmt::format("{} took the nearest colour of the palette",
                                            counted(tile.inexact_pixels, "pixel"))});
        const Bytes& pixels = painted_.emplace_back(std::move(tile.columns));
        for (const int place : places) {
            if (const auto [other, is_new] = owners_.try_emplace({is_door, place}, name); !is_new)
                fail(png.origin(), "{} gives the same face; remove one", other->second);
            (is_door ? pages_.doors : pages_.walls)[place] = pixels;
        }
    }

    std::size_t png_count() const { return painted_.size(); }

    std::vector<ByteView> pages() const {
        std::vector<ByteView> all = pages_.walls;
        all.insert(all.end(), pages_.doors.begin(), pages_.doors.end());
        return all;
    }

private:
    build::PaintedTile paint(const Blob& png) {
        std::optional<build::PaintedTile> tile = painter_.read(png);
        if (!tile)
            fail(png.origin(), "its colours must be matched to the game's. {}",
                 wolf::where_to_find_palette);
        return std::move(*tile);
    }

    std::vector<int> door_places(const Blob& png, const std::string& stem) const {
        const std::optional<int> page = build::tile_number_in(stem + ".png");
        if (!page || *page >= std::ssize(pages_.doors))
            fail(png.origin(), "a door's name needs its page, from 0 to {}, as in {}",
                 std::ssize(pages_.doors) - 1, door_file_name(0));
        return {*page};
    }

    // Makes room before the doors for a wall past the last.
    std::vector<int> wall_places(const Blob& png, const std::string& stem) {
        const std::optional<int> wall = build::tile_number_in(stem + ".png");
        const int highest = std::max<int>(pages_.engine.walls, (pages_.walls.size() + 1) / 2);
        if (!wall || *wall < 1 || *wall > highest)
            fail(png.origin(), "a wall's name needs its code, from 1 to {}, as in wall-29.png",
                 highest);
        const int first = 2 * (*wall - 1);
        std::vector places{first, first + 1};
        for (const int face : {0, 1})
            if (stem.ends_with(face_suffixes[face]))
                places = {first + face};
        if (places.back() >= std::ssize(pages_.walls))
            pages_.walls.resize(first + 2);
        return places;
    }

    WallPages pages_;
    build::TilePainter painter_;
    std::vector<Bytes> painted_;
    std::map<std::pair<bool, int>, std::string> owners_;
};

std::optional<Palette> wall_palette(const cli::Arguments& arguments, const Archive& folder) {
    if (arguments.has(cli::palette_option))
        return read_any_palette(read_file(arguments.path(cli::palette_option)));
    const Entry* stored = folder.find(wall_palette_name);
    return stored != nullptr ? std::optional(read_any_palette(folder.read(*stored))) : std::nullopt;
}

} // namespace

bool holds_vswap(const Archive& input) {
    const auto holds = [&](auto is_wanted) {
        return std::ranges::any_of(input.entries(), is_wanted, &Entry::name);
    };
    return holds(wolf::is_vswap) &&
           !holds([](std::string_view name) { return has_extension(name, ".art"); });
}

Report export_vswap(const Archive& input, const Path& folder, const cli::Arguments& arguments) {
    const ArchivedFile file = *vswap_in(input);
    const wolf::Vswap vswap(file.read());
    const WallPages pages(vswap, arguments);
    std::vector<std::string> paths;
    std::vector<ByteView> pictures;
    const auto add = [&](ByteView page, std::string name) {
        if (page.empty())
            return;
        if (page.size() != wolf::wall_bytes)
            fail(file.origin(), "the page for {} has {} bytes; only walls of 64 by 64 are read",
                 name, page.size());
        pictures.push_back(page);
        paths.push_back(std::move(name));
    };
    for (std::size_t page = 0; page < pages.walls.size(); ++page)
        add(pages.walls[page],
            fmt::format("wall-{:02}{}.png", page / 2 + 1, face_suffixes[page % 2]));
    for (std::size_t page = 0; page < pages.doors.size(); ++page)
        add(pages.doors[page], door_file_name(page));

    Report report;
    const std::optional<Palette> palette = wall_palette(arguments, input);
    const std::string copy_name = safe_file_name(leaf_of(file.name()));
    paths.push_back(copy_name);
    if (palette)
        paths.emplace_back(wall_palette_name);
    else
        report.findings.push_back(
            {&walls_in_greys, file.origin(),
             fmt::format("each index is shown as a grey. {}", wolf::where_to_find_palette)});
    if (same_file(folder / copy_name, file.origin().file))
        fail(file.origin(), "this is the input; export into another folder");
    check_room(folder, paths, input.path(), arguments.has(cli::force_option));

    parallel_for(pictures.size(), arguments.jobs(), [&](std::size_t i) {
        write_file(folder / paths[i],
                   write_png(from_columns(pictures[i], wolf::art_side, wolf::art_side),
                             palette ? *palette : index_greys(), {.rows_repeat = false}));
    });
    write_file(folder / copy_name, vswap.file().bytes());
    if (palette)
        write_file(folder / wall_palette_name, write_rgb_palette(*palette));
    report.data = {{"pages", pictures.size()}};
    report.summary = fmt::format("exported {} of {} into {}", counted(pictures.size(), "page"),
                                 file.name(), folder.string());
    return report;
}

bool builds_vswap(const Archive& source, const cli::Arguments& arguments) {
    return source.find(build::manifest_name) == nullptr &&
           (holds_vswap(source) || std::ranges::any_of(arguments.base().archives(), holds_vswap));
}

Report build_vswap(const Archive& source, const Path& folder, const cli::Arguments& arguments) {
    const ArchivedFile file = *vswap_under(source, arguments.base());
    const std::string name = safe_file_name(leaf_of(file.name()));
    if (same_file(folder / name, file.origin().file))
        fail(file.origin(), "the PNGs are laid over this, so it cannot also be the output");
    const wolf::Vswap vswap(file.read());
    WallAssembly assembly(WallPages(vswap, arguments), wall_palette(arguments, source));
    Report report{.summary = "wrote nothing"};
    for (const Entry& entry : source.entries()) {
        try {
            if (has_extension(entry.name, ".png") &&
                !same_file(source.origin(entry).file, arguments.path(cli::palette_option)))
                assembly.add(source.read(entry), entry.name, report.findings);
        } catch (const Error& error) {
            report.findings.push_back({&wall_png_unusable, error.origin(), error.cause()});
        }
    }
    if (has_errors(report.findings))
        return report;
    if (assembly.png_count() == 0)
        fail(Origin{source.path().string()}, "it holds no PNG of a wall, such as wall-29.png");

    check_room(folder, std::span(&name, 1), source.path(), true);
    write_file(folder / name, vswap.with_walls(assembly.pages()));
    report.data = {{"files", Value::List{name}}, {"pngs", assembly.png_count()}};
    report.summary = fmt::format("built {} from {} into {}", name,
                                 counted(assembly.png_count(), "PNG"), folder.string());
    return report;
}

} // namespace mw::grptool
