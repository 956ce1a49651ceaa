#include "game/buildeng/art_source/assembly.hpp"

#include "base/name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "game/art_png.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/game_palette.hpp"

#include <algorithm>
#include <unordered_set>

namespace mw::build {

const Rule tile_without_png{
    "tile-without-png", Severity::error, "tiles.toml lists a tile that has no PNG.",
    "Add the PNG, remove the line, pass --base to take the game's tile, or say empty = [0, 0]."};

const Rule palette_needed{
    "palette-needed", Severity::error, "There is no palette to match a PNG's colours to.",
    "Pass --base with the game's data or --palette, or name one in tiles.toml."};

const Rule holds_base_art{
    "holds-base-art", Severity::note, "An ART file holds tiles of the base game.",
    "An ART file replaces the whole file of its name, so the tiles that were left alone must be in "
    "it. They remain their owner's; new tile numbers in a file of their own avoid that."};

namespace {

// Builds one ART file. The tiles borrow their pixels from this object.
class ArtAssembly {
public:
    // `is_edit` says that the file which it replaces is the add-on's own, and not the game's.
    ArtAssembly(const Archive& source, const PlannedArt& plan, bool is_edit)
        : source_(source), plan_(plan), is_edit_(is_edit) {
        if (plan.replaced)
            old_ = read_art(*plan.replaced);
    }

    Findings findings;

    void paint(const std::optional<Palette>& palette, int jobs) {
        const std::vector<std::pair<int, const Entry*>> pngs(plan_.pngs.begin(), plan_.pngs.end());
        painted_.resize(plan_.last - plan_.first + 1);
        std::vector<Findings> remarks(pngs.size());
        const std::size_t shares = std::min<std::size_t>(jobs, pngs.size());
        parallel_for(shares, jobs, [&](std::size_t share) {
            ArtPngReader reader(palette);
            for (std::size_t i = share; i < pngs.size(); i += shares)
                remarks[i] = paint_tile(reader, pngs[i].first, *pngs[i].second);
        });
        for (Findings& remark : remarks)
            append(findings, std::move(remark));
    }

    Blob assemble(const Origin& origin) {
        ArtFile art{
            plan_.buildart, plan_.count.value_or(painted_.size()), plan_.first, {}, plan_.trailer};
        if (is_edit_ && art.trailer.empty())
            art.trailer = old_.trailer;
        std::size_t stock_tiles = 0;
        for (int number = plan_.first; number <= plan_.last; ++number) {
            const Tile& tile = art.tiles.emplace_back(tile_at(number));
            stock_tiles +=
                !tile.empty() && text_of(tile.pixels) == text_of(old_tile(number).pixels) ? 1 : 0;
        }
        if (stock_tiles > 0 && !is_edit_)
            findings.push_back(
                {.rule = &holds_base_art,
                 .origin = origin,
                 .message =
                     fmt::format("it holds {} of the base game's art, from {}; make sure "
                                 "that you may publish them",
                                 counted(stock_tiles, "tile"), plan_.replaced->origin().describe()),
                 .amount = stock_tiles});
        return {origin, write_art(art)};
    }

private:
    Findings paint_tile(ArtPngReader& reader, int number, const Entry& png) {
        try {
            std::optional<PalettedArt> painted = reader.read(source_.read(png));
            if (!painted)
                return {{&palette_needed, source_.origin(png),
                         "its colours must be matched to the game's palette; pass --base with the "
                         "game's data, or --palette"}};
            const PalettedArt& tile = painted_[number - plan_.first] = std::move(*painted);
            if (tile.inexact_pixels == 0)
                return {};
            return {{&colours_approximated,
                     source_.origin(png),
                     fmt::format("{} of {} took the palette's nearest colour", tile.inexact_pixels,
                                 counted(tile.columns.size(), "pixel")),
                     {object("tile", number)}}};
        } catch (const Error& error) {
            return {unreadable(error)};
        }
    }

    Tile old_tile(int number) const {
        const int slot = number - old_.first_tile;
        return slot >= 0 && slot < std::ssize(old_.tiles) ? old_.tiles[slot] : Tile{};
    }

    Tile tile_at(int number) {
        Tile tile = old_tile(number);
        const bool has_png = plan_.pngs.contains(number);
        if (has_png) {
            const PalettedArt& painted = painted_[number - plan_.first];
            tile = {painted.width, painted.height,
                    plan_.inherits_attributes ? tile.attributes : TileAttributes{},
                    painted.columns};
        }
        const auto listed = plan_.tiles.find(number);
        if (listed == plan_.tiles.end())
            return tile;
        const TileSettings& settings = listed->second;
        if (settings.empty && !has_png)
            tile = {settings.empty->first, settings.empty->second};
        else if (!has_png && tile.empty())
            findings.push_back({&tile_without_png,
                                source_.origin(*source_.find(manifest_name)),
                                fmt::format("line {}: tile {} has no PNG; add one, remove the "
                                            "line, or pass --base to keep the game's tile",
                                            settings.line, number),
                                {object("tile", number)}});
        tile.attributes = settings.attributes;
        return tile;
    }

