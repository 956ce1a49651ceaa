#include "game/buildeng/open_mods.hpp"

#include "archive/ignore_list.hpp"
#include "archive/packing.hpp"
#include "archive/selection.hpp"
#include "archive/stub_file.hpp"
#include "base/name.hpp"
#include "buildeng/map_file.hpp"
#include "game/buildeng/own_files.hpp"
#include "game/buildeng/source_folder.hpp"
#include "target/buildeng/stock_files.hpp"

#include <algorithm>
#include <set>

namespace mw::build {
namespace {

constexpr std::string_view build_only_files[] = {"*.con",      "*.art", "tiles.toml", "*.grpinfo",
                                                 "addon.json", "*.rff", "blood.ini"};
constexpr std::string_view files_of_any_game[] = {
    "*.def", "*.kvx",  "*.dat", "*.anm", "*.voc", "*.wav",       "*.mid",
    "*.ogg", "*.flac", "*.mhk", "*.rts", "*.dmo", "SWVOXFIL.TXT"};

// A file that was named on its own may be called anything, such as AUTOSAVE.BAK.
bool is_map(const Archive& input, const Entry& entry, bool is_shared) {
    try {
        if (!has_extension(entry.name, ".map"))
            return input.kind() == ArchiveKind::loose_file && starts_like_map(input.read(entry));
        return !is_shared || input.read(entry).text().find('\0') != std::string_view::npos;
    } catch (const Error&) {
        return true; // Whoever reads it as a map says what is wrong.
    }
}

// Of two entries with one name the game loads the last, but a disk may hold both for its own use.
std::vector<ArchivedFile> levels_in(const Archive& add_on, bool is_shared) {
    std::vector<ArchivedFile> maps;
    for (const Entry& entry : add_on.entries())
        if (is_map(add_on, entry, is_shared) &&
            !matches_wildcard("_clipshape?.map", leaf_of(entry.name)) && // Shapes of sprites.
            (add_on.kind() == ArchiveKind::folder || wins(add_on, entry)))
            maps.push_back({add_on, &entry});
    return maps;
}

// A damaged tiles.toml costs the folder its PNG tiles, and nothing else.
Archive folder_as_packed(const Archive& folder, const LoadOrder& base, const ModOptions& options,
                         Findings& findings) {
    try {
        return as_packed(folder, base, options, findings);
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return without_ignored(folder, options.ignore);
    }
}

// The names of a folder's files that may be some map's own ART, or its map hack.
std::vector<Path> map_art_in(const Path& folder) {
    std::vector<Path> paths;
    std::error_code ignored;
    for (const auto& item : std::filesystem::directory_iterator(folder / ".", ignored))
        if (const Path name = item.path().filename();
            (matches_wildcard("*_??.ART", name.string()) || has_extension(name.string(), ".mhk")) &&
            item.is_regular_file(ignored))
            paths.push_back(folder / name);
    std::sort(paths.begin(), paths.end());
    return paths;
}

} // namespace

const Mod::Files& ModOpener::base() const {
    return base_.get([&] {
        Mod::Files files;
        const ModOptions of_base{.palette = options_.palette, .jobs = options_.jobs};
        for (const Path& path : options_.base) {
            Archive archive = Archive::open(path);
            if (archive.kind() == ArchiveKind::folder) {
                for (Archive& rff : rffs_in(archive, files.findings))
                    if (std::ranges::none_of(options_.base, [&](const Path& given) {
                            return same_file(given, rff.path());
                        }))
                        files.base.mount(std::move(rff));
                if (!is_stub(archive))
                    archive = folder_as_packed(archive, files.base, of_base, files.findings);
            }
            files.base.mount(std::move(archive));
        }
        // What else is wrong with a base is for a check of its own.
        std::erase_if(files.findings,
                      [](const Finding& finding) { return finding.rule != &unreadable_file; });
        return files;
    });
}

std::shared_ptr<const Mod> ModOpener::mod_of(Mod::Files files) const {
    const Target& target = choose_port(files, options_);
    return std::make_shared<const Mod>(std::move(files), target, options_);
}

std::shared_ptr<const Mod> ModOpener::open(const Archive& input, bool is_shared) const {
    if (input.kind() == ArchiveKind::loose_file && is_map(input, input.entries().front(), false))
        return open_maps({&input, 1});
    Mod::Files files = base();
    files.own = input;
    if (input.kind() == ArchiveKind::folder) {
        files.own = folder_as_packed(input, files.base, options_, files.findings);
        if (options_.as_grp) {
            std::vector<NamedFile> named = files_of(files.own);
            fit_names(named, ArchiveKind::grp, files.findings);
            files.own = Archive::gather(input.path(), ArchiveKind::grp, std::move(named));
        }
    }
    files.manifests = read_addon_json(files.own, files.findings);
    const Target& target = choose_port(files, options_);
    arrange_for(target, files);
    files.maps = levels_in(files.own, is_shared);

    auto mod = std::make_shared<const Mod>(files, target, options_);
    const auto is_archive = [](const Entry& entry) { return is_mountable_by_name(entry.name); };
    if (std::ranges::any_of(files.own.entries(), is_archive) && add_loadgrp_archives(*mod, files))
        mod = std::make_shared<const Mod>(std::move(files), target, options_);
    return mod;
}

std::shared_ptr<const Mod> ModOpener::open_maps(std::span<const Archive> maps) const {
    // Under their whole paths, so that each map finds only the ART files beside it.
    std::vector<NamedFile> named;
    const auto add = [&](const Archive& file) {
        named.push_back({file.path().generic_string(), ArchivedFile{file, file.entries().data()}});
    };
    std::set<Path> folders;
    for (const Archive& map : maps) {
        add(map);
        folders.insert(map.path().parent_path());
    }
    for (const Path& folder : folders)
        for (const Path& art : map_art_in(folder))
            add(Archive::of_file(art));

    Mod::Files files = base();
    files.own = Archive::gather(maps.front().path(), ArchiveKind::loose_file, std::move(named));
    for (const Entry& entry : files.own.entries().first(maps.size()))
        files.maps.push_back({files.own, &entry});
    return mod_of(std::move(files));
}

std::shared_ptr<const Mod> ModOpener::open_base() const {
    return mod_of(base());
}

bool holds_build_files(const Archive& input, bool is_shared) {
    const ArchiveKind kind = input.kind();
    if (kind == ArchiveKind::wad)
        return false;
    if (!is_shared &&
        (kind == ArchiveKind::grp || kind == ArchiveKind::ssi || kind == ArchiveKind::rff))
        return !input.entries().empty();
    return std::ranges::any_of(input.entries(), [&](const Entry& entry) {
        const auto fits = [&](std::string_view pattern) {
            return kind != ArchiveKind::loose_file &&
                   matches_wildcard(pattern, leaf_of(entry.name));
        };
        return is_map(input, entry, is_shared) || std::ranges::any_of(build_only_files, fits) ||
               (!is_shared && std::ranges::any_of(files_of_any_game, fits));
    });
}

} // namespace mw::build
