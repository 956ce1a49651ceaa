#include "game/buildeng/art_source/placement.hpp"

#include "base/name.hpp"
#include "game/art_png.hpp"
#include "game/buildeng/tile_set.hpp"

#include <algorithm>
#include <set>

namespace mw::build {

const Rule png_not_a_tile{
    "png-not-a-tile", Severity::warning, "A PNG among the tiles is not built in.",
    "A tile's number is the first number in its PNG's name, as in 0012-brick.png. One in a "
    "subfolder needs an [[art]] in tiles.toml that names that folder."};

const Rule tile_misplaced{
    "tile-misplaced", Severity::error, "A PNG has no slot to go into.",
    "Two PNGs have one number, or the number is outside the range of its ART file."};

namespace {

bool holds(const DeclaredArt& art, int number) {
    return number >= art.first && number <= art.last;
}

void widen(DeclaredArt& art, int first, int last) {
    art.first = std::min(art.first, first);
    art.last = std::max(art.last, last);
}

// The numbered ART files of the base, with their ranges and nothing else.
std::vector<DeclaredArt> base_ranges(const LoadOrder& base) {
    constexpr int most_art_files = 256;
    std::vector<DeclaredArt> ranges;
    for (int number = 0; number < most_art_files; ++number) {
        if (const auto file = base.read(art_file_name(number))) {
            const ArtFile art = read_art(*file);
            ranges.push_back({.file = art_file_name(number),
                              .first = art.first_tile,
                              .last = art.first_tile + static_cast<int>(art.tiles.size()) - 1,
                              .count = art.stored_count,
                              .buildart = art.buildart});
        }
    }
    return ranges;
}

class Planner {
public:
    Planner(const Archive& source, const Manifest& manifest, const LoadOrder& base,
            Findings& findings)
        : source_(source), base_(base), findings_(findings) {
        std::set<Name> files;
        for (const DeclaredArt& art : manifest.art) {
            if (!files.emplace(art.file).second ||
                !by_folder_.emplace(art.folder, plan_.size()).second)
                fail(manifest_origin(), "two [[art]] tables share the file {} or the folder {}",
                     art.file, art.folder);
            plan_.push_back({art});
        }
        for (const auto& [number, settings] : manifest.tiles)
            if (!home_of(number).tiles.emplace(number, settings).second)
                fail(manifest_origin(), "line {}: tile {} is listed twice", settings.line, number);
    }

    void add_png(const Entry& png) {
        const std::size_t slash = png.name.rfind('/');
        const auto owner = slash == png.name.npos
                               ? by_folder_.end()
                               : by_folder_.find(Name(png.name.substr(0, slash)));
        if (slash != png.name.npos && owner == by_folder_.end())
            return;
        const std::optional<int> number = tile_number_in(png.name);
        if (!number || *number > highest_tile) {
            report(png_not_a_tile, png,
                   fmt::format("it is not built in, since its name has no tile number from 0 to {}",
                               highest_tile));
            return;
        }
        PlannedArt& art = owner != by_folder_.end() ? plan_[owner->second] : home_of(*number);
        if (!holds(art, *number))
            report(tile_misplaced, png,
                   fmt::format(
                       "{} holds tiles {} to {}; change that in {}, or move this PNG beside it",
                       art.file, art.first, art.last, manifest_name));
        else if (const auto [other, is_new] = art.pngs.emplace(*number, &png); !is_new)
            report(tile_misplaced, png,
                   fmt::format("{} is tile {} too; remove or renumber one", other->second->name,
                               *number));
    }

    std::vector<PlannedArt> finish() {
        for (PlannedArt& art : plan_) {
            art.replaced = base_.read(art.file);
            if (art.replaced) {
                const ArtFile old = read_art(*art.replaced);
                widen(art, old.first_tile, old.first_tile + static_cast<int>(old.tiles.size()) - 1);
            }
        }
        return std::move(plan_);
    }

private:
    // The file for a tile that names none: the last that has a slot for it, here or in the base,
    // and otherwise the one that custom gives it.
    PlannedArt& home_of(int number) {
        const auto has_slot = [&](const DeclaredArt& art) { return holds(art, number); };
        if (const auto own = std::find_if(plan_.rbegin(), plan_.rend(), has_slot);
            own != plan_.rend())
            return *own;
        if (!base_ranges_)
            base_ranges_ = base_ranges(base_);
        const auto stock = std::find_if(base_ranges_->rbegin(), base_ranges_->rend(), has_slot);
        const int first = number - number % customary_tiles_per_file;
        const DeclaredArt home =
            stock != base_ranges_->rend()
                ? *stock
                : DeclaredArt{.file = art_file_name(number / customary_tiles_per_file),
                              .first = first,
                              .last = first + customary_tiles_per_file - 1};
        for (PlannedArt& art : plan_) {
            if (equal_ignoring_case(art.file, home.file)) {
                widen(art, number, number);
                return art;
            }
        }
        plan_.push_back({home, {}, {}, true});
        return plan_.back();
    }

    Origin manifest_origin() const { return source_.origin(*source_.find(manifest_name)); }

    void report(const Rule& rule, const Entry& png, std::string message) {
        findings_.push_back({&rule, source_.origin(png), std::move(message)});
    }

    const Archive& source_;
    const LoadOrder& base_;
    Findings& findings_;
    std::vector<PlannedArt> plan_;
    std::map<Name, std::size_t> by_folder_;
    std::optional<std::vector<DeclaredArt>> base_ranges_;
};

} // namespace

std::vector<PlannedArt> plan_art(const Archive& source, const Manifest& manifest,
                                 const LoadOrder& base, Findings& findings) {
    Planner planner(source, manifest, base, findings);
    for (const Entry& entry : source.entries())
        if (has_extension(entry.name, ".png") && !equal_ignoring_case(entry.name, manifest.palette))
            planner.add_png(entry);
    return planner.finish();
}

} // namespace mw::build