    const Archive& source_;
    const PlannedArt& plan_;
    bool is_edit_;
    ArtFile old_;
    std::vector<PalettedArt> painted_;
};

std::optional<Palette> palette_to_match(const Archive& source, const Manifest& manifest,
                                        const LoadOrder& game, const ArtOptions& options) {
    if (options.palette.empty() && !manifest.palette.empty()) {
        const Entry* stored = source.find(manifest.palette);
        if (stored == nullptr)
            fail(source.origin(*source.find(manifest_name)), "its palette, {}, is missing",
                 manifest.palette);
        return read_any_palette(source.read(*stored));
    }
    const std::optional<Blob> file = find_game_palette(options.palette, game);
    return file ? std::optional(read_any_palette(*file)) : std::nullopt;
}

// Each with its closing slash; the top is "".
std::vector<std::string> manifest_folders(const Archive& folder) {
    std::vector<std::string> prefixes;
    for (const Entry& entry : folder.entries())
        if (equal_ignoring_case(leaf_of(entry.name), manifest_name))
            prefixes.emplace_back(without_leaf(entry.name));
    return prefixes;
}

// The files below `prefix`, as an archive of their own.
Archive part_below(const Archive& whole, const std::string& prefix) {
    std::vector<NamedFile> files;
    for (const Entry& entry : whole.entries())
        if (entry.name.starts_with(prefix))
            files.push_back({entry.name.substr(prefix.size()), ArchivedFile{whole, &entry}});
    return Archive::gather(whole.path() / prefix, ArchiveKind::folder, std::move(files));
}

} // namespace

ArtOptions art_options(const ModOptions& options, Findings& findings) {
    const std::shared_ptr<const Mod> game = open_game(options);
    append(findings, game->file_findings());
    return {game->base(), options.palette, options.jobs};
}

BuiltArt build_art(const Archive& source, const Archive& add_on, const ArtOptions& options,
                   Findings& findings) {
    BuiltArt built;
    Manifest manifest;
    if (const Entry* toml = source.find(manifest_name)) {
        manifest = read_manifest(source.read(*toml));
        built.used.push_back(toml->name);
    }
    const LoadOrder game =
        options.edited != nullptr ? options.base.with(*options.edited) : options.base;
    const std::optional<Palette> palette =
        palette_to_match(source, manifest, game.with(add_on), options);
    // The game's own palette file may double as the source's, and must then stay in the add-on.
    const Entry* stored = source.find(manifest.palette);
    if (stored != nullptr && !equal_ignoring_case(stored->name, "PALETTE.DAT") &&
        !equal_ignoring_case(stored->name, "BLOOD.PAL"))
        built.used.push_back(stored->name);

    for (const PlannedArt& plan : plan_art(source, manifest, game, findings)) {
        ArtAssembly assembly(
            source, plan, options.edited != nullptr && options.edited->find(plan.file) != nullptr);
        assembly.paint(palette, options.jobs);
        built.files.push_back(
            {plan.file, assembly.assemble({(source.path() / plan.file).generic_string()})});
        append(findings, std::move(assembly.findings));
        for (const auto& [number, png] : plan.pngs)
            built.used.push_back(png->name);
        built.tiles += plan.pngs.size();
    }
    return built;
}

Archive with_art_built(const Archive& folder, const ArtOptions& options, Findings& findings) {
    const std::vector<std::string> prefixes = manifest_folders(folder);
    if (prefixes.empty())
        return folder;
    std::vector<NamedFile> files = files_of(folder);
    std::unordered_set<std::string> used;
    for (const std::string& prefix : prefixes) {
        BuiltArt built = build_art(part_below(folder, prefix), folder, options, findings);
        for (const std::string& name : built.used)
            used.insert(prefix + name);
        std::ranges::move(built.files, std::back_inserter(files));
    }
    std::erase_if(files, [&](const NamedFile& file) { return used.contains(file.name); });
    std::ranges::stable_sort(files, {}, &NamedFile::name);
    return Archive::gather(folder.path(), folder.kind(), std::move(files),
                           {folder.skipped().begin(), folder.skipped().end()});
}

std::optional<Blob> declared_palette(const Archive& folder) {
    for (const std::string& prefix : manifest_folders(folder)) {
        const Entry& toml = *folder.find(prefix + std::string(manifest_name));
        if (const Entry* stored = folder.find(prefix + read_manifest(folder.read(toml)).palette))
            return folder.read(*stored);
    }
    return std::nullopt;
}

} // namespace mw::build
