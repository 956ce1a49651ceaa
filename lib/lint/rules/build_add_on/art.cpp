#include "lint/rules/build_add_on/checks.hpp"

#include "base/text.hpp"
#include "game/buildeng/known_tiles.hpp"
#include "target/buildeng/limits.hpp"
#include "target/buildeng/stock_files.hpp"

#include <algorithm>
#include <set>

namespace mw::lint {
namespace {

using build::NumberedArt;
using build::TileSet;

const Rule art_gap{
    "art-gap", Severity::warning, "An ART file follows a gap in the numbering.",
    "DOS and JFBuild stop at the first missing number, so its tiles never load there. EDuke32 "
    "carries on. Renumber the file; its header, not its name, says which tiles it holds."};
const Rule art_refused{
    "art-refused", Severity::error, "The target cannot load an ART file.",
    "Its tiles lie past the target's table, or it starts with BUILDART, which only EDuke32 reads."};
const Rule stock_tiles_erased{
    "stock-tiles-erased", Severity::warning, "The add-on erases tiles of the base game.",
    "An ART file replaces the whole file of its name, and outside EDuke32 its empty slots also "
    "erase earlier tiles. `art build --base` fills them in."};
const Rule animation_off_art{"animation-off-art", Severity::warning,
                             "An animation runs onto a tile that is not there.",
                             "The surface smears, or the sprite blinks, for that frame. Add the "
                             "tile or shorten the animation."};

constexpr const Rule* rules_of_art[] = {&art_gap, &art_refused, &stock_tiles_erased,
                                        &animation_off_art};

class ArtCheck {
public:
    explicit ArtCheck(AddOnCheck& check)
        : mod_(check.mod), limits_(build_limits(mod_.target())), tiles_(*mod_.known_tiles()),
          stock_(build::load_tiles(mod_.base_game().files(), mod_.target(), in_base_)),
          findings_(check.findings) {}

    // Whether the target gets as far as `file`.
    bool check_numbering(const NumberedArt& file) {
        int missing = 0;
        while (has_number(missing) && missing < file.number)
            ++missing;
        if (missing == file.number)
            return true;
        const bool stops = limits_.art.stops_at_gap;
        if (!stops && has_number(file.number - 1))
            return true; // One note for each gap is enough.
        report(art_gap, file,
               fmt::format("there is no {}, so {} this file; renumber it",
                           build::art_file_name(missing),
                           stops ? fmt::format("{} never loads", mod_.target().title)
                                 : "DOS and JFBuild would never load"))
            .severity = stops ? Severity::warning : Severity::note;
        return !stops;
    }

    void check_header(const NumberedArt& file) {
        const std::string_view title = mod_.target().title;
        if (file.art.buildart && !limits_.art.reads_buildart)
            report(art_refused, file,
                   fmt::format(
                       "it starts with BUILDART, at which {} stops loading art; rebuild it without",
                       title))
                .objects = {object("header", "BUILDART")};
        const int room = script::definable_tiles(mod_.target());
        if (file.end() > room)
            report(art_refused, file,
                   fmt::format("it holds tiles up to {}, and {} has room for {}; renumber them",
                               file.end() - 1, title, room))
                .objects = {object("limit", "tiles")};
    }

    void check_erased(const NumberedArt& file) {
        if (!in_base_.empty()) // Then what it erases cannot be told.
            return;
        std::set<int> erased;
        const auto look_through = [&](const build::ArtFile& art) {
            for (int tile = art.first_tile; tile < art.first_tile + std::ssize(art.tiles); ++tile)
                if (!stock_[tile].empty() && tiles_[tile].empty())
                    erased.insert(tile);
        };
        look_through(file.art);
        if (const auto replaced = mod_.base_game().files().read(build::art_file_name(file.number)))
            look_through(build::read_art(*replaced));
        if (!erased.empty())
            report(
                stock_tiles_erased, file,
                fmt::format("it erases the base game's {}, which the game and its levels may show; "
                            "`grptool art build --base` fills them in",
                            ranges_of(erased)),
                erased)
                .lists_faults = true;
    }

    void check_animations(const NumberedArt& file) {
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
                       {tile})
                    .amount = missing.size();
        }
    }

private:
    // Without the game's data, its own files are taken to be there.
    bool has_number(int number) const {
        return mod_.files().find(build::art_file_name(number)) ||
               (!mod_.has_game() && number < most_stock_art_files(mod_.target()));
    }

    Finding& report(const Rule& rule, const NumberedArt& file, std::string message,
                    const std::set<int>& tiles = {}) {
        findings_.push_back({&rule, file.bytes.origin(), std::move(message)});
        for (const int tile : tiles)
            findings_.back().objects.push_back(object("tile", tile));
        return findings_.back();
    }

    const build::Mod& mod_;
    const BuildLimits& limits_;
    const TileSet& tiles_;
    Findings in_base_;
    TileSet stock_;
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

const RuleGroup add_on_art_rules{"Build add-ons: ART files", rules_of_art};

void check_art(AddOnCheck& check) {
    append(check.findings, check.mod.assets().tile_findings());
    append(check.findings, check.mod.assets().colour_findings());
    const std::vector<NumberedArt> own = build::own_art_files(check.mod);
    if (own.empty() || check.mod.known_tiles() == nullptr)
        return;
    ArtCheck art(check);
    for (const NumberedArt& file : own) {
        if (!art.check_numbering(file))
            continue;
        art.check_header(file);
        art.check_animations(file);
        art.check_erased(file);
    }
}

} // namespace mw::lint
