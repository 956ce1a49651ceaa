#include "commands.hpp"
#include "faults.hpp"
#include "merge_output.hpp"
#include "merge_tables.hpp"
#include "rules.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "report/html.hpp"

namespace mw::wadtex {
namespace {

constexpr cli::Option merged_output = cli::output_option("OUT.wad", "The merged pack");
constexpr cli::Option on_clash_option{
    "--on-clash", "HOW", "Where packs disagree: keep the first, keep the last, or rename"};
constexpr cli::Option pack_maps_option{
    "--maps", "[PACK=]MAPS.wad",
    "Maps made for a pack, to be put in the output with its new names: a WAD, a folder or a "
    "wildcard. Repeatable",
    cli::Role::writes, cli::Count::any};

const Rule animation_dropped{
    "animation-dropped", Severity::warning,
    "An animation of the base cannot keep its frames beside a pack's.",
    "The pack puts those textures in another order, for an animation of its own."};

const Rule becomes_animated{
    "becomes-animated", Severity::warning,
    "Two packs share a picture that only one of them animates.",
    "It moves in the other pack's maps too. Give it another name there if it must stand still."};

// The pack that maps were made for, if it matters: the one whose new names they need.
std::size_t pack_for_maps(const Wad& maps, std::span<const Pack> packs) {
    UsedNames used;
    for (const MapLumps& map : find_maps(maps))
        collect_names(map, used);
    const auto is_needed = [&](const Pack& pack) {
        return std::ranges::any_of(both_surfaces, [&](Surface surface) {
            return std::ranges::any_of(pack.renames[surface], [&](const auto& rename) {
                return used[surface].contains(rename.first);
            });
        });
    };
    if (std::ranges::count_if(packs, is_needed) > 1)
        fail(maps.origin(), "several packs have new names for what these maps use; say which they "
                            "were made for, as --maps PACK.wad=MAPS.wad");
    const auto needed = std::ranges::find_if(packs, is_needed);
    return needed == packs.end() ? 0 : needed - packs.begin();
}

// The command line expands only options that are plain paths, which PACK=MAPS is not.
std::vector<Wad> wads_with_maps(const Path& pattern, const Path& output) {
    std::vector<Path> paths = expand_wildcards(pattern);
    if (std::error_code ignored; paths.empty() || exists(pattern, ignored))
        paths = {pattern};
    std::vector<Wad> wads;
    for (const Path& path : paths)
        for (const Wad& wad : wads_in(path, output))
            if (!find_maps(wad).empty())
                wads.push_back(wad);
    if (wads.empty())
        fail(Origin{pattern.string()}, "it holds no map");
    return wads;
}

// A WAD of maps with no textures or flats of its own was made for one of the other packs.
void match_map_packs(std::vector<Pack>& packs) {
    for (Pack& pack : packs)
        if (!pack.has_lists() && pack.tables.flats.empty() && pack.tables.extras.empty() &&
            !find_maps(pack.wad).empty())
            pack.made_for = pack_for_maps(pack.wad, packs);
}

void attach_maps(const cli::Arguments& arguments, std::vector<Pack>& packs) {
    const auto place_of = [&](const std::string& file) {
        return std::ranges::find_if(packs, [&](const Pack& pack) {
            return same_file(pack.wad.origin().file, file) ||
                   equal_ignoring_case(file_of(pack.wad), file);
        });
    };
    const auto is_pack = [&](const Wad& wad) {
        return std::ranges::any_of(packs, [&](const Pack& pack) {
            return same_file(pack.wad.origin().file, wad.origin().file);
        });
    };
    for (const std::string& text : arguments.texts(pack_maps_option)) {
        if (place_of(text) != packs.end())
            continue; // A pack's own maps always follow it.
        std::error_code ignored;
        const std::size_t equals = exists(Path(text), ignored) ? text.npos : text.find('=');
        const auto named = equals == text.npos ? packs.end() : place_of(text.substr(0, equals));
        if (equals != text.npos && named == packs.end())
            fail_usage("--maps", "--maps names {}, which is not one of the packs",
                       text.substr(0, equals));
        const Path path = equals == text.npos ? text : text.substr(equals + 1);
        for (const Wad& maps : wads_with_maps(path, arguments.path(merged_output)))
            if (!is_pack(maps))
                (named != packs.end() ? *named : packs[pack_for_maps(maps, packs)])
                    .map_files.push_back(maps);
    }
}

std::vector<NewName> new_names(std::span<const Pack> packs, std::span<const Cargo> cargo) {
    std::vector<NewName> names;
    for (const Pack& pack : packs)
        for (const Surface surface : both_surfaces)
            for (const auto& [from, to] :
                 std::map(pack.renames[surface].begin(), pack.renames[surface].end()))
                names.push_back({name_of(surface), file_of(pack.wad), from, to});
    for (const Cargo& item : cargo)
        if (!item.lumps.empty() && item.name != item.lumps.front()->name)
            names.push_back(
                {"lump", item.map_file ? item.map_file->describe() : file_of(packs[item.pack].wad),
                 item.lumps.front()->name, item.name});
    return names;
}

Value::List rows_of(std::span<const NewName> names) {
    Value::List rows;
    for (const NewName& name : names)
        rows.emplace_back(Value::Object{{"kind", name.kind},
                                        {"pack", name.pack},
                                        {"from", name.from.text()},
                                        {"to", name.to.text()}});
    return rows;
}

Findings check_merged_tables(const Base& base, const MergedTables& merged, const Target& target) {
    std::vector<const Texture*> taken;
    for (const Wall& wall : merged.tables.walls)
        if (wall.change != Change::none)
            taken.push_back(&wall.texture);
    Findings findings = check_patches(taken, target);
    for (const Animation& animation : merged.displaced)
        findings.push_back(finding_about(
            animation_dropped, base.set.wads().back().origin(), "animation", {animation.first},
            fmt::format("the animation {} to {} was left out, since a pack animates its frames in "
                        "another order",
                        animation.first, animation.last)));
    return findings;
}

UsedNames frames_of(const Tables& tables) {
    UsedNames frames;
    for (const Cycle& cycle : tables.cycles)
        frames[cycle.animation.surface].insert(cycle.frames.begin(), cycle.frames.end());
    return frames;
}

Findings check_still_pictures(const Base& base, const Pack& pack, const Tables& merged) {
    const UsedNames before = frames_of(pack.tables);
    const UsedNames after = frames_of(merged);
    Names names;
    const auto check = [&](Surface surface, LumpName name) {
        if (after[surface].contains(name) && !before[surface].contains(name) &&
            !base.set.number(surface, name))
            names.push_back(name);
    };
    for (const Wall& wall : pack.tables.walls)
        check(Surface::wall, wall.name());
    for (const Flat& flat : pack.tables.flats)
        check(Surface::flat, flat.name);
    if (names.empty())
        return {};
    return {finding_about(becomes_animated, pack.wad.origin(), "frame", names,
                          fmt::format("another pack animates {}, which this one shows still",
                                      some("picture", names)))};
}

// Writes the merged pack, unless the report holds an error or verifying it adds one.
void finish_merge(const cli::Arguments& arguments, Packs& all, std::span<const Pack> packs,
                  const Tables& tables, std::span<const Cargo> cargo, Report& report) {
    if (count(report.findings, Severity::error) > 0)
        return;
    const std::string output = arguments.text(merged_output);
    MergedWad merged = write_merged(all.base, packs, tables, cargo, all.mint);
    const Blob bytes({output}, std::move(merged.bytes));
    append(report.findings,
           verify_merged(all.base, tables, Wad(bytes), arguments.target(Family::doom)));
    if (count(report.findings, Severity::error) > 0)
        return;
    write_file(output, bytes.bytes());

    const std::vector<NewName> names = new_names(packs, cargo);
    for (const NewName& name : names)
        report.lines.push_back(
            fmt::format("{:<7} {:<8} -> {:<8}  {}", name.kind, name.from, name.to, name.pack));
    const std::size_t textures = tables.walls.size() + tables.extras.size();
    report.data = {{"textures", textures},
                   {"patches", merged.patches},
                   {"flats", tables.flats.size()},
                   {"renamed", rows_of(names)},
                   {"renamed_patches", rows_of(merged.renamed_patches)}};
    report.summary = fmt::format(
        "merged {} into {} and verified it: {}, {} ({} renamed), {}", counted(packs.size(), "pack"),
        output, counted(textures, "texture"), counted(merged.patches, "patch", "patches"),
        merged.renamed_patches.size(), counted(tables.flats.size(), "flat"));
}

Report run_merge(const cli::Arguments& arguments) {
    if (!arguments.has(cli::base_option))
        fail_usage(
            "--base",
            "--base is required: pass the IWAD that the packs were made for, which tells what "
            "each of them changes");
    const Target& target = arguments.target(Family::doom);
    const auto policy =
        arguments.choice<OnClash>(on_clash_option, on_clash_names).value_or(OnClash::stop);
    std::vector<Wad> wads;
    for (const Path& path : arguments.paths(packs_argument))
        wads.push_back(open_wad(path));
    Packs all = read_packs(base_wads(arguments), wads, target);

    // The clashes point into all.packs, so renaming works on a copy.
    MergedTables merged = merge_tables(all.base, all.packs, policy);
    std::vector<Clash> clashes = std::move(merged.clashes);
    const bool renames = policy == OnClash::rename && !clashes.empty();
    std::vector<Pack> renamed_packs;
    if (renames) {
        renamed_packs = with_losers_renamed(all.packs, clashes, all.mint);
        merged = merge_tables(all.base, renamed_packs, policy);
    }
    std::vector<Pack>& packs = renames ? renamed_packs : all.packs;
    match_map_packs(packs);
    attach_maps(arguments, packs);
    const MergedLumps lumps = merge_lumps(all.base, packs, policy, all.mint);
    clashes.insert(clashes.end(), lumps.clashes.begin(), lumps.clashes.end());

    Report report{.findings = clash_findings(clashes, all.packs, policy),
                  .summary = "nothing was written",
                  .target = std::string(target.name)};
    for (const Pack& pack : packs) {
        append(report.findings, check_hidden(pack));
        append(report.findings, check_still_pictures(all.base, pack, merged.tables));
    }
    append(report.findings, check_merged_tables(all.base, merged, target));
    finish_merge(arguments, all, packs, merged.tables, lumps.cargo, report);
    if (arguments.has(cli::report_option))
        write_file(arguments.path(cli::report_option),
                   html::page("wadtex merge", report.summary,
                              html::finding_list(report.findings) + clash_gallery(clashes, all)));
    return report;
}

} // namespace

std::vector<const Rule*> merge_rules() {
    return {&animation_dropped, &becomes_animated};
}

cli::Command merge_command() {
    return {"merge",
            "Merge texture packs so that each looks as it did alone",
            "wadtex merge GOTHIC.WAD TECH.WAD --base DOOM2.WAD -o BOTH.WAD",
            {packs_argument, merged_output, cli::base_option, on_clash_option, pack_maps_option,
             cli::target_option, cli::report_option},
            run_merge};
}

} // namespace mw::wadtex
