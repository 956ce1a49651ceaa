#include "game/buildeng/own_files.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "target/buildeng/stock_files.hpp"
#include "target/mount_rules.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mw::build {
namespace {

constexpr std::string_view system_rff = "BLOOD.RFF";
constexpr std::string_view sound_rff = "SOUNDS.RFF";

bool is_blood_map(const Archive& archive, const Entry& entry) {
    try {
        return archive.read_start(entry, 4).text() == "BLM\x1A";
    } catch (const Error&) {
        return false; // Whoever reads it as a map says what is wrong.
    }
}

// Null if they tell of none, or of several.
const BuildGame* game_told_by(const Archive& archive) {
    if (archive.kind() == ArchiveKind::rff)
        return &blood_game;
    const BuildGame* told = nullptr;
    for (const BuildGame* game : build_games())
        if (std::ranges::any_of(game->own_files,
                                [&](std::string_view name) { return archive.find(name); }) &&
            std::exchange(told, game) != nullptr)
            return nullptr;
    return told;
}

bool has_only_blood_maps(const Archive& archive) {
    const auto is_map = [](const Entry& entry) { return has_extension(entry.name, ".map"); };
    return std::ranges::any_of(archive.entries(), is_map) &&
           std::ranges::all_of(archive.entries(), [&](const Entry& entry) {
               return !is_map(entry) || is_blood_map(archive, entry);
           });
}

const BuildGame* game_of(const Mod::Files& files, const ModOptions& options) {
    if (const BuildGame* named = build_game_named(options.game))
        return named;
    if (!files.manifests.empty() && files.manifests.back().game != nullptr)
        return files.manifests.back().game;
    if (!files.base.archives().empty())
        if (const BuildGame* game = game_told_by(files.base.archives().front()))
            return game;
    const BuildGame* game = game_told_by(files.own);
    return game == nullptr && has_only_blood_maps(files.own) ? &blood_game : game;
}

// "quay/" if every entry lies there, and one of them is a map or a script. Otherwise nothing.
std::string_view folder_holding_all(const Archive& zip) {
    if (zip.kind() != ArchiveKind::zip || zip.entries().empty())
        return {};
    const std::string_view first = zip.entries().front().name;
    const std::string_view folder = first.substr(0, first.find('/') + 1);
    const auto lies_there = [&](const Entry& entry) { return entry.name.starts_with(folder); };
    const auto makes_an_add_on = [&](const Entry& entry) {
        return without_leaf(entry.name) == folder &&
               std::ranges::any_of(std::array{".map", ".con", ".def", ".ini"},
                                   [&](const char* end) { return has_extension(entry.name, end); });
    };
    return std::ranges::all_of(zip.entries(), lies_there) &&
                   std::ranges::any_of(zip.entries(), makes_an_add_on)
               ? folder
               : std::string_view();
}

// What lies under a filter takes the place of the plain file, and what lies under another game's
// is left out.
Archive filtered(const Archive& archive, std::span<const std::string_view> filters) {
    const std::size_t dropped = folder_holding_all(archive).size();
    std::vector<NamedFile> files;
    std::map<Name, std::pair<std::size_t, std::ptrdiff_t>> taken; // Where, and by which filter.
    for (NamedFile& file : files_of(archive)) {
        file.name.erase(0, dropped);
        std::ptrdiff_t rank = -1;
        if (const auto parts = split_words(file.name, "/");
            parts.size() > 2 && equal_ignoring_case(parts[0], "filter")) {
            rank = std::ranges::find(filters, to_lower(parts[1])) - filters.begin();
            file.name.erase(0, parts[2].data() - file.name.data());
        }
        if (rank == std::ssize(filters))
            continue;
        const auto [other, is_new] = taken.try_emplace(Name(file.name), files.size(), rank);
        auto& [place, other_rank] = other->second;
        if (is_new || rank == other_rank) {
            files.push_back(std::move(file));
        } else if (rank > other_rank) {
            files[place] = std::move(file);
            other_rank = rank;
        }
    }
    return Archive::gather(archive.path(), archive.kind(), std::move(files),
                           {archive.skipped().begin(), archive.skipped().end()});
}

std::optional<Archive> open_rff(const Archive& holder, std::string_view name, Findings& findings) {
    try {
        if (const Entry* entry = holder.find(script::tidy_path(name)))
            return Archive::of_rff(holder.read(*entry));
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    return std::nullopt;
}

// NBlood opens an add-on's RFF in place of the game's, and Raze on top of it.
void mount_own_rff(Mod::Files& files, std::string_view stock_name, const std::string& named,
                   const MountRules& rules) {
    std::optional<Archive> rff =
        open_rff(files.own, named.empty() ? stock_name : named, files.findings);
    if (!rff)
        return;
    files.inner.push_back(std::move(*rff));
    if (rules.mounts_every_archive)
        return;
    if (stock_name == system_rff)
        files.blood_rff = files.inner.back();
    LoadOrder rest;
    for (const Archive& archive : files.base.archives())
        if (!equal_ignoring_case(archive.path().filename().string(), stock_name))
            rest.mount(archive);
    files.base = std::move(rest);
}

void mount_from_disk(const Path& path, Mod::Files& files) {
    try {
        files.inner.push_back(Archive::open(path));
    } catch (const Error& error) {
        files.findings.push_back(unreadable(error));
    }
}

} // namespace

const Target& choose_port(const Mod::Files& files, const ModOptions& options) {
    const Target& chosen = choose_target(Family::build, options.target);
    const BuildGame* game = game_of(files, options);
    if (game == nullptr)
        return chosen;
    if (const Target* port = running(chosen, *game))
        return *port;
    return &chosen == options.target ? chosen : target_of(game->usual_port);
}

std::vector<Archive> rffs_in(const Archive& folder, Findings& findings) {
    std::vector<Archive> rffs;
    for (const std::string_view name : {system_rff, sound_rff})
        if (auto rff = open_rff(folder, name, findings))
            rffs.push_back(std::move(*rff));
    return rffs;
}

void arrange_for(const Target& target, Mod::Files& files) {
    const MountRules& rules = mount_rules(target);
    if (!rules.filters.empty() && files.own.kind() != ArchiveKind::loose_file)
        files.own = filtered(files.own, rules.filters);
    if (&build_game(target) == &blood_game) {
        const AddonJson* manifest = files.manifests.empty() ? nullptr : &files.manifests.back();
        mount_own_rff(files, system_rff, manifest != nullptr ? manifest->rff_main : "", rules);
        mount_own_rff(files, sound_rff, manifest != nullptr ? manifest->rff_sound : "", rules);
    }
    if (rules.mounts_every_archive && files.own.kind() == ArchiveKind::folder)
        for (const Entry& entry : files.own.entries())
            if (leaf_of(entry.name) == entry.name && is_mountable_by_name(entry.name))
                mount_from_disk(files.own.origin(entry).file, files);
}

bool add_loadgrp_archives(const Mod& first_pass, Mod::Files& files) {
    const std::size_t before = files.inner.size();
    for (const script::FoundFile& file : first_pass.definitions().archives)
        if (file.is_loose()) // One inside another archive is never opened.
            mount_from_disk(file.origin().file, files);
    return files.inner.size() > before;
}

} // namespace mw::build
