#include "base/input_log.hpp"
#include "base/outputs.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "game/buildeng/voxel_list.hpp"
#include "game/script_file.hpp"
#include "options.hpp"
#include "symbols.hpp"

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

Report run_voxels(const cli::Arguments& arguments) {
    const Path input = arguments.path(list_argument);
    const Path output = arguments.path(list_output);
    const FormRow* form = choose_form(arguments);
    const bool is_folder = is_directory(input);
    Report report;
    ScriptFile reading{script::Sources(), &arguments.target(Family::build)};
    if (is_folder) {
        const Path game_folder = output.has_parent_path() ? output.parent_path() : ".";
        reading.voxels =
            build::voxels_named_by_tile(input, game_folder, *reading.target, report.findings);
    } else {
        reading = open_script(input, cli::mod_options(arguments));
        report.findings = reading.sources.findings();
    }
    const std::span<const VoxelDefinition> voxels = reading.voxels;
    report.target = reading.target->name;
    report.data = {{"voxels", voxel_values(voxels)}};
    report.summary = counted(voxels.size(), "voxel");

    if (form == nullptr) {
        std::ranges::transform(voxels, std::back_inserter(report.lines), listing_line);
    } else if (build::bindings_are_whole(report.findings)) {
        if (voxels.empty())
            fail(Origin{input.string()}, "it {}, so there is nothing to write",
                 is_folder ? "holds no model named for a tile, such as 0021_pistol.kvx"
                           : "binds no voxel");
        build::check_fit(voxels, target_of(form->port), output, report.findings);
        const std::string text =
            write_voxels(voxels, form->form, {output.string()}, report.findings);
        for (const VoxelDefinition& voxel : voxels)
            if (voxel.model.file)
                InputLog::add(voxel.model.file->origin().file);
        // What is started from a folder is there to be edited.
        check_output(output, arguments.has(cli::force_option),
                     is_folder ? unless_identical(bytes_of(text))
                               : build::loss_of_voxel_list(form->form));
        write_file(output, text);
        report.summary = fmt::format("wrote {} to {}", report.summary, output.string());
    } else {
        report.summary = fmt::format("{} was not written", output.string());
    }
    build::check_models(voxels, is_folder ? nullptr : &reading.sources, arguments.jobs(),
                        report.findings);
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
