#include "game/wolf/wall_pngs.hpp"

#include "archive/folder.hpp"
#include "archive/rebuild.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "game/art_png.hpp"
#include "game/game_palette.hpp"
#include "game/wolf/data_files.hpp"
#include "game/wolf/engine.hpp"
#include "wolf/gamepal.hpp"
#include "wolf/vswap.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace mw::wolf {

const Rule wall_png_unusable{
    "wall-png-unusable", Severity::error, "A PNG cannot become a page of VSWAP.",
    "A wall is 64 by 64, and is named for its code: wall-29.png for all its faces, or "
    "wall-29-ns.png and wall-29-ew.png. No two files may give the same face."};

namespace {

constexpr std::string_view wall_palette_name = "palette.act";
constexpr std::string_view face_suffixes[] = {"-ns", "-ew"};
constexpr std::string_view door_prefix = "door";

// The one VSWAP of an archive, if it has any.
std::optional<ArchivedFile> vswap_in(const Archive& archive) {
    std::vector<std::string> names;
    for (const Entry& entry : archive.entries())
        if (is_vswap(entry.name))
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
    WallPages(const Vswap& vswap, const ModOptions& options)
        : engine(engine_for(target_of(Port::wolf3d), options)) {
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
        : pages_(std::move(pages)), reader_(palette) {}

    // Throws if the file's name, size or colours will not do.
    void add(const Blob& png, std::string_view name, Findings& findings) {
        const std::string stem = to_lower(stem_of(name));
        const bool is_door = stem.starts_with(door_prefix);
        const std::vector<int> places = is_door ? door_places(png, stem) : wall_places(png, stem);
        PalettedArt tile = read(png);
        if (tile.width != art_side || tile.height != art_side)
            fail(png.origin(), "it is {} by {}, and a wall is 64 by 64", tile.width, tile.height);
        if (tile.inexact_pixels > 0)
            findings.push_back({&colours_approximated, png.origin(),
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

    const WallPages& walls_and_doors() const { return pages_; }

    std::vector<ByteView> pages() const {
        std::vector<ByteView> all = pages_.walls;
        all.insert(all.end(), pages_.doors.begin(), pages_.doors.end());
        return all;
    }

private:
    PalettedArt read(const Blob& png) {
        std::optional<PalettedArt> tile = reader_.read(png);
        if (!tile)
            fail(png.origin(), "its colours must be matched to the game's. {}",
                 where_to_find_palette);
        return std::move(*tile);
    }

    std::vector<int> door_places(const Blob& png, const std::string& stem) const {
        const std::optional<int> page = tile_number_in(stem + ".png");
        if (!page || *page >= std::ssize(pages_.doors))
            fail(png.origin(), "a door's name needs its page, from 0 to {}, as in {}",
                 std::ssize(pages_.doors) - 1, door_file_name(0));
        return {*page};
    }

    // Makes room before the doors for a wall past the last.
    std::vector<int> wall_places(const Blob& png, const std::string& stem) {
        const std::optional<int> wall = tile_number_in(stem + ".png");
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
    ArtPngReader reader_;
    std::vector<Bytes> painted_;
    std::map<std::pair<bool, int>, std::string> owners_;
};

std::optional<Palette> wall_palette(const ModOptions& options, const Archive& folder) {
    if (!options.palette.empty())
        return read_any_palette(read_file(options.palette));
    const Entry* stored = folder.find(wall_palette_name);
    return stored != nullptr ? std::optional(read_any_palette(folder.read(*stored))) : std::nullopt;
}

// Only what `stock` lacks counts. An altered wall carries on if it is still altered. No PNG gives a
// sprite or a sound, so none of those can have come from an earlier build.
std::vector<Overlap> overlap_of_pages(const Vswap& old, const Vswap& stock, const WallPages& fresh,
                                      const ModOptions& options) {
    std::set<std::string_view> stock_pages{""};
    for (int page = 0; page < stock.page_count(); ++page)
        stock_pages.insert(text_of(stock.page(page)));
    const auto is_altered = [&](ByteView page) { return !stock_pages.contains(text_of(page)); };

    Overlap others{.may_drop = false};
    for (int page = old.first_sprite(); page < old.page_count(); ++page)
        if (is_altered(old.page(page)))
            others.add(false, fmt::format("{} page {}",
                                          page < old.first_sound() ? "sprite" : "sound", page));

    Overlap walls;
    const auto compare = [&](std::string_view sort, std::span<const ByteView> before,
                             std::span<const ByteView> after) {
        for (std::size_t face = 0; face < before.size(); face += 2) {
            const auto alters = [&](std::span<const ByteView> pages) {
                return (face < pages.size() && is_altered(pages[face])) ||
                       (face + 1 < pages.size() && is_altered(pages[face + 1]));
            };
            if (alters(before))
                walls.add(alters(after), fmt::format("an edit of {} {}", sort, face / 2 + 1));
        }
    };
    const WallPages pages(old, options);
    compare("wall", pages.walls, fresh.walls);
    compare("door", pages.doors, fresh.doors);
    return {std::move(others), std::move(walls)};
}

} // namespace

bool holds_vswap(const Archive& input) {
    const auto holds = [&](auto is_wanted) {
        return std::ranges::any_of(input.entries(), is_wanted, &Entry::name);
    };
    return holds(is_vswap) &&
           !holds([](std::string_view name) { return has_extension(name, ".art"); });
}

ExportedWalls export_walls(const Archive& input, const ModOptions& options,
                           const OutputFolder& output, Findings& findings) {
    const ArchivedFile file = vswap_in(input).value();
    const Vswap vswap(file.read());
    const WallPages pages(vswap, options);
    const std::optional<Palette> palette = wall_palette(options, input);
    const Palette colours = palette.value_or(index_greys());
    std::vector<PlannedFile> planned;
    const auto add = [&](ByteView page, std::string name) {
        if (page.empty())
            return;
        if (page.size() != wall_bytes)
            fail(file.origin(), "the page for {} has {} bytes; only walls of 64 by 64 are read",
                 name, page.size());
        planned.push_back({std::move(name), [page, &colours] {
                               return write_png(from_columns(page, art_side, art_side), colours,
                                                {.rows_repeat = false});
                           }});
    };
    for (std::size_t page = 0; page < pages.walls.size(); ++page)
        add(pages.walls[page],
            fmt::format("wall-{:02}{}.png", page / 2 + 1, face_suffixes[page % 2]));
    for (std::size_t page = 0; page < pages.doors.size(); ++page)
        add(pages.doors[page], door_file_name(page));
    ExportedWalls exported{file.name(), planned.size()};

    planned.push_back(planned_file(safe_file_name(leaf_of(file.name())), vswap.file().bytes()));
    if (palette)
        planned.push_back(planned_file(wall_palette_name, write_rgb_palette(*palette)));
    else
        findings.push_back(
            {&palette_unknown, file.origin(),
             fmt::format("each index is shown as a grey. {}", where_to_find_palette)});
    export_files(planned, output);
    return exported;
}

bool lies_over_vswap(const Archive& source, const ModOptions& options) {
    const LoadOrder base = open_base(options);
    return holds_vswap(source) || std::ranges::any_of(base.archives(), holds_vswap);
}

BuiltVswap write_built_vswap(const Archive& source, const ModOptions& options,
                             const OutputFolder& output, Findings& findings) {
    append(findings, skipped_files(source));
    const ArchivedFile file = vswap_under(source, open_base(options)).value();
    const Vswap vswap(file.read());
    WallAssembly assembly(WallPages(vswap, options), wall_palette(options, source));
    for (const Entry& entry : source.entries()) {
        try {
            if (has_extension(entry.name, ".png") &&
                !same_file(source.origin(entry).file, options.palette))
                assembly.add(source.read(entry), entry.name, findings);
        } catch (const Error& error) {
            findings.push_back({&wall_png_unusable, error.origin(), error.cause()});
        }
    }
    if (has_errors(findings))
        return {};
    if (assembly.png_count() == 0)
        fail(Origin{source.path().string()}, "it holds no PNG of a wall, such as wall-29.png");

    BuiltVswap built{safe_file_name(leaf_of(file.name())), assembly.png_count()};
    check_way_is_clear(output.path, std::span(&built.name, 1));
    check_rebuild(
        output.path / built.name, output.force,
        [&](const Path& old) {
            return overlap_of_pages(Vswap(read_file(old)), vswap, assembly.walls_and_doors(),
                                    options);
        },
        findings);
    write_file(output.path / built.name, vswap.with_walls(assembly.pages()));
    return built;
}

} // namespace mw::wolf
