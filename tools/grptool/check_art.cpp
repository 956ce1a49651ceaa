#include "checks.hpp"

#include "base/text.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "target/buildeng/limits.hpp"
#include "target/buildeng/stock_files.hpp"

#include <algorithm>
#include <set>

namespace mw::grptool {
namespace {

using build::TileSet;

const Rule art_gap{
    "art-gap", Severity::warning, "An ART file follows a gap in the numbering",
    "DOS and JFBuild stop at the first missing number, so its tiles never load there. EDuke32 "
    "carries on. Renumber the file; its header, not its name, says which tiles it holds."};
const Rule art_refused{
    "art-refused", Severity::error, "The target cannot load an ART file",
    "Its tiles lie past the target's table, or it starts with BUILDART, which only EDuke32 reads."};
const Rule stock_tiles_erased{
    "stock-tiles-erased", Severity::warning, "The add-on erases tiles of the base game",
    "An ART file replaces the whole file of its name, and outside EDuke32 its empty slots also "
    "erase earlier tiles. `art build --base` fills them in."};
const Rule animation_off_art{"animation-off-art", Severity::warning,
                             "An animation runs onto a tile that is not there",
                             "The surface smears, or the sprite blinks, for that frame. Add the "
                             "tile or shorten the animation."};

constexpr std::uint8_t unseen_pixel[1] = {};
// Stands for a tile that is there, but whose pixels are not at hand.
constexpr build::Tile unseen_tile{1, 1, {}, unseen_pixel};

struct OwnArt {
    int number; // In its name.
    Blob bytes;
    build::ArtFile art;

    int end() const { return art.first_tile + static_cast<int>(art.tiles.size()); }
};

// Loading the tiles reports those that are damaged.
std::vector<OwnArt> own_art_files(const AddOn& add_on) {
    std::vector<OwnArt> files;
    for (int number = 0; number < build_limits(add_on.target()).art.files; ++number) {
        try {
            if (const Entry* entry = add_on.own().find(build::art_file_name(number))) {
                const Blob bytes = add_on.own().read(*entry);
                files.push_back({number, bytes, build::read_art(bytes)});
            }
        } catch (const Error&) {
            continue;
        }
    }
    return files;
}

// Stand-ins, without tiles, for the ART files that the game would bring, so that none seems a gap.
LoadOrder with_stock_numbers(const AddOn& add_on) {
    if (add_on.has_game())
        return add_on.files();
    const Blob nothing({}, build::write_art({}));
    std::vector<NamedFile> stand_ins;
    const int count =
        std::min(most_stock_art_files(add_on.target()), build_limits(add_on.target()).art.files);
    for (int number = 0; number < count; ++number)
        if (const std::string name = build::art_file_name(number); !add_on.files().find(name))
            stand_ins.push_back({name, nothing});
    return add_on.files().with(Archive::gather({}, ArchiveKind::folder, std::move(stand_ins)));
}

// Without the game's data, only the slots of a file in its customary place are known to be empty,
// since that file replaces the one that would have filled them.
void assume_stock_tiles(TileSet& tiles, std::span<const OwnArt> own, int table_size) {
    std::vector<bool> known(table_size);
    for (const OwnArt& file : own)
        for (int tile = file.art.first_tile; tile < std::min(file.end(), table_size); ++tile)
            known[tile] = known[tile] || tile / build::customary_tiles_per_file == file.number;
    for (int tile = 0; tile < table_size; ++tile)
        if (!known[tile] && tiles[tile].empty())
            tiles.set(tile, unseen_tile);
}

// A tile that a DEF gives a picture or a model counts as there even if its file cannot be drawn
// here.
void lay_definitions(TileSet& tiles, const build::Definitions& definitions, Findings& findings) {
    Findings met;
    // Colours do not matter here.
    build::lay_defined_tiles(tiles, definitions, index_greys(), {}, met);
    std::ranges::copy_if(met, std::back_inserter(findings), [](const Finding& finding) {
        return has_extension(finding.origin.name(), ".png") ||
               has_extension(finding.origin.name(), ".art");
    });
    for (const script::def::TileEdit& edit : definitions.tile_edits)
        if (edit.kind == script::def::TileEdit::Kind::picture && edit.file && edit.file->file &&
            tiles[edit.tiles.first].empty())
            tiles.set(edit.tiles.first, unseen_tile);
}

class ArtCheck {
public:
    ArtCheck(const AddOn& add_on, const TileSet& tiles, const TileSet& stock, Findings& findings)
        : add_on_(add_on), limits_(build_limits(add_on.target())), tiles_(tiles), stock_(stock),
          findings_(findings) {}

