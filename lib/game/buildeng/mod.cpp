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

} // namespace

Mod::Mod(Files files, const Target& target, ModOptions options)
    : given_(std::move(files)), target_(target), options_(std::move(options)),
      mounted_(as_played(base(), own(), target)), has_game_(holds_game(base(), own())) {}

bool Mod::may_be_in_game(std::string_view name) const {
    return !has_game_ && could_be_stock(target_, script::tidy_path(name));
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
    if (map.is_blood())
        return target_of(Port::blood);
    return map.version < 7 && &usual != requested ? target_of(Port::build) : usual;
}

} // namespace mw::build
