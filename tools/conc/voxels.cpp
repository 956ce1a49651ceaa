#include "base/parallel.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "languages.hpp"
#include "outputs.hpp"
#include "script/rules.hpp"
#include "script/voxel_writer.hpp"
#include "symbols.hpp"
#include "target/buildeng/limits.hpp"
#include "voxel/model_file.hpp"
#include "voxel_folder.hpp"

#include <algorithm>

namespace mw::conc {
namespace {

using script::VoxelDefinition;
using script::VoxelForm;

constexpr cli::Option list_argument{
    "FILE", "",
    "A DEF file, VOXEL.CON, SWVOXFIL.TXT, VOXELDEF, or a folder of models named by tile",
    cli::Role::input, cli::Count::one};
constexpr cli::Option form_option{
    "--to", "FORM", "The form to write: def, con or swvoxfil (default: by the output's extension)"};
constexpr cli::Option list_output =
    cli::output_option("OUT", "Where to write the bindings", cli::Count::optional);

struct FormRow {
    VoxelForm form;
    std::string_view name;
    std::string_view extension;
    Port port; // Its name stands for the form too.
};

constexpr FormRow forms[] = {{VoxelForm::def, "def", ".def", Port::eduke32},
                             {VoxelForm::con, "con", ".con", Port::cduke},
                             {VoxelForm::swvoxfil, "swvoxfil", ".txt", Port::sw}};

// Null if nothing is to be written.
const FormRow* choose_form(const cli::Arguments& arguments) {
    const std::string asked = arguments.text(form_option);
    if (!arguments.has(list_output) && !asked.empty())
        fail_usage("--to", "--to needs -o, the file to write");
    if (!arguments.has(list_output))
        return nullptr;
    for (const FormRow& row : forms)
        if (equal_ignoring_case(asked, row.name) ||
            equal_ignoring_case(asked, target_of(row.port).name) ||
            has_extension(asked.empty() ? arguments.text(list_output) : asked, row.extension))
            return &row;
    fail_usage("--to", "--to must be def, con or swvoxfil");
}

// Why the target cannot load the model; empty if it can, or if the file is missing anyway.
std::string why_unloadable(const VoxelDefinition& voxel) {
    try {
        const auto& file = voxel.model.file;
        const voxel::Format format =
            file ? voxel::ModelFile(file->read()).format() : voxel::Format::kvx;
        if (format == voxel::Format::kvx)
            return "";
        return fmt::format("it is in {}'s format; kvxconv makes a KVX of it",
                           info_of(format).title);
    } catch (const Error& error) {
        return error.cause();
    }
}

// `sources` is null if no script named the models.
void check_models(std::span<const VoxelDefinition> voxels, const script::Sources* sources, int jobs,
                  Findings& findings) {
    const std::vector<std::string> causes = parallel_map(voxels, jobs, why_unloadable);
    for (std::size_t i = 0; i < voxels.size(); ++i) {
        const script::Reference& model = voxels[i].model;
        if (causes[i].empty())
            continue;
        const std::string message = fmt::format("{} will not load: {}", model.name, causes[i]);
        findings.push_back(sources != nullptr
                               ? sources->finding(unreadable_file, model.place, message)
                               : Finding{&unreadable_file, model.file->origin(), message});
        findings.back().objects = {object("file", model.name)};
    }
}

std::string listing_line(const VoxelDefinition& voxel) {
    std::vector<std::string> bound = voxel.sprites;
    for (const script::TileRange& range : voxel.tiles)
        bound.push_back(range.first == range.last ? std::to_string(range.first)
                                                  : fmt::format("{}-{}", range.first, range.last));
    std::string line = fmt::format("{:<11} {}", listed(bound), voxel.model.name);
    if (voxel.scale != 1)
        line += fmt::format("  scale {}", voxel.scale);
    for (const std::string& flag : voxel.flags)
        line += "  " + flag;
    return line;
}

// A model that is missing or damaged leaves its binding whole; any other error may have lost one.
bool bindings_are_whole(const Findings& findings) {
    return std::ranges::all_of(findings, [](const Finding& finding) {
        return finding.severity != Severity::error || finding.rule == &script::missing_file;
    });
}

void check_fit(std::span<const VoxelDefinition> voxels, const FormRow& row, const Path& output,
               Findings& findings) {
    const Target& target = target_of(row.port);
    if (const int slots = build_limits(target).voxels; std::ssize(voxels) > slots)
        findings.push_back({.rule = &script::too_many_voxels,
                            .origin = {output.string()},
                            .message = fmt::format("{} has only {} slots for these {} voxels",
                                                   target.title, slots, voxels.size()),
                            .severity = Severity::warning});
    for (const VoxelDefinition& voxel : voxels) {
        if (!voxel.sprites.empty())
            fail("VOXELDEF binds Doom's sprites, not tiles, so it has no Build form");
        for (const script::TileRange& range : voxel.tiles)
            if (range.last >= script::definable_tiles(target))
                findings.push_back({&script::number_out_of_range,
                                    {output.string()},
                                    fmt::format("{} has no tile {}", target.title, range.last),
                                    {object("tile", range.last)},
                                    Severity::warning});
    }
}

Report run_voxels(const cli::Arguments& arguments) {
    const Path input = arguments.path(list_argument);
    const Path output = arguments.path(list_output);
    const FormRow* form = choose_form(arguments);
    const bool is_folder = is_directory(input);
    Report report;
    Reading reading{script::Sources(), &arguments.target(Family::build)};
    if (is_folder) {
        const Path game_folder = output.has_parent_path() ? output.parent_path() : ".";
        reading.voxels = voxels_named_by_tile(input, game_folder, *reading.target, report.findings);
    } else {
        reading = language_of(input).read(open_root(input, arguments.base(), arguments));
        report.findings = reading.sources.findings();
    }
    const std::span<const VoxelDefinition> voxels = reading.voxels;
    report.target = reading.target->name;
    report.data = {{"voxels", voxel_values(voxels)}};
    report.summary = counted(voxels.size(), "voxel");

    if (form == nullptr) {
        std::ranges::transform(voxels, std::back_inserter(report.lines), listing_line);
    } else if (bindings_are_whole(report.findings)) {
        refuse_to_replace_input(reading.sources, output);
        if (voxels.empty())
            fail(Origin{input.string()}, "it {}, so there is nothing to write",
                 is_folder ? "holds no model named for a tile, such as 0021_pistol.kvx"
                           : "binds no voxel");
        // What is started from a folder is there to be edited.
        if (is_folder && holds_data(output) && !arguments.has(cli::force_option))
            fail(Origin{output.string()}, "it is already there; --force replaces it");
        check_fit(voxels, *form, output, report.findings);
        write_file(output, write_voxels(voxels, form->form, {output.string()}, report.findings));
        report.summary = fmt::format("wrote {} to {}", report.summary, output.string());
    } else {
        report.summary = fmt::format("{} was not written", output.string());
    }
    check_models(voxels, is_folder ? nullptr : &reading.sources, arguments.jobs(), report.findings);
    return report;
}

} // namespace

cli::Command voxels_command() {
    return {"voxels",
            "List and check which tiles have voxels, or write that in another form",
            "conc voxels duke3d.def --to con -o VOXEL.CON",
            {list_argument, form_option, list_output, cli::target_option, cli::base_option},
            run_voxels};
}

} // namespace mw::conc