    // Whether the target gets as far as `file`.
    bool check_numbering(const OwnArt& file, const LoadOrder& files) {
        int missing = 0;
        while (files.find(build::art_file_name(missing)) && missing < file.number)
            ++missing;
        if (missing == file.number)
            return true;
        const bool stops = limits_.art.stops_at_gap;
        if (!stops && files.find(build::art_file_name(file.number - 1)))
            return true; // One note for each gap is enough.
        report(art_gap, file,
               fmt::format("there is no {}, so {} this file; renumber it",
                           build::art_file_name(missing),
                           stops ? fmt::format("{} never loads", add_on_.target().title)
                                 : "DOS and JFBuild would never load"))
            .severity = stops ? Severity::warning : Severity::note;
        return !stops;
    }

    void check_header(const OwnArt& file) {
        const std::string_view title = add_on_.target().title;
        if (file.art.buildart && !limits_.art.reads_buildart)
            report(art_refused, file,
                   fmt::format(
                       "it starts with BUILDART, at which {} stops loading art; rebuild it without",
                       title));
        if (file.end() > limits_.tiles)
            report(art_refused, file,
                   fmt::format("it holds tiles up to {}, and {} has {}; renumber them",
                               file.end() - 1, title, limits_.tiles));
    }

    void check_erased(const OwnArt& file) {
        std::set<int> erased;
        const auto look_through = [&](const build::ArtFile& art) {
            for (int tile = art.first_tile; tile < art.first_tile + std::ssize(art.tiles); ++tile)
                if (!stock_[tile].empty() && tiles_[tile].empty())
                    erased.insert(tile);
        };
        look_through(file.art);
        if (const auto replaced = add_on_.base().read(build::art_file_name(file.number)))
            look_through(build::read_art(*replaced));
        if (!erased.empty())
            report(
                stock_tiles_erased, file,
                fmt::format("it erases the base game's {}, which the game and its levels may show; "
                            "`grptool art build --base` fills them in",
                            ranges_of(erased)),
                erased);
    }

    void check_animations(const OwnArt& file) {
        for (int tile = file.art.first_tile; tile < file.end(); ++tile) {
            const build::TileAttributes& animation = tiles_[tile].attributes;
            if (tiles_[tile].empty() || animation.mode == build::AnimationMode::none)
                continue;
            const int step = animation.mode == build::AnimationMode::backward ? -1 : 1;
            std::set<int> missing;
            for (int frame = 1; frame <= animation.frames; ++frame)
                if (const int shown = tile + step * frame;
                    tiles_[shown].empty() && !(animation == stock_[tile].attributes &&
                                               stock_[shown].empty())) // The game's own fault.
                    missing.insert(shown);
            if (!missing.empty())
                report(animation_off_art, file,
                       fmt::format("tile {} animates through {}, which the art lacks; add the "
                                   "frames, or shorten it",
                                   tile, ranges_of(missing)),
                       {tile});
        }
    }

private:
    Finding& report(const Rule& rule, const OwnArt& file, std::string message,
                    const std::set<int>& tiles = {}) {
        findings_.push_back({&rule, file.bytes.origin(), std::move(message)});
        for (const int tile : tiles)
            findings_.back().objects.push_back(object("tile", tile));
        return findings_.back();
    }

    const AddOn& add_on_;
    const BuildLimits& limits_;
    const TileSet& tiles_;
    const TileSet& stock_;
    Findings& findings_;
};

} // namespace

std::string ranges_of(const std::set<int>& tiles) {
    std::vector<std::string> ranges;
    for (auto tile = tiles.begin(); tile != tiles.end();) {
        const int first = *tile;
        int last = first;
        while (++tile != tiles.end() && *tile == last + 1)
            ++last;
        ranges.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    return fmt::format("{} {}", tiles.size() == 1 ? "tile" : "tiles", listed(ranges, 6));
}

Art check_art(const AddOn& add_on, const Scripts& scripts, Findings& findings) {
    const LoadOrder files = with_stock_numbers(add_on);
    const std::vector<OwnArt> own = own_art_files(add_on);
    Findings in_base;
    Art art{build::load_tiles(files, add_on.target(), findings),
            build::load_tiles(add_on.base(), add_on.target(), in_base)};
    lay_definitions(art.tiles, scripts.definitions, findings);
    if (!add_on.has_game())
        assume_stock_tiles(art.tiles, own, build_limits(add_on.target()).tiles);

    ArtCheck check(add_on, art.tiles, art.stock, findings);
    for (const OwnArt& file : own) {
        if (!check.check_numbering(file, files))
            continue;
        check.check_header(file);
        check.check_animations(file);
        if (in_base.empty())
            check.check_erased(file);
    }
    return art;
}

std::vector<const Rule*> art_rules() {
    return {&art_gap, &art_refused, &stock_tiles_erased, &animation_off_art};
}

} // namespace mw::grptool
