#include "family.hpp"

#include "base/name.hpp"
#include "buildeng/geometry.hpp"
#include "buildeng/map_file.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "lint/build_mod.hpp"
#include "lint/build_repair.hpp"

namespace mw::mapcheck {
namespace {

constexpr cli::Option fix_option{
    "--fix", "", "Mend, in place, the stale links of Build maps that cannot change play",
    cli::Role::writes};

const Rule not_fixed{
    "not-fixed", Severity::note, "--fix could not rewrite a map that it would have mended.",
    "Only map files of version 7, 8 and 9 are rewritten, and never inside an archive. Extract the "
    "map and run --fix on the file."};

// What the maps of one input are played with.
struct Mod {
    LoadOrder files;
    std::set<int> scripted_tiles;
    std::optional<build::TileSet> tiles;
};

void fix(build::Map& map, const Origin& origin, const lint::BuildGame& game, CheckedMap& result) {
    build::Map mended = map;
    std::vector<std::string> repairs = lint::repair_build_map(mended, game);
    if (repairs.empty())
        return;
    if (!origin.entry.empty() || !build::can_write(map)) {
        result.findings.push_back(
            {&not_fixed, origin,
             fmt::format("the map was left as it is, since it is {}",
                         origin.entry.empty() ? "not of version 7, 8 or 9" : "in an archive")});
        return;
    }
    result.mended = build::write_map(mended);
    map = std::move(mended);
    result.repairs = std::move(repairs);
}

CheckedMap check_file(const ArchivedFile& file, const Mod& mod, const Request& request) {
    build::Map map = build::read_map(file.read());
    CheckedMap result{&build::target_for(map, request.arguments.requested_target())};
    lint::BuildGame game{result.target, nullptr, mod.scripted_tiles};
    std::optional<build::TileSet> tiles = mod.tiles;
    if (tiles) {
        build::add_map_tiles(*tiles, file.name(), mod.files, *game.target, result.findings);
        game.tiles = &*tiles;
    }
    if (request.arguments.has(fix_option))
        fix(map, file.origin(), game, result);
    append(result.findings, lint::check_build_map(map, file.origin(), game));
    if (request.wants_plans)
        result.plan = plan_of(map);
    return result;
}

std::shared_ptr<const Mod> load_mod(LoadOrder files, const Request& request, Findings& findings) {
    const Target& target = request.arguments.target(Family::build);
    Mod mod{std::move(files)};
    mod.scripted_tiles = lint::load_scripted_tiles(mod.files, target);
    if (request.arguments.has(cli::base_option)) {
        mod.files = build::with_folders_built({mod.files, {}, request.arguments.jobs()}, findings);
        mod.tiles = lint::load_game_tiles(mod.files, target, findings);
    }
    return std::make_shared<const Mod>(std::move(mod));
}

// A file that was named on its own may be called anything, such as AUTOSAVE.BAK.
bool is_build_map(const Archive& input, const Entry& entry) {
    if (has_extension(entry.name, ".map"))
        return input.kind() != ArchiveKind::wad;
    return input.kind() == ArchiveKind::loose_file && build::starts_like_map(input.read(entry));
}

std::vector<MapJob> find_build_maps(const Request& request, Findings& findings) {
    std::vector<MapJob> jobs;
    std::shared_ptr<const Mod> base_alone;
    for (const Archive& input : request.inputs) {
        const bool loose = input.kind() == ArchiveKind::loose_file;
        std::shared_ptr<const Mod> own;
        std::shared_ptr<const Mod>& mod = loose ? base_alone : own;
        for (const Entry& entry : input.entries()) {
            if (!is_build_map(input, entry))
                continue;
            if (!mod)
                mod = load_mod(loose ? request.base : request.base.with(input), request, findings);
            jobs.push_back(
                {input.origin(entry), [file = ArchivedFile{input, &entry}, mod, &request] {
                     return check_file(file, *mod, request);
                 }});
        }
    }
    return jobs;
}

} // namespace

MapFamily build_family() {
    static constexpr const Rule* fixing_rules[] = {&not_fixed};
    MapFamily family{{fix_option}, lint::build_rules(), find_build_maps};
    family.rules.push_back({"Build: --fix", fixing_rules});
    return family;
}

} // namespace mw::mapcheck
