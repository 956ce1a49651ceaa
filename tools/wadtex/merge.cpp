#include "commands.hpp"
#include "pages.hpp"
#include "report/html.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "packs/output.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

constexpr cli::Option merged_output =
    cli::output_option("OUT.wad", "The merged pack: a WAD, or a PK3");
constexpr cli::Option on_clash_option{
    "--on-clash", "HOW", "Where packs disagree: keep the first, keep the last, or rename"};
constexpr cli::Option pack_maps_option{
    "--maps", "[PACK=]MAPS.wad",
    "Maps made for a pack, to be put in the output with its new names: a WAD, a folder or a "
    "wildcard. Repeatable",
    cli::Role::writes, cli::Count::any};

std::optional<std::size_t> place_among(std::span<const doom::Wad> packs, const std::string& file) {
    const auto found = std::ranges::find_if(packs, [&](const doom::Wad& pack) {
        return same_file(pack.origin().file, file) || equal_ignoring_case(file_of(pack), file);
    });
    return found == packs.end() ? std::nullopt : std::optional(found - packs.begin());
}

// The command line expands only options that are plain paths, which PACK=MAPS is not.
std::vector<Path> paths_matching(const Path& pattern) {
    std::error_code ignored;
    std::vector<Path> paths = expand_wildcards(pattern);
    return paths.empty() || exists(pattern, ignored) ? std::vector{pattern} : paths;
}

// Adds the paths that it reads to `inputs`.
std::vector<doom::MapsToMerge> maps_to_merge(const cli::Arguments& arguments, const doom::Mod& mod,
                                             std::vector<Path>& inputs) {
    std::vector<doom::MapsToMerge> maps;
    for (const std::string& text : arguments.texts(pack_maps_option)) {
        if (place_among(mod.own(), text))
            continue; // A pack's own maps always follow it.
        std::error_code ignored;
        const std::size_t equals = exists(Path(text), ignored) ? text.npos : text.find('=');
        const auto pack =
            equals == text.npos ? std::nullopt : place_among(mod.own(), text.substr(0, equals));
        if (equals != text.npos && !pack)
            fail_usage("--maps", "--maps names {}, which is not one of the packs",
                       text.substr(0, equals));
        const Path pattern = equals == text.npos ? text : text.substr(equals + 1);
        const std::vector<Path> paths = paths_matching(pattern);
        inputs.insert(inputs.end(), paths.begin(), paths.end());
        std::vector<doom::Wad> wads = open_wads(paths, mod, arguments.path(merged_output));
        std::erase_if(wads, [](const doom::Wad& wad) { return find_maps(wad).empty(); });
        if (wads.empty())
            fail(Origin{pattern.string()}, "it holds no map");
        for (const doom::Wad& wad : wads)
            if (std::ranges::none_of(mod.own(), [&](const doom::Wad& own) {
                    return same_file(own.origin().file, wad.origin().file);
                }))
                maps.push_back({wad, pack});
    }
    return maps;
}

Value::List rows_of(std::span<const doom::NewName> names) {
    Value::List rows;
    for (const doom::NewName& name : names)
        rows.emplace_back(Value::Object{{"kind", name.kind},
                                        {"pack", name.pack},
                                        {"from", name.from.text()},
                                        {"to", name.to.text()}});
    return rows;
}

void describe_merge(const doom::Merge& merge, const Path& output, Report& report) {
    for (const doom::NewName& name : merge.renamed)
        report.lines.push_back(
            fmt::format("{:<7} {:<8} -> {:<8}  {}", name.kind, name.from, name.to, name.pack));
    report.data = {{"textures", merge.textures},
                   {"patches", merge.patches},
                   {"flats", merge.flats},
                   {"renamed", rows_of(merge.renamed)},
                   {"renamed_patches", rows_of(merge.renamed_patches)}};
    report.summary =
        fmt::format("merged {} into {} and verified it: {}, {} ({} renamed), {}",
                    counted(merge.packs->packs.size(), "pack"), output.string(),
                    counted(merge.textures, "texture"), counted(merge.patches, "patch", "patches"),
                    merge.renamed_patches.size(), counted(merge.flats, "flat"));
}

Report run_merge(const cli::Arguments& arguments) {
    if (arguments.has(cli::report_option))
        html::check_page_output(arguments.path(cli::report_option),
                                arguments.has(cli::force_option));
    if (!arguments.has(cli::base_option))
        fail_usage(
            "--base",
            "--base is required: pass the IWAD that the packs were made for, which tells what "
            "each of them changes");
    const Path output = arguments.path(merged_output);
    const auto policy = arguments.choice<doom::OnClash>(on_clash_option, doom::on_clash_names);
    std::vector<Path> inputs = arguments.paths(packs_argument);
    const auto mod = doom::open_packs(inputs, cli::mod_options(arguments), output);
    const doom::Merge merge =
        merge_packs(mod->base(), mod->own(), mod->target(),
                    {output, doom::form_named_by(output), policy.value_or(doom::OnClash::stop),
                     maps_to_merge(arguments, *mod, inputs)});

    Report report{.findings = merge.findings,
                  .summary = "nothing was written",
                  .target = std::string(mod->target().name)};
    if (merge.file) {
        save_pack(*merge.file, {arguments.has(cli::force_option), inputs}, report.findings);
        describe_merge(merge, output, report);
    }
    if (arguments.has(cli::report_option))
        write_file(arguments.path(cli::report_option), merge_page(report, merge));
    return report;
}

} // namespace

cli::Command merge_command() {
    return {"merge",
            "Merge texture packs so that each looks as it did alone",
            "wadtex merge GOTHIC.WAD TECH.WAD --base DOOM2.WAD -o BOTH.WAD",
            {packs_argument, merged_output, cli::base_option, on_clash_option, pack_maps_option,
             cli::target_option, cli::report_option},
            run_merge};
}

} // namespace mw::wadtex
