#include "game/buildeng/mod.hpp"

#include "game/buildeng/known_tiles.hpp"
#include "game/buildeng/mounting.hpp"
#include "target/buildeng/stock_files.hpp"

#include <algorithm>

namespace mw::build {
namespace {

bool holds_game(const LoadOrder& base, const Archive& own) {
    // Total conversions replace the palette and the first ART file too, but never the sine table.
    const bool whole_game = own.find(art_file_name(0)) != nullptr &&
                            own.find("PALETTE.DAT") != nullptr && own.find("TABLES.DAT") != nullptr;
    return whole_game || std::ranges::any_of(base.archives(), holds_game_art);
}

LoadOrder beneath_own(const Mod::Files& files) {
    LoadOrder beneath = files.base;
    for (const Archive& archive : files.inner)
        beneath.mount(archive);
    return beneath;
}

// The games' own expansions have no manifest, so any further archive without one may be what is
// asked for.
std::vector<std::string> find_absent_dependencies(const Mod::Files& files) {
    if (files.manifests.empty() || files.manifests.back().dependencies.empty())
        return {};
    std::vector<std::string> absent = files.manifests.back().dependencies;
    const auto take_out = [&](std::span<const AddonJson> manifests) {
        for (const AddonJson& manifest : manifests)
            std::erase_if(absent, [&](const std::string& id) {
                return equal_ignoring_case(id, manifest.id);
            });
    };
    take_out(files.manifests);
    std::size_t unnamed = 0;
    for (const Archive& archive : files.base.archives()) {
        Findings of_base;
        const std::vector<AddonJson> manifests = read_addon_json(archive, of_base);
        take_out(manifests);
        unnamed += std::size_t(manifests.empty() && archive.kind() != ArchiveKind::rff);
    }
    return unnamed > absent.size() ? std::vector<std::string>() : absent;
}

} // namespace

Mod::Mod(Files files, const Target& target, ModOptions options)
    : given_(std::move(files)), target_(target), options_(std::move(options)),
      mounted_(as_played(beneath_own(given_), own(), target)),
      absent_dependencies_(find_absent_dependencies(given_)),
      has_game_(absent_dependencies_.empty() && holds_game(base(), own())) {}

bool Mod::may_be_in_game(std::string_view name) const {
    return !absent_dependencies_.empty() ||
           (!has_game_ && could_be_stock(target_, script::tidy_path(name)));
}

bool Mod::is_in_base(const Origin& file) const {
    const auto list = [&] {
        std::unordered_set<std::string> files;
        for (const Archive& archive : base().archives())
            for (const Entry& entry : archive.entries())
                files.insert(archive.origin(entry).describe());
        for (const Entry& entry : own().entries()) // It may lie in a folder of the base.
            files.erase(own().origin(entry).describe());
        return files;
    };
    return base_files_.get(list).contains(file.describe());
}

const ConScripts& Mod::con() const {
    return con_.get([&] { return load_con_scripts(*this); });
}

const Definitions& Mod::definitions() const {
    return definitions_.get([&] { return load_definitions(*this); });
}

const blood::Episodes& Mod::episodes() const {
    return episodes_.get([&] { return blood::load_episodes(*this); });
}

const blood::Resources& Mod::resources() const {
    return resources_.get([&] { return blood::Resources(*this); });
}

const Assets& Mod::assets() const {
    return *assets_.get([&] { return std::make_unique<const Assets>(*this); });
}

const TileSet* Mod::known_tiles() const {
    const std::optional<TileSet>& tiles = known_tiles_.get([&] { return find_known_tiles(*this); });
    return tiles ? &*tiles : nullptr;
}

Findings Mod::damage() const {
    Findings damaged;
    for (const Findings* part : {&file_findings(), &con().findings, &definitions().findings,
                                 &definitions().sources.findings(), &assets().tile_findings()})
        std::ranges::copy_if(*part, back_inserter(damaged), [](const Finding& finding) {
            return finding.rule == &unreadable_file;
        });
    drop_repeats(damaged);
    return damaged;
}

const Mod& Mod::base_game() const {
    return *base_game_.get([&] {
        return std::make_unique<const Mod>(Files{.base = base()}, target_,
                                           ModOptions{.palette = options_.palette});
    });
}

const Mod& Mod::for_map(const Map& map) const {
    const Target& target = target_for(map, target_, options_.target);
    if (&target == &target_)
        return *this;
    const std::lock_guard lock(other_ports_mutex_);
    std::unique_ptr<const Mod>& mod = other_ports_[target.port];
    if (!mod)
        mod = std::make_unique<const Mod>(given_, target, options_);
    return *mod;
}

const Target& target_for(const Map& map, const Target& usual, const Target* requested) {
    if (map.is_blood()) {
        const Target* same_port = running(usual, blood_game);
        return same_port != nullptr ? *same_port : target_of(blood_game.usual_port);
    }
    const bool is_requested = requested != nullptr && requested->name == usual.name;
    return map.version < 7 && !is_requested ? target_of(Port::build) : usual;
}

} // namespace mw::build
